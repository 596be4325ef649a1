"""Makes a program smaller, for as long as it stays interesting.

No pass has to be right, since `is_interesting` runs every candidate.
"""

import ast
import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from matrix.tools.shrink.reduction import drop_what_can_go
from matrix.tools.shrink.replay.recording import Recording
from matrix.tools.shrink.replay.slicing import sliced
from matrix.tools.shrink.replay.steps import Program, Step, code_of

_SMALL_SIZES = (2, 4)
_LONGEST_NUMBER = 6

IsInteresting = Callable[[Program], bool]


def shortest_ending(
    steps: Sequence[Step], recording: Recording, is_interesting: IsInteresting, length: int
) -> Program | None:
    """Tries the last `length` steps, then twice as many, and so on.

    The tensors from before those steps are made up, and the last value of each setting is kept.
    """
    while True:
        settings = {step.operation: step for step in steps[:-length] if step.kind == "setting"}
        program = sliced([*settings.values(), *steps[-length:]], recording)
        if program and is_interesting(program):
            return program
        if length >= len(steps):
            return None
        length *= 2


class Reducer:
    """Reduces an interesting program. `program` is always the smallest one so far."""

    def __init__(
        self, program: Program, recording: Recording, is_interesting: IsInteresting
    ) -> None:
        self.program = program
        self._recording = recording
        self._is_interesting = is_interesting

    def reduce(self) -> None:
        before = None
        while self.program != before:
            before = self.program
            self._drop([step for step in self.program if step.writes or step.kind != "call"])
            for step in self.program:
                if step.kind == "backward":
                    self._go_backward_sooner(step.position)
            self._drop(self.program)
            self._bypass()
            self._simplify_calls()
        self._shrink_sizes()

    def _attempt(self, steps: Sequence[Step]) -> bool:
        """Takes the steps as the new program, if they are still interesting."""
        program = sliced(steps, self._recording)
        if program is None:
            return False
        if program != self.program and not self._is_interesting(program):
            return False
        self.program = program
        return True

    def _attempt_edit(self, old: Step, new: Step) -> bool:
        return self._attempt([new if step == old else step for step in self.program])

    def _step_at(self, position: int) -> Step | None:
        return next((step for step in self.program if step.position == position), None)

    def _drop(self, steps: Sequence[Step]) -> None:
        """Drops as many of these steps as it can. The tensors that they made are then made up."""

        def try_without(positions: Sequence[int]) -> bool:
            dropped = set(positions)
            return self._attempt([step for step in self.program if step.position not in dropped])

        positions = []
        for step in steps:
            if step.kind not in ("declaration", "print") and step != self.program[-1]:
                positions.append(step.position)
        drop_what_can_go(positions, try_without)

    def _go_backward_sooner(self, position: int) -> None:
        """Starts a backward from a tensor nearer the inputs, searching as `git bisect` does."""
        ruled_out: set[int] = set()
        while backward := self._step_at(position):
            earlier = self.program[: self.program.index(backward)]
            roots = [
                number
                for number in _ancestors(backward.reads, earlier)
                if number not in ruled_out and self._recording.needs_gradient(number)
            ]
            if not roots:
                return
            root = roots[len(roots) // 2]
            ruled_out.add(root)
            if backward.reads == (root,):
                continue
            if not self._attempt_edit(backward, _backward_from(root, backward)):
                ruled_out.update(_ancestors([root], earlier))

    def _bypass(self) -> None:
        """Removes a call, and hands one of its inputs on in the place of its result."""
        positions = [step.position for step in self.program[:-1] if step.kind == "call"]
        for position in positions:
            step = self._step_at(position)
            if step is None or len(step.defines) != 1:
                continue
            (result,) = step.defines
            tensors = [number for number in step.reads if self._recording.facts.get(number)]
            others = [each for each in self.program if each != step]
            for tensor in tensors:
                if self._attempt([each.substituted(result, tensor) for each in others]):
                    break

    def _simplify_calls(self) -> None:
        """Simplifies each step until no simpler form of it is interesting."""
        index = 0
        while index < len(self.program):
            step = self.program[index]
            if not any(self._attempt_edit(step, simpler) for simpler in _simpler_forms(step)):
                index += 1

    def _shrink_sizes(self) -> None:
        sizes = {size for step in self.program for size in _sizes_in(step)}
        for size in sorted(sizes, reverse=True):
            self._shrink_size(size)

    def _shrink_size(self, size: int) -> None:
        """Tries everywhere at once, since calls must agree on a size, and then step by step."""
        for small in _SMALL_SIZES:
            if self._attempt([_resized(step, size, small) for step in self.program]):
                return
        for step in self.program:
            if size in _sizes_in(step):
                self._attempt_edit(step, _resized(step, size, _SMALL_SIZES[0]))


def _backward_from(root: int, backward: Step) -> Step:
    arguments = "retain_graph=True" if "retain_graph=True" in backward.code else ""
    return replace(backward, code=f"{code_of(root)}.sum().backward({arguments})", results="")


def _ancestors(numbers: Sequence[int], steps: Sequence[Step]) -> list[int]:
    """Returns the tensors and all that they were computed from, in the order of their making."""
    found = set(numbers)
    for step in reversed(steps):
        writes_to_one = step.writes and step.reads and step.reads[0] in found
        if writes_to_one or step.defines & found:
            found.update(step.reads)
    return sorted(found)


def _simpler_forms(step: Step) -> Iterator[Step]:
    if step.kept_values or step.kind == "print":
        return
    if step.context:
        yield replace(step, context="")
    tree = ast.parse(step.code)
    for index, node in enumerate(ast.walk(tree)):
        for simpler in _simpler_nodes(node):
            yield replace(step, code=_code_with(tree, index, simpler))


def _code_with(tree: ast.Module, index: int, new: ast.AST) -> str:
    """Returns the tree's code with `new` in the place of the node at that index of `ast.walk`."""
    edited = copy.deepcopy(tree)
    node = list(ast.walk(edited))[index]
    # A node does not know its parent, so it is turned into the new one where it stands.
    node.__class__ = new.__class__
    node.__dict__ = new.__dict__
    return ast.unparse(edited)


def _simpler_nodes(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.Call):
        yield from _simpler_calls(node)
    elif isinstance(node, ast.Constant) and isinstance(node.value, float):
        # The other digits of a long number may have come from the user's data.
        rounded = float(f"{node.value:.1g}")
        if len(repr(node.value)) > _LONGEST_NUMBER and rounded != node.value:
            yield ast.Constant(rounded)


def _simpler_calls(call: ast.Call) -> Iterator[ast.AST]:
    if len(call.keywords) > 1:
        yield ast.Call(call.func, call.args, [])
    for keyword in call.keywords:
        others = [each for each in call.keywords if each is not keyword]
        yield ast.Call(call.func, call.args, others)
    # `nn.Dropout().eval()` becomes `nn.Dropout()`.
    if isinstance(call.func, ast.Attribute):
        owner = call.func.value
        if isinstance(owner, ast.Call) and _is_from_nn(owner):
            yield owner
    # `spectral_norm(nn.Linear(2, 2))` becomes `nn.Linear(2, 2)`.
    if call.args and _is_from_nn(call.args[0]):
        yield call.args[0]


def _is_from_nn(node: ast.AST) -> bool:
    return ast.unparse(node).startswith("nn.")


def _sizes_in(step: Step) -> set[int]:
    """Returns the integers in a step that are large enough to be worth shrinking."""
    if step.kept_values:
        return set()
    nodes = ast.walk(ast.parse(step.code))
    constants = [node.value for node in nodes if isinstance(node, ast.Constant)]
    return {value for value in constants if type(value) is int and value > _SMALL_SIZES[-1]}


def _resized(step: Step, size: int, small: int) -> Step:
    if size not in _sizes_in(step):
        return step
    tree = ast.parse(step.code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and type(node.value) is int and node.value == size:
            node.value = small
    return replace(step, code=ast.unparse(tree))
