"""Cuts a sentence into the parts that are each about one machine."""

import itertools
import re
from dataclasses import dataclass, field, replace

from matrix.issues.environment.mentions import Form, Mention, mentions_in
from matrix.issues.environment.works_or_fails import GOES_BACK, WorksOrFails, opposite, result_in

_JOINT = re.compile(r"(?i)(?=[,;] | (?:and|but|while|whereas|however|although|though)\b| \((?:was|previously|it)\b)")
_CONTRASTS = re.compile(r"(?i);| (?:but|while|whereas|however|although|though)\b| \(")
_DENIES = re.compile(r"(?i)\bnot\b|n't\b")
_WAS_BEFORE = re.compile(r"(?i)\(was\b|\bpreviously\b|\bused to (?:use|have|run)\b")
_MOVES = re.compile(r"(?i)\b(?:upgrad|updat|mov|switch|migrat|bump|went|going|chang)|->|→|=>")
_PACKAGE = r" ?(?:(?:py)?torch[ =]*)?(?:version )?v?$"
_TO = re.compile(rf"(?i)(?:\bto|->|→|=>){_PACKAGE}")
_FROM = re.compile(rf"(?i)\bfrom{_PACKAGE}")
_CURES = re.compile(r"(?i)\b(?:fix|solv|resolv|it works|works (?:now|again)|away|is gone|disappear)")
_NO_CHANGE = re.compile(r"(?i)\b(?:still|same|too|also|either|help|fix|solve)")
_REACH = 30
"""How far before a version its "from" or "to" may begin."""


@dataclass
class Clause:
    text: str
    result: WorksOrFails | None = None
    mentions: list[Mention] = field(default_factory=list)


def clauses_of(sentence: str) -> list[Clause]:
    mentions = mentions_in(sentence, is_prose=True)
    moves = _moves(sentence, mentions)
    cuts = sorted({0, len(sentence), *moves, *(joint.start() for joint in _JOINT.finditer(sentence))})
    clauses: list[Clause] = []
    for start, end in itertools.pairwise(cuts):
        text = sentence[start:end]
        part = Clause(text, moves.get(start) or result_in(text), [m for m in mentions if start <= m.position < end])
        if clauses and start not in moves and _goes_on(clauses[-1], part):
            last = clauses[-1]
            clauses[-1] = Clause(last.text + text, last.result or part.result, last.mentions + part.mentions)
        else:
            clauses.append(replace(part, result=part.result or _implied_result(text, clauses)))
    # A bare number counts only where something is said of it.
    for clause in clauses:
        clause.mentions = [each for each in clause.mentions if clause.result or _is_plainly_torch(each)]
    return clauses


def _is_plainly_torch(mention: Mention) -> bool:
    return mention.form != Form.UNNAMED or mention.rest.startswith(("+cu", "+cpu"))


def _goes_on(clause: Clause, part: Clause) -> bool:
    if _CONTRASTS.match(part.text) or (clause.result and part.result and clause.result != part.result):
        return False
    names_torch_again = any(each.form < Form.CARRIED_OVER for each in part.mentions)
    return not (clause.mentions and part.mentions and (clause.result or names_torch_again))


def _implied_result(text: str, before: list[Clause]) -> WorksOrFails | None:
    """As in "works on 1.8 and 1.9, but not on 1.10"."""
    last = before[-1].result if before else None
    if _WAS_BEFORE.search(text):
        return "works"
    if last and _DENIES.search(text):
        return opposite(last)
    return None if _CONTRASTS.match(text) else last


def _moves(sentence: str, mentions: list[Mention]) -> dict[int, WorksOrFails]:
    """For "upgraded from A to B" and its kin: where the words on each version begin, and what they say of it."""
    goes_back = GOES_BACK.search(sentence)
    arrivals = [(each, word) for each in mentions if (word := _word_before(each, _TO, sentence))]
    departures = [word.start() for each in mentions if (word := _word_before(each, _FROM, sentence))]
    if not (goes_back or _MOVES.search(sentence)) or not (arrivals or departures):
        return {}
    if not arrivals:
        return {departures[0]: "fails" if goes_back else "works"}
    arrival, word = arrivals[0]
    outcome = sentence[arrival.position :]
    if goes_back:
        has_helped = result_in(outcome) != "fails"
    else:
        has_helped = bool(_CURES.search(outcome)) and result_in(outcome) == "works"
    result: WorksOrFails = "works" if has_helped else "fails"
    ends = [each.position + len(each.version + each.rest) for each in mentions]
    if not departures and any(0 <= word.start() - end <= 1 for end in ends):  # "torch 1.9 -> 1.10" has no "from"
        departures = [0]
    # Going back in vain says nothing good of where one came from.
    left_behind: WorksOrFails = "fails" if goes_back and not _is_new_trouble(outcome) else opposite(result)
    return {word.start(): result} | dict.fromkeys(departures[:1], left_behind)


def _is_new_trouble(outcome: str) -> bool:
    return result_in(outcome) == "fails" and not _NO_CHANGE.search(outcome)


def _word_before(mention: Mention, word: re.Pattern[str], sentence: str) -> re.Match[str] | None:
    return word.search(sentence, max(mention.position - _REACH, 0), mention.position)
