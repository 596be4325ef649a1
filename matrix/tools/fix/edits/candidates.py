"""All the edits for a fault, the most natural first."""

from collections.abc import Callable, Iterator, Sequence

import libcst as cst

from matrix.results.explanation import Finding, Site, SourceLine
from matrix.tools.fix.edits import history, order, writes
from matrix.tools.fix.edits.code import Code, Edit, Statement

_PLAIN_WRITES = ("augmented", "method", "slice", "out", "argument", "module", "data", "memory")


class Candidates:
    def __init__(self, text_of: Callable[[SourceLine], str | None]) -> None:
        """`text_of` gives the code of a line's file, or None if that cannot be edited."""
        self._text_of = text_of
        self._files: dict[str, Code | None] = {}

    def for_the_first(self, findings: Sequence[Finding]) -> Iterator[Edit]:
        """The others are from the same backward, and may go with the same edit."""
        seen = set()
        for edit in self._all(findings[0], findings):
            key = (edit.file.file, edit.code)
            if key not in seen and edit.code != self._text_of(edit.file):
                seen.add(key)
                yield edit

    def _all(self, finding: Finding, findings: Sequence[Finding]) -> Iterator[Edit]:
        if finding.error == "freed":
            yield from self._for_a_freed_graph(finding)
        elif finding.carried:
            yield from self._cuts(finding.carried, finding)
        if finding.error == "freed" or not finding.writes:
            return
        write = finding.writes[0]
        if write.kind == "optimizer":
            yield from self._for_a_step(finding, findings)
        else:
            if finding.error == "overwritten" and self._has_another_reader(write):
                yield from self._at_the_save(finding)
            yield from self._for_a_write(write, finding)
        if finding.error == "overwritten":
            yield from self._at_the_save(finding)
            if write.kind != "optimizer":
                yield from self._reorderings(write, findings)

    def _has_another_reader(self, write: Site) -> bool:
        """A write to a new tensor would leave that name with the old value."""
        places = [(variable, place) for variable in write.names for place in self._at(variable)]
        return any(
            writes.is_read_afterwards(code, statement, variable)
            for variable, (code, statement) in places
        )

    def _for_a_write(self, write: Site, finding: Finding) -> Iterator[Edit]:
        for code, statement in self._at(write.built):
            if write.kind == "module":
                yield from writes.built_out_of_place(code, statement)
            elif write.kind == "broadcast":
                yield from writes.built_without_broadcast(code, statement)
        for code, statement in self._at(write if write.kind in _PLAIN_WRITES else None):
            is_an_update = finding.error == "leaf" and ".grad" in code.text(statement)
            if is_an_update:
                yield from writes.under_no_grad(code, statement)
                return
            yield from writes.out_of_place(code, statement, write)
            yield from writes.copy_before_write(code, statement, write, finding.saved)

    def _for_a_step(self, finding: Finding, findings: Sequence[Finding]) -> Iterator[Edit]:
        write = finding.writes[0]
        if all(each.zero_gradient for each in finding.writes):
            for code, _ in self._at(next(iter(write.cleared), None)):
                yield from history.skip_idle_weights(code, write.cleared)
        yield from self._reorderings(write, findings)

    def _for_a_freed_graph(self, finding: Finding) -> Iterator[Edit]:
        earlier, later = finding.earlier_backward, finding.backward
        is_the_next_iteration = (
            earlier
            and later
            and [each.key for each in earlier.stack] == [each.key for each in later.stack]
        )
        if is_the_next_iteration:
            yield from self._cuts(finding.writes, finding)
        for code, statement in self._at(earlier):
            yield from history.keep_graph(code, statement)
        if not is_the_next_iteration:
            yield from self._cuts(finding.writes, finding)

    def _cuts(self, carriers: Sequence[Site], finding: Finding) -> Iterator[Edit]:
        for carrier in carriers:
            for code, statement in self._at(carrier if carrier.holder else None):
                yield from history.cut_history(code, statement, carrier, finding)

    def _at_the_save(self, finding: Finding) -> Iterator[Edit]:
        """The weights of a layer are saved inside torch, where no copy can be put."""
        is_a_layers_weight = (
            finding.writes[0].kind == "optimizer" and finding.saved and finding.saved.module
        )
        for code, statement in self._at(None if is_a_layers_weight else finding.saved):
            yield from writes.copy_at_save(code, statement, finding)

    def _reorderings(self, write: Site, findings: Sequence[Finding]) -> Iterator[Edit]:
        backward = findings[0].backward
        parting = backward and order.where_they_part(write, backward)
        if not (backward and parting):
            return
        alike = [each for finding in findings for each in finding.writes if each.kind == write.kind]
        partings = filter(None, (order.where_they_part(each, backward) for each in alike))
        lines = [of_write.line for of_write, of_backward in partings if of_backward == parting[1]]
        for code, _ in self._at(parting[1]):
            if block := order.Statements.holding(code, lines, parting[1].line):
                yield from order.update_first(block) if write.kind == "optimizer" else ()
                yield from order.write_afterwards(block)

    def _at(self, line: SourceLine | None) -> list[tuple[Code, Statement]]:
        """Empty where there is nothing to edit."""
        if line is None:
            return []
        if line.file not in self._files:
            self._files[line.file] = self._parsed(line)
        code = self._files[line.file]
        statement = code and code.statement_at(line.line)
        return [(code, statement)] if code and statement else []

    def _parsed(self, line: SourceLine) -> Code | None:
        text = self._text_of(line)
        try:
            return None if text is None else Code(line, text)
        except (cst.ParserSyntaxError, RecursionError):
            return None
