"""What `compare` prints."""

from collections.abc import Iterator
from typing import Any

from matrix.engine.comparison.result import CompareResult
from matrix.report.text import paragraph, printable
from matrix.tools.compare import wording

_MOST_SHOWN = 20


def comparison_json(found: CompareResult) -> dict[str, Any]:
    internal = {"is_tail"}
    data = found.model_dump(exclude={"points": True, "differences": {"__all__": internal}})
    return {"verdict": data.pop("verdict"), **data}


def comparison_text(found: CompareResult) -> str:
    blocks = [f"{found.verdict}: {wording.headline(found)}", *difference_blocks(found)]
    blocks += [paragraph(change.text) for change in found.changes]
    if lines := wording.printed_lines(found):
        blocks.append("\n".join(["The first printed lines that differ:", *_by_side(lines)]))
    blocks.append("\n".join(map(paragraph, wording.extent(found))))
    if slowdown := wording.slowdown(found):
        blocks.append("\n".join([paragraph(slowdown[0]), *(f"  {line}" for line in slowdown[1:])]))
        blocks += [paragraph(change.text) for change in found.time.changes]
    return printable("\n\n".join(blocks))


def difference_blocks(found: CompareResult) -> list[str]:
    """Past a limit, changes of behaviour are shown before random numbers are."""
    numbered = list(enumerate(found.differences, 1))
    shown = sorted(sorted(numbered, key=lambda each: each[1].kind)[:_MOST_SHOWN])
    blocks = [
        "\n".join(_card(number, wording.card(difference, found))) for number, difference in shown
    ]
    if len(shown) < len(numbered):
        blocks.append(
            f"{len(numbered) - len(shown)} more are in --json, and on the page that --out writes."
        )
    return blocks


def _card(number: int, card: wording.Card) -> Iterator[str]:
    yield f"{number}. {card.kind.capitalize()}, at {card.title}"
    if card.source:
        yield f"       {card.source}"
    yield from (f"   {caller}" for caller in card.callers)
    yield paragraph(" ".join(card.sentences), "   ")
    yield from _by_side(card.values)


def _by_side(values: list[tuple[str, str]]) -> list[str]:
    width = max((len(side) for side, _ in values), default=0)
    return [f"     {side:{width}}  {text}" for side, text in values]
