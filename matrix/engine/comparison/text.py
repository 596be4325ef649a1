"""A comparison in words and as JSON, for the terminal, the page, a bisection and a reply."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from matrix.engine.comparison.result import (
    PASSES,
    CallSite,
    CompareResult,
    Contrast,
    Difference,
    UserLine,
)
from matrix.report.text import code, paragraph, printable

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
_MEANINGS = {
    "same": "bit for bit",
    "rounding": "no more than rounding explains",
    "random": "only the random numbers differ",
    "unknown": "it cannot tell",
}
_MOST_SHOWN = 20
_MOST_IN_A_SUMMARY = 3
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
    values: list[tuple[str, str]]
    """The name of each side, and what it has there."""


def comparison_json(found: CompareResult) -> dict[str, Any]:
    data = found.model_dump(
        exclude={"points": True, "losses": True, "differences": {"__all__": {"is_tail"}}}
    )
    return {"verdict": data.pop("verdict"), **data}


def comparison_text(found: CompareResult) -> str:
    blocks = [
        f"{found.verdict}{found.conditions.scope}: {headline(found)}",
        *difference_blocks(found),
    ]
    blocks += [paragraph(change.text) for change in found.changes]
    blocks += map(paragraph, found.surveyed)
    if lines := printed_lines(found):
        blocks.append("\n".join(["The first printed lines that differ:", *_by_side(lines)]))
    blocks.append("\n".join(map(paragraph, extent(found))))
    if found.time.has_grown:
        total, *by_line = slowdown(found)
        blocks.append("\n".join([paragraph(total), *(f"  {line}" for line in by_line)]))
        blocks += [paragraph(change.text) for change in found.time.changes]
    return printable("\n\n".join(blocks))


def comparison_summary(found: CompareResult) -> list[str]:
    """Sentences in Markdown that answer "Does it compute the same?"."""
    sentences = [
        {"differs": "No.", "unknown": "It cannot tell."}.get(found.verdict, "Yes."),
        f"`compare` says `{found.verdict}` for {found.other} against {found.reference}.",
    ]
    sentences += map(_in_one_sentence, found.changes_of_behaviour[:_MOST_IN_A_SUMMARY])
    sentences += map(code, found.doubts[:1])
    return sentences


def headline(found: CompareResult) -> str:
    pair = f"{found.other} against {found.reference}"
    if found.has_trained_alike:
        return f"{pair}: {_crash_after_the_training(found)}"
    if found.verdict != "differs":
        return f"{pair}: {_MEANINGS[found.verdict]}."
    # Only the differences that the free runs have found come with a summary, and not with a call.
    places = sum(not difference.summary for difference in found.changes_of_behaviour)
    if not places:
        return f"{pair}: the two runs do not end alike."
    return f"{pair}: behaviour changed in {places} {'place' if places == 1 else 'places'}."


def difference_blocks(found: CompareResult) -> list[str]:
    """If there are too many, changes of behaviour are shown before random numbers are."""
    numbered = list(enumerate(found.differences, 1))
    behaviour_first = sorted(numbered, key=lambda each: each[1].kind)
    shown = sorted(behaviour_first[:_MOST_SHOWN])
    blocks = ["\n".join(_card_lines(number, card(each, found))) for number, each in shown]
    if hidden := len(numbered) - len(shown):
        blocks.append(f"{hidden} more are in --json, and on the page that --out writes.")
    return blocks


def differences_in_words(found: CompareResult) -> list[str]:
    """A few sentences for each change of behaviour, and for the first lines that differ."""
    items = []
    for difference in found.changes_of_behaviour[:_MOST_IN_A_SUMMARY]:
        shown = card(difference, found)
        values = [f"{side} has {code(value)}." for side, value in shown.values]
        items.append(" ".join([f"At {shown.title}:", *shown.sentences, *values]))
    if lines := printed_lines(found)[:2]:
        items.append(" ".join(f"{side} prints {code(text)}." for side, text in lines))
    return items + [change.text for change in found.changes if items] + found.surveyed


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
    values = []
    if difference.reference or difference.other:
        values = [(found.reference, difference.reference), (found.other, difference.other)]
    callers = difference.callers[:_MOST_CALLERS]
    return Card(
        kind=difference.kind,
        title=_where_in_free_runs(difference) if difference.summary else _where(difference),
        source=difference.source,
        callers=[f"called from {_line(caller)}: {caller.source}" for caller in callers],
        sentences=sentences,
        values=values,
    )


def extent(found: CompareResult) -> list[str]:
    """Sentences on how far the comparison got, and on what it did not see."""
    sentences = []
    if found.compared:
        compared = f"Compared {found.compared:,} {found.unit}"
        if found.iterations > 1:
            compared += f" in {found.iterations:,} iterations"
        if found.unmatched:
            compared += f". Only one side made another {found.unmatched:,}"
        sentences.append(f"{compared}.")
    if rounding := found.rounding:
        error = f"{rounding.error:.2g}, where {rounding.tolerance:.2g} is allowed"
        sentences.append(f"The largest rounding error is {error}, at {_where(rounding)}.")
    if found.free_runs:
        sentences.append(found.free_runs.summary)
    if found.bound:
        stopped = f"It stopped there, at {found.bound}."
        if found.verdict != "differs":
            stopped += " Behaviour had not changed until then."
        sentences.append(stopped)
    return [*sentences, *found.doubts, *found.notes, *found.conditions.sentences()]


def slowdown(found: CompareResult) -> list[str]:
    """A sentence, and then one for each line that took the time. Empty if it is not slower."""
    time = found.time
    if not time.has_grown:
        return []
    lines = [
        f"The calls took {time.other:.2f} s on {found.other}, against {time.reference:.2f} s, in "
        "one watched run. `bisect --by time` measures that with repeats."
    ]
    added = time.other - time.reference
    for calls in time.slower:
        if calls.other - calls.reference >= added / 10:
            seconds = f"{calls.reference:.2f} s to {calls.other:.2f} s"
            lines.append(f"{_line(calls)}, `{calls.operation}`: {seconds} in {calls.calls:,} calls")
    return lines


def printed_lines(found: CompareResult) -> list[tuple[str, str]]:
    """The lines that the sides print differently, unless a difference already shows one."""
    if any(difference.what == "printed" for difference in found.differences):
        return []
    lines = []
    for pair in found.printed:
        for side, text in zip((found.reference, found.other), pair, strict=True):
            lines.append((side, text[:_LONGEST_LINE] or "(no such line)"))
    return lines


def _crash_after_the_training(found: CompareResult) -> str:
    ending = next(each for each in found.differences if each.what == "ending")
    outcomes = {found.reference: ending.reference, found.other: ending.other}
    crashes = [f"{side} fails with {how}" for side, how in outcomes.items() if how != PASSES]
    return f"the training ends alike. After it, {', and '.join(crashes)}."


def _in_one_sentence(difference: Difference) -> str:
    values = f"{code(difference.reference)} became {code(difference.other)}"
    if not difference.summary:
        place = code(f"{difference.file}:{difference.line}")
        return f"{code(difference.operation)} at {place} differs, in {difference.phase}: {values}."
    if difference.reference:
        return f"{code(difference.summary)} {values}."
    return code(difference.summary)


def _what_differs(difference: Difference) -> str:
    if difference.what in _WHAT:
        sentence = _WHAT[difference.what]
        if difference.is_input:
            sentence += " That is in a tensor that it is given."
        return sentence
    if difference.kind == "random":
        return "The random numbers differ."
    subject = _SUBJECTS.get(difference.what) or _SUBJECTS_BY_PHASE[difference.phase]
    if difference.is_input:
        subject = "numbers that it is given"
    return f"The {subject} differ{_amount(difference)}."


def _amount(contrast: Contrast) -> str:
    if contrast.error is None:
        return ""
    is_an_update = contrast.phase == "step" and contrast.what == "values"
    whole = "the step's size" if is_an_update else "their size"
    return f" by {contrast.error:.2g} of {whole}, where {contrast.tolerance:.2g} is allowed"


def _where_in_free_runs(difference: Difference) -> str:
    parts = [difference.saved_in, difference.parameter]
    if difference.file:
        parts.insert(0, _line(difference))
    if difference.iteration:
        parts.append(f"step {difference.iteration:,}")
    return ", ".join(filter(None, parts)) or "the end"


def _where(place: CallSite) -> str:
    what = f"`{place.operation}`" if place.operation else ""
    if place.module:
        what += " in " + place.module.removesuffix(f" ({place.operation})")
    if place.parameter:
        what += f" of {place.parameter}"
    parts = [_line(place), what, _PHASES[place.phase]]
    if place.iteration:
        parts.append(f"iteration {place.iteration}")
    return ", ".join(filter(None, parts))


def _line(line: UserLine) -> str:
    return f"{line.file}:{line.line}" if line.file else "no line of yours"


def _card_lines(number: int, card: Card) -> Iterator[str]:
    yield f"{number}. {card.kind.capitalize()}, at {card.title}"
    if card.source:
        yield f"       {card.source}"
    for caller in card.callers:
        yield f"   {caller}"
    yield paragraph(" ".join(card.sentences), "   ")
    yield from _by_side(card.values)


def _by_side(values: list[tuple[str, str]]) -> list[str]:
    width = max((len(side) for side, _ in values), default=0)
    return [f"     {side:{width}}  {text}" for side, text in values]
