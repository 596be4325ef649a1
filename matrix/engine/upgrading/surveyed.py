"""Lists what the survey knows to be removed or to have another default, and no rule mends."""

from collections.abc import Iterator

from matrix.catalog.api import ApiParameter, shipped_api
from matrix.catalog.changes import TORCH, known_changes
from matrix.engine.upgrading.drafts import Drafter
from matrix.engine.upgrading.result import LeftOver
from matrix.source.api_uses import ApiUse, uses_in


def left_by_the_survey(drafter: Drafter, target: str) -> Iterator[LeftOver]:
    for location, matched in drafter.files.items():
        has_a_rule = {match.line for match in matched.matches if not match.needs_a_run}
        for use in uses_in(matched, shipped_api()):
            if use.line in has_a_rule or drafter.rules.longest_name_in(use.name):
                continue
            for why in _troubles(use, drafter.old.get(TORCH), target):
                yield LeftOver(location.name, drafter.line_of(location, use.line), None, why)


def _troubles(use: ApiUse, source: str | None, target: str) -> Iterator[str]:
    known = use.known
    if known is None or known.name != use.name:
        return
    presence = known.callable if use.call else known.presence
    if presence.releases and presence.is_lacking_in(target):
        yield f"`{use.name}` is only in torch {presence.in_words}, and no rule knows it."
        return
    for name, parameter in known.parameters.items():
        if name in use.keywords and parameter.presence.is_lacking_in(target):
            releases = parameter.presence.in_words
            yield f"`{use.name}` takes `{name}` only in torch {releases}, and no rule knows it."
        elif source and use.leaves_out(name) and not _has_rules(use.name):
            yield from _about_its_default(use.name, parameter, source, target)


def _about_its_default(
    name: str, parameter: ApiParameter, source: str, target: str
) -> Iterator[str]:
    old, new = parameter.default_on(source), parameter.default_on(target)
    is_on_both = not any(map(parameter.presence.is_lacking_in, (source, target)))
    # None nearly always stands for the old default, which the function then chooses by itself.
    is_a_stand_in = not {old, new}.isdisjoint({"None", "'deprecated'"})
    if old is None or old == new or is_a_stand_in or not is_on_both or parameter.name[0] == "_":
        return
    now = f"is now `{new}`" if new else "is gone"
    yield f"The default of `{parameter.name}` in `{name}` was `{old}`, and {now}."


def _has_rules(name: str) -> bool:
    return any(name in change.names and change.rules for change in known_changes())
