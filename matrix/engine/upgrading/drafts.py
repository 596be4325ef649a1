"""Decides which matches of the rules become edits, and makes the patch of them.

A draft is always made anew from the original, the versions, and what the runs have shown so far.
So to back an edit out is just to leave it out of the next draft.
"""

import ast
import contextlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from packaging.version import Version

from matrix.catalog.changes import TORCH, Change, all_changes
from matrix.catalog.recipes import companion_series
from matrix.engine.upgrading.result import LeftOver
from matrix.errors import BadInput
from matrix.source.branches import line_before_the_edit
from matrix.source.rules.matching import ChangeRule, Match, MatchedFile, RuleSet
from matrix.source.rules.probing import ProbeSite, can_be_marked, mark_for, probes_for
from matrix.source.rules.rewriting import rewrite
from matrix.targets.patch import Location, Patch

Place = tuple[Location, tuple[object, ...]]
"""A file, and the key of a match in it."""
EDITED = "edited"
"""Starts the key under which the facts tell that an edit has run."""
_MIXED = "The run had values of several kinds here, and the edit is right for only some of them."


@dataclass
class RunFacts:
    """What the probes have shown: `other` values, `seen` ones, or ones for which it `matters`."""

    on_the_old: dict[Place, set[str]] = field(default_factory=lambda: defaultdict(set))
    on_the_new: dict[Place, set[str]] = field(default_factory=lambda: defaultdict(set))


@dataclass(frozen=True)
class Choices:
    """What the search has decided. Each set holds the ids of changes."""

    only: frozenset[str] | None = None
    """If this is set, no other change is mended."""
    last_resorts: frozenset[str] = frozenset()
    despite_guards: frozenset[str] = frozenset()
    backed_out: Mapping[str, str] = field(default_factory=dict)
    """Each with the reason."""

    def allowing(self, changes: Iterable[str]) -> "Choices":
        return self if self.only is None else replace(self, only=self.only.union(changes))

    def with_last_resorts(self, changes: Iterable[str]) -> "Choices":
        return replace(self, last_resorts=self.last_resorts.union(changes))

    def past_the_guards(self, changes: Iterable[str]) -> "Choices":
        return replace(self, despite_guards=self.despite_guards.union(changes))

    def without(self, change: str, why: str) -> "Choices":
        return replace(self, backed_out={**self.backed_out, change: why})


@dataclass(frozen=True)
class DraftEdit:
    location: Location
    match: Match
    line: int
    """In the user's file."""
    new_line: int


@dataclass(frozen=True)
class Draft:
    patch: Patch
    edits: list[DraftEdit]
    left: list[LeftOver]

    @property
    def changes(self) -> dict[str, Change]:
        return {edit.match.change.id: edit.match.change for edit in self.edits}


class Drafter:
    def __init__(self, base: Patch, new: Mapping[str, str], facts: RunFacts | None) -> None:
        """`new` has the versions that are known of the new side. Any other package is today's.

        Without `facts`, only the rules that need no run are used.
        """
        self.base = base
        """The original, with the edits of its in-place faults."""
        self.old: dict[str, str] = {}
        """The versions that the code was written for, as far as they are known."""
        self.facts = facts
        self.files: dict[Location, MatchedFile] = {}
        self.unreadable: list[LeftOver] = []
        self._texts = _texts_of(base)
        code = "\n".join(self._texts.values())
        self._own_functions = set(re.findall(r"\bdef (\w+)", code))
        self.rules = RuleSet(
            ChangeRule(change, rule)
            for change in all_changes()
            if change.package not in new or change.is_in(new[change.package])
            for rule in change.rules
            if facts is not None or not rule.needs_a_run
            if rule.mentions is None or rule.mentions.search(code)
        )
        for location, text in self._texts.items():
            self._match(location, text)

    def rebase(self, base: Patch) -> None:
        self.base = base
        for location, text in _texts_of(base).items():
            if text != self._texts.get(location):
                self._texts[location] = text
                self._match(location, text)

    def ceilings(self) -> dict[str, Change]:
        """By package, the first change that the code cannot have been written after."""
        changes = [each for file in self.files.values() for each in _breaking_changes(file)]
        changes.sort(key=lambda change: Version(change.release), reverse=True)
        return {change.package: change for change in changes}

    def draft(self, choices: Choices) -> Draft:
        patch = self.base
        edits = []
        left = list(self.unreadable)
        for location, matched in self.files.items():
            fitting = self._fitting(location, choices)
            reasons = {match: self._objection(location, match, choices) for match in fitting}
            chosen = [match for match in fitting if not reasons[match]]
            if chosen:
                rewritten = rewrite(matched, chosen)
                try:
                    ast.parse(rewritten.text)
                    patch = self._with_code(patch, location, rewritten.text)
                except (SyntaxError, UnicodeEncodeError):
                    reasons |= dict.fromkeys(rewritten.edits, "The edited file would not be valid.")
                else:
                    for match, line in rewritten.edits.items():
                        edits.append(
                            DraftEdit(location, match, self.line_of(location, match.line), line)
                        )
                reasons |= {match: match.rule.left for match in rewritten.left}
            left += [self._left(location, match, why) for match, why in reasons.items() if why]
        if choices.only is None:
            left += self._unrun(edits)
        return Draft(patch, edits, left)

    def with_probes(
        self, choices: Choices | None
    ) -> tuple[Patch, dict[int, ProbeSite], list[Place]]:
        """Returns the code to run, its sites, and the place that each site's number stands for.

        Without `choices`, the code has no edit of a rule's.
        """
        patch = self.base
        sites: dict[int, ProbeSite] = {}
        places: list[Place] = []
        for location, matched in self.files.items():
            asking = [match for match in self._live(matched) if match.needs_a_run]
            numbers = {match: number for number, match in enumerate(asking, len(places))}
            places += [(location, match.key) for match in asking]
            probes, own_sites = probes_for(matched, numbers)
            sites |= own_sites
            chosen = self._chosen(location, choices) if choices else []
            for match in chosen:
                if can_be_marked(matched, match) and not match.rule.left:
                    mark, sites[len(places)] = mark_for(matched, match, len(places))
                    probes.append(mark)
                    places.append((location, (EDITED, *match.key)))
            if probes or chosen:
                patch = self._with_code(patch, location, rewrite(matched, chosen, probes).text)
        return patch, sites, places

    def held_back(self, choices: Choices) -> set[str]:
        """The changes that may be behind a silent difference, and whose edits are not yet made."""
        everything = Choices(backed_out=choices.backed_out)
        everything = everything.with_last_resorts(each.id for each in all_changes())
        fitting = {
            match.change.id
            for location in self.files
            for match in self._chosen(location, everything)
            # What raised on one release, as `/` on integers did, may be silent on a later one.
            if not match.rule.left and (match.change.is_silent or match.rule.needs_a_run)
        }
        return fitting - set(self.draft(choices).changes)

    def line_of(self, location: Location, line: int) -> int:
        """Turns a line of the base into one of the user's file."""
        original = self.base.files.read(location)
        if location not in self.base.changes or original is None:
            return line
        return line_before_the_edit(line, self._texts[location], original.code)

    def _match(self, location: Location, text: str) -> None:
        try:
            self.files[location] = MatchedFile(
                text, self.rules, self._own_modules(location), self._own_functions
            )
        except (SyntaxError, ValueError, RecursionError) as problem:
            why = f"The file could not be read as Python 3: {getattr(problem, 'msg', problem)}."
            line = getattr(problem, "lineno", None) or 1
            self.unreadable.append(LeftOver(location.name, line, None, why))

    def _own_modules(self, location: Location) -> set[str]:
        """The modules at the project's top, and beside a file that is in no package."""
        folder = Path(location.name).parent
        folders = {Path(), Path("src")}
        if Location(str(folder / "__init__.py")) not in self._texts:
            folders.add(folder)
        return {name for each in folders for name in self._modules_by_folder[each]}

    @cached_property
    def _modules_by_folder(self) -> dict[Path, set[str]]:
        modules: dict[Path, set[str]] = defaultdict(set)
        for location in self._texts:
            path = Path(location.name)
            module = path.parent if path.name == "__init__.py" else path
            modules[module.parent].add(module.stem)
        return modules

    def _live(self, matched: MatchedFile) -> Iterator[Match]:
        """Leaves out the rules that would turn newer code back."""
        old = dict(self.old)
        for change in _breaking_changes(matched):
            old.setdefault(change.package, f"{change.release}.dev0")
        for match in matched.matches:
            change = match.change
            limit = match.rule.written_before
            if limit is None and change.is_silent and not change.is_older_than_all:
                limit = change.release
            version = old.get(change.package)
            if limit is None or (version and Version(version) < Version(limit)):
                yield match

    def _chosen(self, location: Location, choices: Choices) -> list[Match]:
        fitting = self._fitting(location, choices)
        return [match for match in fitting if not self._objection(location, match, choices)]

    def _fitting(self, location: Location, choices: Choices) -> list[Match]:
        live = self._live(self.files[location])
        return [match for match in live if self._fits(location, match, choices)]

    def _fits(self, location: Location, match: Match, choices: Choices) -> bool:
        change = match.change.id
        if choices.only is not None and change not in choices.only:
            return False
        if not match.needs_a_run:
            return not match.is_guarded or change in choices.despite_guards
        old, new = self._shown_at(location, match)
        if match.rule.left:
            return "matters" in new
        # The old side has the values that the code means. On the new, an earlier change may show.
        if "matters" not in old | new or (old or new) == {"other"}:
            return False
        if match.is_guarded and not new:
            return False
        return not match.rule.last_resort or change in choices.last_resorts

    def _objection(self, location: Location, match: Match, choices: Choices) -> str:
        """Says why a match that fits is only listed, if it is."""
        old, new = self._shown_at(location, match)
        if "other" in (old or new) and not match.rule.left:
            return _MIXED
        return choices.backed_out.get(match.change.id, "")

    def _shown_at(self, location: Location, match: Match) -> tuple[set[str], set[str]]:
        if self.facts is None or not match.needs_a_run:
            return set(), set()
        place = (location, match.key)
        return self.facts.on_the_old[place], self.facts.on_the_new[place]

    def _unrun(self, edits: list[DraftEdit]) -> Iterator[LeftOver]:
        """Lists what only a run can decide and never ran, if there is a reason to suspect it."""
        mended = {_likeness(self.files[edit.location], edit.match) for edit in edits}
        for location, matched in self.files.items():
            for match in self._live(matched):
                has_run = any(self._shown_at(location, match))
                if not match.needs_a_run or has_run or match.is_guarded:
                    continue
                if match.unless_it_ran:
                    yield self._left(location, match, match.unless_it_ran)
                elif self.facts and _likeness(matched, match) in mended:
                    why = "It did not run, and is like a place that needed this edit."
                    yield self._left(location, match, why)

    def _left(self, location: Location, match: Match, why: str) -> LeftOver:
        return LeftOver(location.name, self.line_of(location, match.line), match.change, why)

    def _with_code(self, patch: Patch, location: Location, code: str) -> Patch:
        file = self.base.current(location)
        assert file
        return patch.plus(location, file.with_code(code)) if code != file.code else patch


def versions_on(torch: str) -> dict[str, str]:
    """What a release of torch implies about the other packages."""
    return {TORCH: torch, "torchvision": companion_series("torchvision", torch) or "0"}


def _texts_of(patch: Patch) -> dict[Location, str]:
    texts = {}
    for location in dict.fromkeys((*patch.files.modules, *patch.files.notebooks)):
        file = patch.current(location)
        with contextlib.suppress(BadInput):  # a notebook that is not one of Python
            texts[location] = file.code if file else ""
    return texts


def _breaking_changes(matched: MatchedFile) -> Iterator[Change]:
    """The changes after which this file's text is sure to raise."""
    for match in matched.matches:
        is_sure = not (match.needs_a_run or match.is_guarded or match.rule.written_before)
        if is_sure and match.change.after[0].raises:
            yield match.change


def _likeness(matched: MatchedFile, match: Match) -> object:
    """With one variable, as in `x.next()`, all matches are alike. Otherwise the text must be."""
    if len(match.variables) == 1 and not match.rule.matters:
        return id(match.rule)
    return id(match.rule), matched.file.source(match.node)
