"""Edits that put a backward before the write that breaks it, such as an optimizer's step."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import libcst as cst

from matrix.engine.fixing.edits.code import Code, Edit, Statement, name_of, parts, walk
from matrix.results.explanation import Call, Site

_BACKWARD = "backward"
_CLEAR = "zero_grad"
_STEP = "step"


class Fork(NamedTuple):
    """Two lines of one function, of which one leads to a write and the other to a backward."""

    to_write: Call
    to_backward: Call


@dataclass(frozen=True)
class Statements:
    """The statements of one block, of which some write and a later one calls backward.

    All the numbers here are indexes into `statements`.
    """

    code: Code
    statements: list[Statement]
    writes: list[int]
    backward: int

    def calls(self, index: int, name: str) -> list[cst.Call]:
        """Returns the calls of that name in a statement, at any depth."""
        calls = [node for node in walk(self.statements[index]) if isinstance(node, cst.Call)]
        return [call for call in calls if name_of(call) == name]

    def optimizer(self, index: int, name: str) -> str | None:
        """Returns the optimizer on which a statement calls that method, as it is spelt there."""
        for call in self.calls(index, name):
            # A GradScaler is given the optimizer, as in `scaler.step(optimizer)`.
            if name == _STEP and call.args and "scaler" in self.code.text(call.func).lower():
                return self.code.text(call.args[0].value)
            if isinstance(call.func, cst.Attribute):
                return self.code.text(call.func.value)
        return None

    def backward_of(self, write: int) -> int:
        """Returns the backward that a step belongs to, or else the step itself."""
        for index in reversed(range(write + 1)):
            if self.calls(index, _BACKWARD):
                return index
        return write

    def step_of_the_backward(self) -> int:
        """Returns the step that belongs to the failing backward, or else that backward itself."""
        for index in range(self.backward, len(self.statements)):
            if index > self.backward and self.calls(index, _BACKWARD):
                break
            if self.calls(index, _STEP):
                return index
        return self.backward

    def clearing_before(self, index: int, floor: int = 0) -> int:
        """Returns where the calls of `zero_grad()` that lead up to a statement begin."""
        while index > floor and self._only_clears(index - 1):
            index -= 1
        return index

    def rearranged(
        self, order: Sequence[int], added: dict[int, list[str]], text: str | None = None
    ) -> str:
        """Returns the file with some neighbouring statements in a new order.

        Each statement takes the comments above it along. `added` holds new lines to put before
        some of them. `text` is an edited version of the file, with the same line numbers.
        """
        lines = text.split("\n") if text else self.code.lines
        first, last = min(order), max(order)
        indentation = self.code.indentation(self.statements[0])
        has_gaps = any(not lines[self._top(index)].strip() for index in order if index != first)
        gap = [""] if has_gaps else []

        result = lines[: self._top(first)]
        previous = None
        for index in order:
            above = lines[self._top(index) : self._start(index)]
            comments = above[len(self._empty_lines_above(index)) :]
            if previous is None:
                result += self._empty_lines_above(first) + comments
            elif previous == index - 1:
                result += above
            else:
                result += gap + comments
            result += [indentation + line for line in added.get(index, ())]
            result += lines[self._start(index) : self._end(index)]
            previous = index
        return "\n".join(result + lines[self._end(last) :])

    def _only_clears(self, index: int) -> bool:
        return bool(self.calls(index, _CLEAR)) and not self.calls(index, _BACKWARD)

    def _top(self, index: int) -> int:
        """Returns the index of the first comment or empty line above a statement."""
        return self._start(index) - len(self.statements[index].leading_lines)

    def _start(self, index: int) -> int:
        return self.code.span(self.statements[index]).start - 1

    def _end(self, index: int) -> int:
        return self.code.span(self.statements[index]).stop - 1

    def _empty_lines_above(self, index: int) -> list[str]:
        lines = self.code.lines[self._top(index) :]
        return list(itertools.takewhile(lambda line: not line.strip(), lines))


def where_they_part(write: Site, backward: Site) -> Fork | None:
    """Finds the innermost function that leads to both."""
    for first, second in zip(write.stack, backward.stack, strict=False):
        if first.key == second.key:
            continue
        is_one_function = (first.file, first.function) == (second.file, second.function)
        return Fork(first, second) if is_one_function else None
    return None


def block_holding(code: Code, write_lines: Sequence[int], backward_line: int) -> Statements | None:
    """Returns the innermost block with the backward and a write, if its writes all come first."""
    innermost = code.statement_at(backward_line)
    if innermost is None:
        return None
    for statement in code.around(innermost):
        block = code.parent(statement)
        siblings = [each for each in code.statements if code.parent(each) is block]
        backward = siblings.index(statement)
        writes = []
        for index, sibling in enumerate(siblings):
            if any(line in code.span(sibling) for line in write_lines):
                writes.append(index)
        if writes:
            return Statements(code, siblings, writes, backward) if writes[-1] < backward else None
    return None


def update_first(block: Statements) -> Iterator[Edit]:
    """Moves the backward, with or without its own step, ahead of the other updates."""
    start = block.clearing_before(block.backward_of(block.writes[0]))
    end = _end_of_the_updates(block)
    clearing = _missing_clearing(block)
    # What moves may begin at the backward's zero_grad(), or take its forward along too.
    firsts = dict.fromkeys([block.clearing_before(block.backward, floor=end), end])
    lasts = dict.fromkeys([block.step_of_the_backward(), block.backward])
    for last, first in itertools.product(lasts, firsts):
        order = [*range(first, last + 1), *range(start, first)]
        moved = "backward" if last == block.backward else "update"
        if clearing:
            what = f"Make this {moved} before the step, and clear the gradients that it leaves."
            yield block.code.edit(block.rearranged(order, clearing), what)
        yield block.code.edit(block.rearranged(order, {}), f"Make this {moved} before the step.")


def write_afterwards(block: Statements) -> Iterator[Edit]:
    """Moves only the writes, to just after the backward."""
    code = block.code
    affected = range(block.writes[0], block.backward + 1)
    order = [index for index in affected if index not in block.writes] + block.writes
    yield code.edit(block.rearranged(order, {}), "Write only after this backward.")

    # The moved step would now also see the gradients of this backward, unless that is restricted.
    optimizer = block.optimizer(block.step_of_the_backward(), _STEP)
    calls = block.calls(block.backward, _BACKWARD)
    if not optimizer or not calls:
        return
    what = (
        "Step only after this backward, and keep that from the other parameters. "
        "`inputs=` needs torch 1.8."
    )
    for parameters in _parameters_of(code, optimizer):
        restricted = code.replaced(code.with_keyword(calls[0], "inputs", parameters))
        yield code.edit(block.rearranged(order, {}, restricted), what)


def _end_of_the_updates(block: Statements) -> int:
    """Returns the statement after the last step, and after any `zero_grad()` that belongs to it."""
    stepped = {block.optimizer(write, _STEP) for write in block.writes} - {None}
    end = block.writes[-1] + 1
    while end < block.backward and block.optimizer(end, _CLEAR) in stepped:
        end += 1
    return end


def _missing_clearing(block: Statements) -> dict[int, list[str]]:
    """Returns a `zero_grad()` for each step whose backward has none just before it."""
    added: dict[int, list[str]] = {}
    for write in block.writes:
        optimizer = block.optimizer(write, _STEP)
        backward = block.backward_of(write)
        leading_up = range(block.clearing_before(backward), backward + 1)
        cleared = {block.optimizer(index, _CLEAR) for index in leading_up}
        if optimizer and optimizer not in cleared:
            added.setdefault(backward, []).append(f"{optimizer}.zero_grad()")
    return added


def _parameters_of(code: Code, optimizer: str) -> Iterator[str]:
    """Yields expressions for an optimizer's parameters, the most readable first."""
    construction = rf"{re.escape(optimizer)} *= *[\w.]+\(([\w.]+\.parameters\(\))[,)]"
    for statement in code.statements:
        for assignment in parts(statement, cst.Assign):
            if built := re.match(construction, code.text(assignment)):
                yield f"list({built[1]})"
    yield f'[p for group in {optimizer}.param_groups for p in group["params"] if p.requires_grad]'
