"""Edits that put a backward before the write that it cannot follow, such as an optimizer's step."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import libcst as cst

from matrix.results.explanation import Call, Site
from matrix.tools.fix.edits.code import Code, Edit, Statement, name_of, parts, walk

_BACKWARD, _CLEAR, _STEP = "backward", "zero_grad", "step"


def where_they_part(write: Site, backward: Site) -> tuple[Call, Call] | None:
    """The two lines of the one function that leads to both."""
    for first, second in zip(write.stack, backward.stack, strict=False):
        if first.key != second.key:
            return (
                (first, second)
                if (first.file, first.function) == (second.file, second.function)
                else None
            )
    return None


@dataclass(frozen=True)
class Statements:
    """Neighbouring statements, of which some write and a later one goes backward."""

    code: Code
    statements: list[Statement]
    writes: list[int]
    backward: int

    @classmethod
    def holding(
        cls, code: Code, write_lines: Sequence[int], backward_line: int
    ) -> "Statements | None":
        innermost = code.statement_at(backward_line)
        for statement in code.around(innermost) if innermost else ():
            siblings = [
                each for each in code.statements if code.parent(each) is code.parent(statement)
            ]
            backward = siblings.index(statement)
            writes = [
                n
                for n, each in enumerate(siblings)
                if any(line in code.span(each) for line in write_lines)
            ]
            if writes:
                return cls(code, siblings, writes, backward) if writes[-1] < backward else None
        return None

    def calls(self, index: int, name: str) -> list[cst.Call]:
        return [
            node
            for node in walk(self.statements[index])
            if isinstance(node, cst.Call) and name_of(node) == name
        ]

    def optimizer(self, index: int, name: str) -> str | None:
        """As the statement spells it. A GradScaler is given the optimizer."""
        for call in self.calls(index, name):
            if name == _STEP and call.args and "scaler" in self.code.text(call.func).lower():
                return self.code.text(call.args[0].value)
            if isinstance(call.func, cst.Attribute):
                return self.code.text(call.func.value)
        return None

    def own_backward(self, write: int) -> int:
        """The one that a step belongs to."""
        return next((n for n in range(write, -1, -1) if self.calls(n, _BACKWARD)), write)

    def clearing_before(self, index: int, floor: int = 0) -> int:
        """Where the calls of zero_grad() that lead up to a statement begin."""
        while (
            index > floor and self.calls(index - 1, _CLEAR) and not self.calls(index - 1, _BACKWARD)
        ):
            index -= 1
        return index

    def own_step(self) -> int:
        """The one that belongs to the backward, or else that itself."""
        for index in range(self.backward, len(self.statements)):
            if index > self.backward and self.calls(index, _BACKWARD):
                break
            if self.calls(index, _STEP):
                return index
        return self.backward

    def rearranged(
        self, order: Sequence[int], added: dict[int, list[str]], code: str | None = None
    ) -> str:
        """Each statement takes the comments above it along. `added` are new lines before some of them."""
        lines = code.split("\n") if code else self.code.lines
        first, last = self._extent(min(order)), self._extent(max(order))
        indentation = self.code.indentation(self.statements[0])
        has_gaps = any(not lines[self._extent(n).start].strip() for n in order if n != min(order))
        result = lines[: first.start]
        for position, index in enumerate(order):
            extent, start = self._extent(index), self.code.span(self.statements[index]).start - 1
            above = lines[extent.start : start]
            follows_its_neighbour = position > 0 and order[position - 1] == index - 1
            if not follows_its_neighbour:
                gap = self._gap(min(order)) if position == 0 else [""] * has_gaps
                above = gap + above[len(self._gap(index)) :]
            result += [
                *above,
                *(indentation + line for line in added.get(index, ())),
                *lines[start : extent.stop],
            ]
        return "\n".join(result + lines[last.stop :])

    def _extent(self, index: int) -> range:
        """Indexes of its lines, with the comments and empty lines above it."""
        span = self.code.span(self.statements[index])
        return range(span.start - 1 - len(self.statements[index].leading_lines), span.stop - 1)

    def _gap(self, index: int) -> list[str]:
        lines = self.code.lines[self._extent(index).start :]
        return lines[: next(number for number, line in enumerate(lines) if line.strip())]


def update_first(block: Statements) -> Iterator[Edit]:
    """The backward, and with it its own step, moves ahead of the other updates."""
    start = block.clearing_before(block.own_backward(block.writes[0]))
    after_the_writes = block.writes[-1] + 1
    stepped = {block.optimizer(write, _STEP) for write in block.writes}
    while after_the_writes < block.backward and block.optimizer(
        after_the_writes, _CLEAR
    ) in stepped - {None}:
        after_the_writes += 1
    clearing = _clearing_for(block)
    for last in dict.fromkeys([block.own_step(), block.backward]):
        for first in dict.fromkeys(
            [block.clearing_before(block.backward, after_the_writes), after_the_writes]
        ):
            order = [*range(first, last + 1), *range(start, first)]
            moved = "update" if last != block.backward else "backward"
            if clearing:
                what = f"Make this {moved} before the step, and clear the gradients that it leaves."
                yield block.code.edit(block.rearranged(order, clearing), what)
            yield block.code.edit(
                block.rearranged(order, {}), f"Make this {moved} before the step."
            )


def write_afterwards(block: Statements) -> Iterator[Edit]:
    """Only the writes move, to just after the backward."""
    between = [
        index for index in range(block.writes[0], block.backward + 1) if index not in block.writes
    ]
    order = [*between, *block.writes]
    yield block.code.edit(block.rearranged(order, {}), "Write only after this backward.")
    optimizer = block.optimizer(block.own_step(), _STEP)
    for call in block.calls(block.backward, _BACKWARD)[:1] if optimizer else ():
        for parameters in _parameters_of(block.code, optimizer or ""):
            restricted = block.code.replaced(block.code.with_keyword(call, "inputs", parameters))
            what = "Step only after this backward, and keep that from the other parameters. `inputs=` needs torch 1.8."
            yield block.code.edit(block.rearranged(order, {}, restricted), what)


def _clearing_for(block: Statements) -> dict[int, list[str]]:
    """A zero_grad() for each step whose backward has none just before it."""
    added: dict[int, list[str]] = {}
    for write in block.writes:
        optimizer, backward = block.optimizer(write, _STEP), block.own_backward(write)
        cleared = {
            block.optimizer(index, _CLEAR)
            for index in range(block.clearing_before(backward), backward + 1)
        }
        if optimizer and optimizer not in cleared:
            added.setdefault(backward, []).append(f"{optimizer}.zero_grad()")
    return added


def _parameters_of(code: Code, optimizer: str) -> Iterator[str]:
    for assignment in (
        node for statement in code.statements for node in parts(statement, cst.Assign)
    ):
        built = re.match(
            rf"{re.escape(optimizer)} *= *[\w.]+\(([\w.]+\.parameters\(\))[,)]",
            code.text(assignment),
        )
        if built:
            yield f"list({built[1]})"
    yield f'[p for group in {optimizer}.param_groups for p in group["params"] if p.requires_grad]'
