"""Picks the machine that a report is about, and gathers only what is said of that one."""

from dataclasses import dataclass, field
from typing import NamedTuple

from packaging.version import Version

from matrix.issues.environment.fields import GPU, OF_THE_MACHINE, fields_of
from matrix.issues.environment.mentions import Form, Mention, are_alike
from matrix.issues.environment.passages import Passage


class Claim(NamedTuple):
    """A version of torch, with the passage that names it."""

    mention: Mention
    passage: Passage

    @property
    def version(self) -> str:
        return self.mention.version

    @property
    def is_sure(self) -> bool:
        """Whether the reporter plainly means torch."""
        return self.mention.form != Form.UNNAMED and not self.passage.is_quoted


@dataclass
class Gathered:
    """What a report says of the machine that it is about."""

    fields: dict[str, str] = field(default_factory=dict)
    not_taken: list[str] = field(default_factory=list)
    """What is said of other machines, or of a machine that cannot be identified."""
    has_a_rival: bool = False
    """Whether there is another machine, and nothing says which of the two fails."""


def claims_in(passages: list[Passage]) -> list[Claim]:
    """Returns every version of torch that is named, the likeliest subject of the report first."""
    claims = [Claim(mention, passage) for passage in passages for mention in passage.mentions]
    working = {claim.version for claim in claims if claim.passage.result == "works"}
    failing = {
        claim.version for claim in claims if claim.passage.result == "fails" and claim.is_sure
    }

    # People sometimes paste the dump of the environment that they have gone back to.
    only_working = set()
    if failing:
        for version in {claim.version for claim in claims}:
            if _is_among(version, working) and not _is_among(version, failing):
                only_working.add(version)

    def doubt(claim: Claim) -> tuple[int, ...]:
        result = claim.passage.result
        is_good = result == "works" or claim.version in only_working
        is_the_failing_list = claim.passage.is_list and result == "fails"
        is_elsewhere = claim.passage.is_elsewhere and result != "fails"
        form = min(claim.mention.form, Form.PROSE)
        return (
            claim.passage.is_quoted,
            is_good,
            not claim.is_sure,
            is_elsewhere,
            not is_the_failing_list,
            form,
            not result,
        )

    return sorted(claims, key=doubt)


def known_good(claims: list[Claim], failing: str | None) -> Claim | None:
    """Returns a version said to work: the newest before the failing one, or the first after it."""
    working = [
        claim for claim in claims if claim.passage.result == "works" and not claim.passage.is_quoted
    ]
    if failing is None:
        return working[0] if working else None
    working = [claim for claim in working if not are_alike(claim.version, failing)]
    working = [claim for claim in working if claim.is_sure] or working
    working.sort(key=lambda claim: Version(claim.version))
    older = [claim for claim in working if Version(claim.version) < Version(failing)]
    return older[-1] if older else next(iter(working), None)


def gather(passages: list[Passage], subject: Claim | None) -> Gathered:
    """Collects the fields of the subject's machine.

    A passage is taken whole or not at all, so one that differs in any field adds none.
    """
    gathered = Gathered()
    surest_first = sorted(
        passages, key=lambda each: (not subject or each is not subject.passage, not each.is_list)
    )
    for passage in surest_first:
        fields = {} if passage.is_quoted else fields_of(passage)
        differs = any(
            not _agree(name, value, gathered.fields.get(name, value))
            for name, value in fields.items()
        )
        is_own = subject is None or _may_be_about(passage, subject)
        if is_own and not differs:
            gathered.fields = fields | gathered.fields
            continue
        news = [
            name
            for name in OF_THE_MACHINE
            if name in fields and fields[name] != gathered.fields.get(name)
        ]
        gathered.not_taken += [f"{name} {fields[name]}" for name in news]
        if subject and _may_be_a_rival(passage, subject):
            has_another_torch = not are_alike(passage.mentions[0].version, subject.version)
            if differs or news or has_another_torch:
                gathered.has_a_rival = True
    return gathered


def _may_be_a_rival(passage: Passage, subject: Claim) -> bool:
    """Whether the passage lists a torch, and neither it nor the subject is said to work or fail."""
    if passage.result or subject.passage.result:
        return False
    return passage.is_list and bool(passage.mentions)


def _may_be_about(passage: Passage, subject: Claim) -> bool:
    own = subject.passage
    if passage is own:
        return True
    if passage.follows and not passage.mentions:
        return _may_be_about(passage.follows, subject)
    if passage.is_elsewhere != own.is_elsewhere:
        return False
    if (passage.result == "works") != (own.result == "works"):
        return False
    # A template's bullets often repeat the dump beside them.
    # But two dumps, or two sets of bullets, are two machines.
    if passage.keys & own.keys and passage.is_a_dump == own.is_a_dump:
        return False
    if not passage.mentions:
        return True
    return any(are_alike(each.version, subject.version) for each in passage.mentions)


def _agree(name: str, first: str, second: str) -> bool:
    if name == GPU:
        first, second = first.lower().replace(" ", ""), second.lower().replace(" ", "")
        return first in second or second in first
    return are_alike(first, second)


def _is_among(version: str, versions: set[str]) -> bool:
    return any(are_alike(version, other) for other in versions)
