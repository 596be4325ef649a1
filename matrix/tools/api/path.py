"""`api PATH`: the releases that have all that a file or a project uses. It runs nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matrix.catalog.api import ApiData, Presence, shipped_api
from matrix.engine.upgrading.drafts import Drafter
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.report.text import paragraph, printable
from matrix.request import Answer
from matrix.source.api_uses import ApiUse, uses_in
from matrix.targets.patch import Files, Patch
from matrix.targets.reading import files_to_read

_MOST_LINES = 8
_LIMITS = (
    "This goes by the text alone. It misses a method of an object whose class the text does not "
    "show, and any change of behaviour. `torchmatrix run` finds those."
)


@dataclass(frozen=True)
class _Need:
    """A name or a parameter that one line uses."""

    name: str
    file: str
    line: int
    presence: Presence


def about_a_path(typed: str) -> Answer:
    api, path = shipped_api(), user_path(typed)
    drafter = Drafter(Patch(Files(files_to_read([path]))), {}, facts=None)
    if not drafter.files:
        raise BadInput(f"Nothing in {path} can be counted. {drafter.unreadable[0].why}")
    needs, unknown = [], set()
    for location, matched in drafter.files.items():
        for use in uses_in(matched, api):
            found = dict(_needed_by(use, drafter, api))
            needs += [_Need(name, location.name, use.line, each) for name, each in found.items()]
            unknown |= {use.name, *(f"{use.name}({each}=...)" for each in use.keywords)} - set(
                found
            )
    needs = list({(each.file, each.line, each.name): each for each in needs}.values())
    possible = [
        each for each in api.releases if not any(n.presence.is_lacking_in(each) for n in needs)
    ]
    sure = [each for each in possible if all(_has_begun(need, each) for need in needs)]
    fitting = sure or possible
    span = Presence(api.releases, fitting)
    blocks = [paragraph(_verdict(path, span, needs, is_sure=bool(sure))), *_ends(needs, api)]
    if unknown:
        blocks.append(
            paragraph(f"Not counted, as the survey lacks them: {', '.join(sorted(unknown))}.")
        )
    blocks += [paragraph(f"{each.file} is not counted. {each.why}") for each in drafter.unreadable]
    blocks.append(paragraph(_LIMITS))
    data = {
        "first": span.first if fitting else None,
        "last": span.last if fitting else None,
        "releases": fitting,
        "uses": list(map(_as_json, needs)),
        "unknown": sorted(unknown),
        "unreadable": [each.file for each in drafter.unreadable],
    }
    return Answer(printable("\n\n".join(blocks)), 0 if fitting else 1, data)


def _needed_by(use: ApiUse, drafter: Drafter, api: ApiData) -> Iterator[tuple[str, Presence]]:
    if use.known is None or use.known.name != use.name:
        if use.known:
            yield use.known.name, use.known.presence
        # The catalogue knows some private names, such as torch._six.
        entry = drafter.rules.by_name.get(drafter.rules.longest_name_in(use.name) or "")
        # A rule that only lists names may lump together those of several releases.
        if entry and not entry.rule.left and entry.change.after[0].raises:
            earlier = [each for each in api.releases if not entry.change.is_in(each)]
            yield from [(use.name, Presence(api.releases, earlier))] if earlier else []
        return
    is_called = use.call is not None and bool(use.known.callable.releases)
    yield use.name, use.known.callable if is_called else use.known.presence
    for keyword in use.keywords:
        if parameter := use.known.parameters.get(keyword):
            yield f"{use.name}({keyword}=...)", parameter.presence


def _has_begun(need: _Need, release: str) -> bool:
    """Where a parameter could not be measured, it counts as there once it has first been seen."""
    surveyed = need.presence.surveyed
    return surveyed.index(release) >= surveyed.index(need.presence.first)


def _verdict(path: Path, span: Presence, needs: Sequence[_Need], *, is_sure: bool) -> str:
    if not needs:
        return f"{path} uses no name of PyTorch's that the survey has."
    if not span.releases:
        return f"No release has all that {path} uses."
    if not is_sure:
        return f"No release is known to have all that {path} uses. {span.in_words} may."
    return f"PyTorch {span.in_words} has all that {path} uses."


def _ends(needs: Sequence[_Need], api: ApiData) -> Iterator[str]:
    order = api.releases.index
    first = max((each.presence.first for each in needs), key=order, default=api.releases[0])
    if first != api.releases[0]:
        yield _lines(
            f"It needs {first} for", [each for each in needs if each.presence.first == first]
        )
    if last := min(filter(None, (each.presence.last for each in needs)), key=order, default=None):
        ending = [each for each in needs if each.presence.last == last]
        yield _lines(f"{last} is the last release with", ending)


def _lines(title: str, needs: Sequence[_Need]) -> str:
    lines = [title]
    # A line's function comes before its keywords, which say no more.
    needs = list({(each.file, each.line): each for each in reversed(needs)}.values())[::-1]
    for each in needs[:_MOST_LINES]:
        doubt = (
            " (earlier releases may take it too)"
            if each.presence.possible[0] != each.presence.first
            else ""
        )
        lines.append(f"  {each.file}:{each.line}  {each.name}{doubt}")
    if len(needs) > _MOST_LINES:
        lines.append(f"  and {len(needs) - _MOST_LINES} more, which --json lists")
    return "\n".join(lines)


def _as_json(need: _Need) -> dict[str, Any]:
    ends = {"first": need.presence.first, "last": need.presence.last}
    return {"name": need.name, "file": need.file, "line": need.line, **ends}
