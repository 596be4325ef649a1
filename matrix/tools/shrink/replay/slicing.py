"""Turns any list of steps into a program that can run by itself.

It drops the steps that the last one does not depend on, and makes up each tensor that no step makes
any more. So a pass can remove any step, and still get a whole program.
"""

from collections.abc import Sequence

from matrix.tools.shrink.replay.recording import Recording
from matrix.tools.shrink.replay.steps import Program, Step, declaration

_ALWAYS_NEEDED = ("backward", "setting", "print")


def sliced(steps: Sequence[Step], recording: Recording) -> Program | None:
    """Returns None if the steps need a tensor that cannot be made up."""
    defined = {number for step in steps for number in step.defines}
    kept = _needed(steps, recording)
    declarations = []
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
    return _declarations_first(declarations + kept)


def _declaration_of(number: int, recording: Recording) -> Step | None:
    if facts := recording.facts.get(number):
        return declaration(number, facts.made_up)
    return recording.declarations.get(number)


def _needed(steps: Sequence[Step], recording: Recording) -> list[Step]:
    """Keeps the steps that make a tensor which is needed, or write to its memory."""
    is_kept = [step.kind in _ALWAYS_NEEDED for step in steps[:-1]] + [True]
    numbers: set[int] = set()
    memory: set[int] = set()
    # A write also matters to an earlier step that saved the tensor, so one round is not enough.
    has_grown = True
    while has_grown:
        count = len(numbers)
        for index in reversed(range(len(steps))):
            step = steps[index]
            if is_kept[index] or step.defines & numbers or _changed_by(step, recording) & memory:
                is_kept[index] = True
                touched = {*step.reads, *step.defines}
                numbers |= touched
                memory.update(map(recording.memory_of, touched))
        has_grown = len(numbers) > count
    return [step for step, kept in zip(steps, is_kept, strict=True) if kept]


def _changed_by(step: Step, recording: Recording) -> frozenset[int]:
    if step.kind == "optimizer" and (optimizer := recording.declarations.get(step.reads[0])):
        return frozenset(optimizer.held_numbers)
    return step.writes


def _declarations_first(steps: list[Step]) -> Program:
    """Puts each declaration as early as the things that it is built from allow."""
    program = [step for step in steps if step.kind != "declaration"]
    declarations = [step for step in steps if step.kind == "declaration"]
    at_the_top = 0
    for declared in sorted(declarations, key=_layers_then_inputs_then_optimizers):
        needs = {*declared.reads, *declared.held_numbers}
        makers = [index for index, step in enumerate(program) if step.defines & needs]
        earliest = makers[-1] + 1 if makers else 0
        if earliest > at_the_top:
            program.insert(earliest, declared)
        else:
            program.insert(at_the_top, declared)
            at_the_top += 1
    return tuple(program)


def _layers_then_inputs_then_optimizers(step: Step) -> tuple[bool, bool, bool]:
    return bool(step.holds), bool(step.reads), not step.builds_a_layer
