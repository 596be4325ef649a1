"""Picks the machine that a report is about, and gathers only what is said of that one."""

from dataclasses import dataclass, field
from typing import NamedTuple

from packaging.version import Version

from matrix.issues.environment.fields import GPU, OF_THE_MACHINE, fields_of
from matrix.issues.environment.mentions import Form, Mention, are_alike
from matrix.issues.environment.passages import Passage


class Claim(NamedTuple):
    """A version of torch, where the text names it."""

    mention: Mention
    passage: Passage

    @property
    def version(self) -> str:
        return self.mention.version


@dataclass
class Gathered:
    fields: dict[str, str] = field(default_factory=dict)
    not_taken: list[str] = field(default_factory=list)
    """What is said of other machines, or of who knows which."""
    has_a_rival: bool = False
    """There is another machine, and nothing says which of the two fails."""


def claims_in(passages: list[Passage]) -> list[Claim]:
    """The likeliest subject of the report first."""
    claims = [Claim(mention, passage) for passage in passages for mention in passage.mentions]
    working = {claim.version for claim in claims if claim.passage.result == "works"}
    failing = {claim.version for claim in claims if claim.passage.result == "fails" and _is_sure(claim)}

    # People do paste the dump of the environment that they have gone back to.
    versions = {claim.version for claim in claims} if failing else set()
    only_working = {each for each in versions if _is_among(each, working) and not _is_among(each, failing)}

    def doubt(claim: Claim) -> tuple[int, ...]:
        result = claim.passage.result
        is_good = result == "works" or claim.version in only_working
        is_the_failing_list = claim.passage.is_list and result == "fails"
        is_elsewhere = claim.passage.is_elsewhere and result != "fails"
        form = min(claim.mention.form, Form.PROSE)
        return (
            claim.passage.is_quoted,
            is_good,
            not _is_sure(claim),
            is_elsewhere,
            not is_the_failing_list,
            form,
            not result,
        )

    return sorted(claims, key=doubt)


def known_good(claims: list[Claim], failing: str | None) -> Claim | None:
    """Of those said to work, the newest before the failing one, or else the first after it."""
    working = [claim for claim in claims if claim.passage.result == "works" and not claim.passage.is_quoted]
    if failing is None:
        return working[0] if working else None
    working = [claim for claim in working if not are_alike(claim.version, failing)]
    working = [claim for claim in working if _is_sure(claim)] or working
    working.sort(key=lambda claim: Version(claim.version))
    older = [claim for claim in working if Version(claim.version) < Version(failing)]
    return older[-1] if older else next(iter(working), None)


def gather(passages: list[Passage], subject: Claim | None) -> Gathered:
    """A passage is taken whole or not at all, so one that differs in any field adds none of its others."""
    gathered = Gathered()
    surest_first = sorted(passages, key=lambda each: (not subject or each is not subject.passage, not each.is_list))
    for passage in surest_first:
        fields = {} if passage.is_quoted else fields_of(passage)
        differs = any(not _agree(name, value, gathered.fields.get(name, value)) for name, value in fields.items())
        is_own = subject is None or _may_be_about(passage, subject)
        if is_own and not differs:
            gathered.fields = fields | gathered.fields
            continue
        news = [name for name in OF_THE_MACHINE if name in fields and fields[name] != gathered.fields.get(name)]
        gathered.not_taken += [f"{name} {fields[name]}" for name in news]
        if subject and passage.is_list and passage.mentions and not passage.result and not subject.passage.result:
            gathered.has_a_rival |= differs or bool(news) or not are_alike(passage.mentions[0].version, subject.version)
    return gathered


def _may_be_about(passage: Passage, subject: Claim) -> bool:
    own = subject.passage
    if passage is own:
        return True
    if passage.follows and not passage.mentions:
        return _may_be_about(passage.follows, subject)
    if passage.is_elsewhere != own.is_elsewhere or (passage.result == "works") != (own.result == "works"):
        return False
    # A template's bullets often repeat the dump beside them. Two dumps, or two sets of bullets, are two machines.
    if passage.keys & own.keys and passage.is_a_dump == own.is_a_dump:
        return False
    return not passage.mentions or any(are_alike(each.version, subject.version) for each in passage.mentions)


def _agree(name: str, first: str, second: str) -> bool:
    if name == GPU:
        shorter, longer = sorted((each.lower().replace(" ", "") for each in (first, second)), key=len)
        return shorter in longer
    return are_alike(first, second)


def _is_sure(claim: Claim) -> bool:
    return claim.mention.form != Form.UNNAMED and not claim.passage.is_quoted


def _is_among(version: str, versions: set[str]) -> bool:
    return any(are_alike(version, other) for other in versions)
