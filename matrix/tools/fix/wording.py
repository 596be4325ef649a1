"""The sentences of a proof."""

from matrix.results.explanation import Finding
from matrix.tools.fix.reference import Reference
from matrix.tools.fix.result import Deviation, Evidence

_LONGEST_LINE = 200
_BASES = {
    "copies": "The reference is the original on {torch}, with each tensor copied as it is saved for backward.",
    "passing release": "The reference is the original on {torch}, where it passes with no silent write.",
    "kept graphs": "It was measured against the original on {torch} with every graph kept, which may not be meant.",
}
_SUBJECTS = {
    "loss": "The loss that goes backward",
    "given gradient": "The gradient that backward gives to {name}",
    "left gradient": "The gradient that is left in {name} at the end",
    "read": "A value that the code reads",
    "state": "At the end, {name}",
}


def fault(finding: Finding) -> str:
    write = finding.writes[0] if finding.writes else None
    at = write.where if write else "A line that it could not find"
    made = finding.saved.where if finding.saved else "another line"
    if finding.error == "freed":
        carries = write and write.kind == "carried"
        return (
            f"{at} carries over a graph that a backward has freed."
            if carries
            else f"{at} frees a graph that is needed again."
        )
    by = f", by `{write.operation}`," if write and write.operation else ""
    if finding.error != "overwritten":
        return f"{at} writes{by} to a {finding.error} that {made} made."
    silently = " silently" if finding.silent else ""
    effect = f" That gradient is off by {finding.effect:.2g} of its norm." if finding.effect else ""
    return f"{at}{silently} overwrites{by} a tensor that {made} saved for backward.{effect}"


def reference(chosen: Reference, failing: str) -> str:
    sentence = _BASES[chosen.basis].format(torch=chosen.run.torch)
    if chosen.run.torch == failing:
        return sentence
    why = f"{failing} is too old to give one, so" if chosen.basis != "passing release" else "So"
    return f"{sentence} {why} the gradients were compared on {chosen.run.torch}."


def extent(evidence: Evidence) -> list[str]:
    """A sentence for each witness that agrees, and for the lock step in any case."""
    free_runs = evidence.free_runs
    return [
        _in_lock_step(evidence),
        *([free_runs.extent()] if free_runs and free_runs.agrees else []),
    ]


def remarks(evidence: Evidence) -> list[str]:
    free_runs = evidence.free_runs
    if free_runs is None:
        return []
    remarks = list(free_runs.notes)
    if free_runs.printed and not any(each.what == "printed" for each in free_runs.differences):
        ours, theirs = (
            f"`{line[:_LONGEST_LINE]}`" if line else "nothing" for line in free_runs.printed[0]
        )
        remarks.append(f"Where the reference prints {ours}, the patched code prints {theirs}.")
    return remarks


def _in_lock_step(evidence: Evidence) -> str:
    if not evidence.gradients:
        return "No gradient was compared."
    steps = f"{_count(evidence.steps, 'optimizer step')} and " if evidence.steps else ""
    span = f"{steps}{_count(evidence.backwards, 'backward call')}"
    processes = f" in each of {evidence.processes} processes" if evidence.processes > 1 else ""
    flag = "--max-steps" if evidence.bound == "calls" else "--max-disk"
    scope = f"{span}{processes}"
    if evidence.bound:
        scope = f"the first {scope}, up to {flag}"
    elif not evidence.doubts:  # one of those may be a part that was not watched
        scope = f"the whole run, {scope}"
    gradients = _count(evidence.gradients, "gradient")
    compared = f"Compared in lock step over {scope}: {gradients}, the losses, and the values that it reads."
    if evidence.deviations or evidence.doubts:
        return compared
    if evidence.has_rounded:
        return f"{compared} They agree to rounding. The largest error of a gradient is {evidence.largest_error:.2g}."
    return f"{compared} They agree bit for bit."


def deviation(found: Deviation) -> str:
    if found.summary:
        values = (
            f" It is `{found.other}`, where the reference has `{found.reference}`."
            if found.other
            else ""
        )
        return found.summary + values
    name = found.parameter or "a tensor"
    iteration = f", iteration {found.iteration}" if found.iteration else ""
    at = f"{found.file}:{found.line}{iteration}: " if found.file else ""
    if found.what == "stepped":
        side = "the reference" if found.reference == "steps it" else "the patched code"
        return f"{at}Only {side} steps {name}."
    if found.what == "repeats":
        return f"{at}The patched code {found.other}, where the reference {found.reference}."
    stepped = (
        "The gradient that {name} is stepped on"
        if found.is_of_a_gradient
        else "After the step, {name}"
    )
    subject = _SUBJECTS.get(found.subject, stepped).format(name=name)
    amount = "differs" if found.error is None else f"is off by {found.error:.2g} of its size"
    return f"{at}{subject} {amount}: {found.other}, where the reference has {found.reference}."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
