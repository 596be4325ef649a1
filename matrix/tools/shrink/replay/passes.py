"""Makes a program smaller, for as long as it stays interesting."""

import ast
import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from matrix.tools.shrink.reduction import drop_what_can_go
from matrix.tools.shrink.replay.recording import Recording
from matrix.tools.shrink.replay.steps import Program, Step, code_of, declaration, numbers_in


def sliced(steps: Sequence[Step], recording: Recording) -> Program | None:
    """A tensor that no step makes any more is made up. None if that cannot be done."""
    defined = {number for step in steps for number in step.defines}
    kept = _needed(steps, recording)
    declarations: list[Step] = []
    pending = [number for step in reversed(kept) for number in reversed(step.reads)]
    while pending:
        number = pending.pop()
        if number in defined:
            continue
        declared = _declaration_of(number, recording)
        if declared is None:
            return None
        defined.add(number)
        declarations.append(declared)
        pending += declared.reads
    return _declarations_first([*declarations, *kept])


def _declaration_of(number: int, recording: Recording) -> Step | None:
    facts = recording.facts.get(number)
    return declaration(number, facts.made_up) if facts else recording.declarations.get(number)


def _needed(steps: Sequence[Step], recording: Recording) -> list[Step]:
    """A write matters to an earlier step that saved the tensor, so this goes round until nothing is added."""
    is_kept = [step.kind in ("backward", "setting", "print") for step in steps[:-1]] + [True]
    numbers: set[int] = set()
    memory: set[int] = set()
    size = -1
    while size != len(numbers):
        size = len(numbers)
        for index in reversed(range(len(steps))):
            step = steps[index]
            if is_kept[index] or step.defines & numbers or _changes(step, recording) & memory:
                is_kept[index] = True
                numbers.update(step.reads, step.defines)
                memory.update(map(recording.memory_of, (*step.reads, *step.defines)))
    return [step for step, kept in zip(steps, is_kept, strict=True) if kept]


def _changes(step: Step, recording: Recording) -> frozenset[int]:
    optimizer = recording.declarations.get(step.reads[0]) if step.kind == "optimizer" else None
    return frozenset(numbers_in(" ".join(optimizer.holds))) if optimizer else step.writes


def _declarations_first(steps: list[Step]) -> Program:
    """Each as early as what it is built from allows: layers, then inputs, then optimizers."""
    program = [step for step in steps if step.kind != "declaration"]
    declarations = [step for step in steps if step.kind == "declaration"]
    declarations.sort(
        key=lambda step: (bool(step.holds), bool(step.reads), not step.code.startswith("nn."))
    )
    placed = 0
    for declared in declarations:
        needs = {*declared.reads, *numbers_in(" ".join(declared.holds))}
        after = max(
            (index + 1 for index, step in enumerate(program) if step.defines & needs), default=0
        )
        program.insert(max(after, placed), declared)
        placed += after <= placed
    return tuple(program)


IsInteresting = Callable[[Program], bool]
_SMALL_SIZES = (2, 4)
_LONGEST_NUMBER = 6


def shortest_ending(
    steps: Sequence[Step], recording: Recording, is_interesting: IsInteresting, length: int
) -> Program | None:
    """The last `length` steps, then twice as many, and so on. What came before is made up."""
    while True:
        settings = {step.operation: step for step in steps[:-length] if step.kind == "setting"}
        program = sliced([*settings.values(), *steps[-length:]], recording)
        if program and is_interesting(program):
            return program
        if length >= len(steps):
            return None
        length *= 2


class Reducer:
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
        program = sliced(steps, self._recording)
        if program is None or (program != self.program and not self._is_interesting(program)):
            return False
        self.program = program
        return True

    def _attempt_edit(self, old: Step, new: Step) -> bool:
        return self._attempt([new if step == old else step for step in self.program])

    def _drop(self, steps: Sequence[Step]) -> None:
        """What a dropped step made is then made up."""

        def try_without(positions: Sequence[int]) -> bool:
            dropped = set(positions)
            return self._attempt([step for step in self.program if step.position not in dropped])

        can_go = [
            step
            for step in steps
            if step.kind not in ("declaration", "print") and step != self.program[-1]
        ]
        drop_what_can_go([step.position for step in can_go], try_without)

    def _go_backward_sooner(self, position: int) -> None:
        """Starts it from a tensor nearer the inputs, which is searched for as `git bisect` would."""
        ruled_out: set[int] = set()
        while backward := next((step for step in self.program if step.position == position), None):
            earlier = self.program[: self.program.index(backward)]
            ancestors = [
                number for number in _ancestors(backward.reads, earlier) if number not in ruled_out
            ]
            roots = list(filter(self._recording.needs_gradient, ancestors))
            if not roots:
                return
            root = roots[len(roots) // 2]
            keeps_graph = "retain_graph=True" if "retain_graph=True" in backward.code else ""
            sooner = replace(
                backward, code=f"{code_of(root)}.sum().backward({keeps_graph})", results=""
            )
            ruled_out.add(root)
            if backward.reads != (root,) and not self._attempt_edit(backward, sooner):
                ruled_out.update(_ancestors([root], earlier))

    def _bypass(self) -> None:
        """Hands a step's input on in the place of its result."""
        for position in [step.position for step in self.program[:-1] if step.kind == "call"]:
            step = next((each for each in self.program if each.position == position), None)
            if step is None or len(step.defines) != 1:
                continue
            (result,) = step.defines
            for given in filter(self._recording.facts.get, step.reads):
                if self._attempt(
                    [each.substituted(result, given) for each in self.program if each != step]
                ):
                    break

    def _simplify_calls(self) -> None:
        index = 0
        while index < len(self.program):
            step = self.program[index]
            if not any(self._attempt_edit(step, simpler) for simpler in _simpler_forms(step)):
                index += 1

    def _shrink_sizes(self) -> None:
        """Each size everywhere at once, since calls must agree on it, and failing that step by step."""
        for size in sorted(
            {size for step in self.program for size in _sizes_in(step)}, reverse=True
        ):
            if any(
                self._attempt([_resized(step, size, small) for step in self.program])
                for small in _SMALL_SIZES
            ):
                continue
            for step in [step for step in self.program if size in _sizes_in(step)]:
                self._attempt_edit(step, _resized(step, size, _SMALL_SIZES[0]))


def _ancestors(numbers: Sequence[int], steps: Sequence[Step]) -> list[int]:
    """Themselves included, in the order that they were made. A write in place makes its operands ancestors too."""
    found = set(numbers)
    for step in reversed(steps):
        if step.defines & found or (step.writes and step.reads[:1] and step.reads[0] in found):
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
            edited = copy.deepcopy(tree)
            twin = list(ast.walk(edited))[index]
            twin.__class__, twin.__dict__ = simpler.__class__, simpler.__dict__
            yield replace(step, code=ast.unparse(edited))


def _simpler_nodes(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.Call):
        if len(node.keywords) > 1:
            yield ast.Call(node.func, node.args, [])
        for keyword in node.keywords:
            yield ast.Call(
                node.func, node.args, [each for each in node.keywords if each is not keyword]
            )
        if isinstance(node.func, ast.Attribute) and ast.unparse(node.func.value).startswith("nn."):
            yield from (
                [node.func.value] if isinstance(node.func.value, ast.Call) else []
            )  # as without .eval()
        yield from (
            given for given in node.args[:1] if ast.unparse(given).startswith("nn.")
        )  # as without spectral_norm
    elif (
        isinstance(node, ast.Constant)
        and isinstance(node.value, float)
        and len(repr(node.value)) > _LONGEST_NUMBER
    ):
        rounded = float(f"{node.value:.1g}")  # its other digits may have come from the user's data
        yield from [ast.Constant(rounded)] if rounded != node.value else []


def _sizes_in(step: Step) -> set[int]:
    if step.kept_values:
        return set()
    constants = [
        node.value for node in ast.walk(ast.parse(step.code)) if isinstance(node, ast.Constant)
    ]
    return {value for value in constants if type(value) is int and value > _SMALL_SIZES[-1]}


def _resized(step: Step, size: int, small: int) -> Step:
    if size not in _sizes_in(step):
        return step
    tree = ast.parse(step.code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and type(node.value) is int and node.value == size:
            node.value = small
    return replace(step, code=ast.unparse(tree))
