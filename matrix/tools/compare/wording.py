"""The sentences of a comparison, for the terminal, the page and a bisection."""

from dataclasses import dataclass, field

from matrix.engine.comparison.result import (
    PASSES,
    CallSite,
    CompareResult,
    Contrast,
    Difference,
    UserLine,
)

_WHAT = {
    "repeats": "One side is seeded again as it goes.",
    "shape": "The shapes differ.",
    "type": "The types differ.",
    "not finite": "Only one side has a NaN or an infinity there.",
    "branch": "Only one side comes this way.",
    "raises": "It raises an exception on one side only.",
    "ending": "Run plainly, the two sides do not end alike.",
    "result": "It returns other things.",
    "requires_grad": "Its result needs a gradient on one side only.",
    "gradient": "Only one side has a gradient.",
    "stepped": "Only one side steps this parameter here.",
    "distribution": "The random numbers have another mean or spread.",
    "kept": "The elements that both sides keep differ.",
    "generator": "From here on, the two sides would draw other random numbers.",
}
_SUBJECTS = {
    "gradient values": "gradients that it is stepped on",
    "first values": "parameter's first values",
}
_SUBJECTS_BY_PHASE = {
    "forward": "results",
    "backward": "gradients",
    "step": "parameters after the step",
}
_PHASES = {"forward": "forward", "backward": "backward", "step": "optimizer step"}
_MOST_CALLERS = 5
_LONGEST_LINE = 200


@dataclass(frozen=True)
class Card:
    """One difference, ready to be laid out."""

    kind: str
    title: str
    source: str
    callers: list[str]
    sentences: list[str]
    values: list[tuple[str, str]] = field(default_factory=list)
    """By side."""


def headline(found: CompareResult) -> str:
    pair = f"{found.other} against {found.reference}"
    changes = sum(difference.kind == "behaviour" for difference in found.differences)
    if found.has_trained_alike:
        return f"{pair}: {_crash_after_the_training(found)}"
    if changes and all(
        difference.summary for difference in found.differences if difference.kind == "behaviour"
    ):
        return f"{pair}: the two runs do not end alike."
    changes -= sum(bool(difference.summary) for difference in found.differences)
    meanings = {
        "same": "bit for bit",
        "rounding": "no more than rounding explains",
        "random": "only the random numbers differ",
        "differs": f"behaviour changed in {changes} place{'s' * (changes != 1)}",
        "unknown": "it cannot tell",
    }
    return f"{pair}: {meanings[found.verdict]}."


def _crash_after_the_training(found: CompareResult) -> str:
    ending = next(each for each in found.differences if each.what == "ending")
    outcomes = {found.reference: ending.reference, found.other: ending.other}
    crashes = [
        f"{side} fails with {outcome}" for side, outcome in outcomes.items() if outcome != PASSES
    ]
    return f"the training ends alike. After it, {', and '.join(crashes)}."


def card(difference: Difference, found: CompareResult) -> Card:
    sentences = [difference.summary or _what_differs(difference)]
    for name, reference, other in difference.causes:
        sentences.append(
            f"Its {name} is {reference} on {found.reference}, and {other} on {found.other}."
        )
    if difference.is_unrepeatable:
        sentences.append(f"It also differs between two runs on {found.reference}.")
    if difference.count > 1:
        sentences.append(f"Seen {difference.count:,} times at this line.")
    values = [(found.reference, difference.reference), (found.other, difference.other)]
    return Card(
        kind=difference.kind,
        title=_subject(difference) if difference.summary else _where(difference),
        source=difference.source,
        callers=[
            f"called from {_line(each)}: {each.source}"
            for each in difference.callers[:_MOST_CALLERS]
        ],
        sentences=sentences,
        values=values if difference.reference or difference.other else [],
    )


def extent(found: CompareResult) -> list[str]:
    """How far it got, and what it did not see."""
    sentences = []
    if found.compared:
        iterations = f" in {found.iterations:,} iterations" if found.iterations > 1 else ""
        unmatched = f" Only one side made another {found.unmatched:,}." if found.unmatched else ""
        sentences.append(f"Compared {found.compared:,} {found.unit}{iterations}.{unmatched}")
    if found.rounding:
        error = f"{found.rounding.error:.2g}, where {found.rounding.tolerance:.2g} is allowed"
        sentences.append(f"The largest rounding error is {error}, at {_where(found.rounding)}.")
    if found.free_runs:
        sentences.append(found.free_runs.summary)
    if found.bound:
        seen = "" if found.verdict == "differs" else " Behaviour had not changed until then."
        sentences.append(f"It stopped there, at {found.bound}.{seen}")
    return [*sentences, *found.doubts, *found.notes]


def slowdown(found: CompareResult) -> list[str]:
    """A sentence, and then one for each line that took the time. Empty if it is not slower."""
    time = found.time
    if not time.has_grown:
        return []
    total = f"The calls took {time.other:.2f} s on {found.other}, against {time.reference:.2f} s, in one watched run."
    noticeable = [
        each
        for each in time.slower
        if each.other - each.reference >= (time.other - time.reference) / 10
    ]
    lines = [
        f"{_line(each)}, `{each.operation}`: {each.reference:.2f} s to {each.other:.2f} s in {each.calls:,} calls"
        for each in noticeable
    ]
    return [f"{total} `bisect --by time` measures that with repeats.", *lines]


def _what_differs(difference: Difference) -> str:
    if difference.what in _WHAT:
        given = " That is in a tensor that it is given." if difference.is_input else ""
        return _WHAT[difference.what] + given
    if difference.kind == "random":
        return "The random numbers differ."
    subject = _SUBJECTS.get(difference.what) or _SUBJECTS_BY_PHASE[difference.phase]
    if difference.is_input:
        subject = "numbers that it is given"
    return f"The {subject} differ{_amount(difference)}."


def _amount(contrast: Contrast) -> str:
    if contrast.error is None:
        return ""
    is_a_move = contrast.phase == "step" and contrast.what == "values"
    whole = "the step's size" if is_a_move else "their size"
    return f" by {contrast.error:.2g} of {whole}, where {contrast.tolerance:.2g} is allowed"


def _subject(difference: Difference) -> str:
    """Of what only the free runs show."""
    line = _line(difference) if difference.file else ""
    step = f"step {difference.iteration:,}" if difference.iteration else ""
    return (
        ", ".join(filter(None, [line, difference.saved_in, difference.parameter, step]))
        or "the end"
    )


def printed_lines(found: CompareResult) -> list[tuple[str, str]]:
    """Each with its side. None where a difference already shows such a line."""
    if any(difference.what == "printed" for difference in found.differences):
        return []
    lines = [
        each
        for pair in found.printed
        for each in zip((found.reference, found.other), pair, strict=True)
    ]
    return [(side, text[:_LONGEST_LINE] or "(no such line)") for side, text in lines]


def _where(place: CallSite) -> str:
    what = f"`{place.operation}`" if place.operation else ""
    if place.module:
        what += f" in {place.module.removesuffix(f' ({place.operation})')}"
    if place.parameter:
        what += f" of {place.parameter}"
    iteration = f"iteration {place.iteration}" if place.iteration else ""
    return ", ".join(filter(None, [_line(place), what, _PHASES[place.phase], iteration]))


def _line(line: UserLine) -> str:
    return f"{line.file}:{line.line}" if line.file else "no line of yours"
