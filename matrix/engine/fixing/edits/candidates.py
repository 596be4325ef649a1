"""Chooses the edits to try for a fault, and puts the most natural ones first."""

from collections.abc import Callable, Iterator, Sequence

import libcst as cst

from matrix.engine.fixing.edits import copies, history, order, writes
from matrix.engine.fixing.edits.code import Code, Edit, Statement
from matrix.engine.fixing.edits.variables import is_read_afterwards
from matrix.results.explanation import Finding, Site, SourceLine

_PLAIN_WRITES = ("augmented", "method", "slice", "out", "argument", "module", "data", "memory")


class Candidates:
    def __init__(self, text_of: Callable[[SourceLine], str | None]) -> None:
        """`text_of` returns the code of a line's file, or None if that cannot be edited."""
        self._text_of = text_of
        self._files: dict[str, Code | None] = {}

    def for_the_first(self, findings: Sequence[Finding]) -> Iterator[Edit]:
        """Yields each distinct edit for the first finding.

        The other findings come from the same backward, so one edit may mend them too.
        """
        seen = set()
        for edit in self._all(findings):
            key = (edit.file.file, edit.code)
            if key not in seen and edit.code != self._text_of(edit.file):
                seen.add(key)
                yield edit

    def _all(self, findings: Sequence[Finding]) -> Iterator[Edit]:
        finding = findings[0]
        if finding.error == "freed":
            yield from self._for_a_freed_graph(finding)
            return
        yield from self._cuts(finding.carried, finding)
        if not finding.writes:
            return
        write = finding.writes[0]
        if write.kind == "optimizer":
            yield from self._for_a_step(write, findings)
        elif finding.error == "overwritten":
            if self._has_another_reader(write):
                yield from self._at_the_save(finding)
            yield from self._at_the_write(write, finding)
            yield from self._at_the_save(finding)
            yield from self._reorderings(write, findings)
        else:
            yield from self._at_the_write(write, finding)

    def _for_a_freed_graph(self, finding: Finding) -> Iterator[Edit]:
        # If one line calls backward twice, a graph has been carried over from the last iteration.
        is_the_next_iteration = _are_one_call(finding.earlier_backward, finding.backward)
        if is_the_next_iteration:
            yield from self._cuts(finding.writes, finding)
        if place := self._find(finding.earlier_backward):
            yield from history.keep_graph(*place)
        if not is_the_next_iteration:
            yield from self._cuts(finding.writes, finding)

    def _for_a_step(self, step: Site, findings: Sequence[Finding]) -> Iterator[Edit]:
        finding = findings[0]
        moves_only_idle_weights = all(each.zero_gradient for each in finding.writes)
        if moves_only_idle_weights and step.cleared and (place := self._find(step.cleared[0])):
            code, _ = place
            yield from history.skip_idle_weights(code, step.cleared)
        yield from self._reorderings(step, findings)
        # The weights of a layer are saved inside torch, where no copy can be put.
        is_saved_by_a_layer = finding.saved and finding.saved.module
        if finding.error == "overwritten" and not is_saved_by_a_layer:
            yield from self._at_the_save(finding)

    def _has_another_reader(self, write: Site) -> bool:
        """Says whether a write to a new tensor would leave some variable with the old value."""
        for variable in write.names:
            place = self._find(variable)
            if place and is_read_afterwards(*place, variable):
                return True
        return False

    def _at_the_write(self, write: Site, finding: Finding) -> Iterator[Edit]:
        if built_at := self._find(write.built):
            if write.kind == "module":
                yield from writes.built_out_of_place(*built_at)
            elif write.kind == "broadcast":
                yield from writes.built_without_broadcast(*built_at)
        if write.kind in _PLAIN_WRITES and (place := self._find(write)):
            code, statement = place
            is_an_update = finding.error == "leaf" and ".grad" in code.text(statement)
            if is_an_update:
                yield from writes.under_no_grad(code, statement)
            else:
                yield from writes.out_of_place(code, statement, write)
                yield from copies.copy_before_write(code, statement, write, finding.saved)

    def _at_the_save(self, finding: Finding) -> Iterator[Edit]:
        if finding.saved and (place := self._find(finding.saved)):
            yield from copies.copy_at_save(*place, finding.saved, finding.operand)

    def _cuts(self, carriers: Sequence[Site], finding: Finding) -> Iterator[Edit]:
        for carrier in carriers:
            if carrier.holder and (place := self._find(carrier)):
                yield from history.cut_history(*place, carrier, finding)

    def _reorderings(self, write: Site, findings: Sequence[Finding]) -> Iterator[Edit]:
        """Moves the backward ahead of this write, and of all others of its kind."""
        backward = findings[0].backward
        if backward is None:
            return
        parting = order.where_they_part(write, backward)
        if parting is None:
            return
        place = self._find(parting.to_backward)
        if place is None:
            return
        code, _ = place

        alike = [each for finding in findings for each in finding.writes if each.kind == write.kind]
        write_lines = []
        for each in alike:
            other = order.where_they_part(each, backward)
            if other and other.to_backward == parting.to_backward:
                write_lines.append(other.to_write.line)
        block = order.block_holding(code, write_lines, parting.to_backward.line)
        if block is None:
            return
        if write.kind == "optimizer":
            yield from order.update_first(block)
        yield from order.write_afterwards(block)

    def _find(self, line: SourceLine | None) -> tuple[Code, Statement] | None:
        """Returns the file and the statement at a line, or None if there is nothing to edit."""
        if line is None:
            return None
        if line.file not in self._files:
            self._files[line.file] = self._parsed(line)
        code = self._files[line.file]
        if code is None:
            return None
        statement = code.statement_at(line.line)
        return (code, statement) if statement else None

    def _parsed(self, line: SourceLine) -> Code | None:
        text = self._text_of(line)
        if text is None:
            return None
        try:
            return Code(line, text)
        except (cst.ParserSyntaxError, RecursionError):
            return None


def _are_one_call(first: Site | None, second: Site | None) -> bool:
    if first is None or second is None:
        return False
    return [call.key for call in first.stack] == [call.key for call in second.stack]
