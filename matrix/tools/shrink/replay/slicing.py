"""Makes a whole program of any choice of steps, with only what its last step can depend on."""

from collections.abc import Sequence

from matrix.tools.shrink.replay.recording import Recording
from matrix.tools.shrink.replay.steps import Program, Step, declaration, numbers_in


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
