"""What a comparison with the reference has shown, in words."""

from matrix.engine.fixing.reference import Reference
from matrix.engine.fixing.result import Deviation, Evidence

_LONGEST_LINE = 200
_REFERENCES = {
    "copies": (
        "The reference is the original on {torch}, with each tensor copied as it is saved for "
        "backward."
    ),
    "passing release": (
        "The reference is the original on {torch}, where it passes with no silent write."
    ),
    "kept graphs": (
        "It was measured against the original on {torch} with every graph kept, which may not be "
        "meant."
    ),
}
_SUBJECTS = {
    "loss": "The loss that goes backward",
    "given gradient": "The gradient that backward gives to {name}",
    "left gradient": "The gradient that is left in {name} at the end",
    "read": "A value that the code reads",
    "state": "At the end, {name}",
}


def about_the_reference(reference: Reference, failing: str) -> str:
    torch = reference.run.torch
    sentence = _REFERENCES[reference.basis].format(torch=torch)
    if torch == failing:
        return sentence
    if reference.basis == "passing release":
        return f"{sentence} So the gradients were compared on {torch}."
    return (
        f"{sentence} {failing} is too old to give one, so the gradients were compared on {torch}."
    )


def extent(evidence: Evidence) -> list[str]:
    """A sentence on the lock step, and one on the free runs if they agree."""
    sentences = [_about_the_lock_step(evidence)]
    if evidence.free_runs and evidence.free_runs.agrees:
        sentences.append(evidence.free_runs.extent())
    return sentences


def remarks(evidence: Evidence) -> list[str]:
    free_runs = evidence.free_runs
    if free_runs is None:
        return []
    remarks = list(free_runs.notes)
    if free_runs.printed and not any(each.what == "printed" for each in free_runs.differences):
        ours, theirs = map(_quoted_line, free_runs.printed[0])
        remarks.append(f"Where the reference prints {ours}, the patched code prints {theirs}.")
    return remarks


def describe_deviation(found: Deviation) -> str:
    if found.summary and found.other:
        return (
            f"{found.summary} It is `{found.other}`, where the reference has `{found.reference}`."
        )
    if found.summary:
        return found.summary
    name = found.parameter or "a tensor"
    at = _place(found)
    if found.what == "stepped":
        side = "the reference" if found.reference == "steps it" else "the patched code"
        return f"{at}Only {side} steps {name}."
    if found.what == "repeats":
        return f"{at}The patched code {found.other}, where the reference {found.reference}."
    if found.subject in _SUBJECTS:
        subject = _SUBJECTS[found.subject].format(name=name)
    elif found.is_of_a_gradient:
        subject = f"The gradient that {name} is stepped on"
    else:
        subject = f"After the step, {name}"
    amount = "differs" if found.error is None else f"is off by {found.error:.2g} of its size"
    return f"{at}{subject} {amount}: {found.other}, where the reference has {found.reference}."


def _place(found: Deviation) -> str:
    if not found.file:
        return ""
    if found.iteration:
        return f"{found.file}:{found.line}, iteration {found.iteration}: "
    return f"{found.file}:{found.line}: "


def _about_the_lock_step(evidence: Evidence) -> str:
    if not evidence.gradients:
        return "No gradient was compared."
    compared = (
        f"Compared in lock step over {_scope(evidence)}: "
        f"{_count(evidence.gradients, 'gradient')}, the losses, and the values that it reads."
    )
    if evidence.deviations or evidence.doubts:
        return compared
    if evidence.has_rounded:
        error = f"{evidence.largest_error:.2g}"
        return f"{compared} They agree to rounding. The largest error of a gradient is {error}."
    return f"{compared} They agree bit for bit."


def _scope(evidence: Evidence) -> str:
    scope = _count(evidence.backwards, "backward call")
    if evidence.steps:
        scope = f"{_count(evidence.steps, 'optimizer step')} and {scope}"
    if evidence.processes > 1:
        scope += f" in each of {evidence.processes} processes"
    if evidence.bound:
        return f"the first {scope}, up to {evidence.option_for_the_bound}"
    if evidence.ending.seen.stopped:
        return f"the first {scope}"
    if evidence.doubts:  # one of them may be about a part that was not watched
        return scope
    return f"the whole run, {scope}"


def _quoted_line(line: str) -> str:
    return f"`{line[:_LONGEST_LINE]}`" if line else "nothing"


def _count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
