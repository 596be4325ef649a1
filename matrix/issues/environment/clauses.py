"""Cuts a sentence into clauses, and tells whether each says that a version works or fails."""

import itertools
import re
from dataclasses import dataclass, field, replace
from typing import Literal

from matrix.issues.environment.mentions import Form, Mention, mentions_in

WorksOrFails = Literal["works", "fails"]

_NEGATED = r"(?:not|n't|no longer|never|cannot|stop(?:s|ped)?)(?: \w+){0,2}? "
_TROUBLE = r"(?:errors?|problems?|issues?|bugs?|crash\w*|fail\w*|exceptions?)"
_DENIES_TROUBLE = re.compile(
    rf"(?i)\b(?:no|without)(?: an| any| such| this)? {_TROUBLE}"
    rf"|(?:not|n't|never|cannot)(?: \w+){{0,2}}? "
    rf"(?:{_TROUBLE}|happen\w*|occur\w*|appear\w*|reproduc\w+|affected)"
    rf"|\b(?:fix|solv|resolv)(?:e[sd])? (?:the|this|my|that) {_TROUBLE}"
    rf"|{_TROUBLE} (?:is gone|(?:goes|went) away|disappear)"
)
_DENIES_AN_ERROR = re.compile(r"(?i)\W*(?:there (?:is|was) |I get )?no (?:error|exception)")
_DENIES_SUCCESS = re.compile(
    rf"(?i){_NEGATED}(?:work|run|help|fix|solv|resolv|pass|train)|\bnon-?working"
)
_FAILS = re.compile(
    r"(?i)(?<![\w-])(?:fail\w*|br(?:eaks?|oke|oken)|crash\w*|errors?|throws?|raises?|bad|buggy"
    r"|segfaults?|hangs?|it stops(?= ?[.!]|$)"
    r"|wrong|regress\w+|happens|occurs|affected)(?![\w=-])|❌"
)
_WORKS = re.compile(
    r"(?i)(?<![\w-])(?:work(?:s|ed)|(?<!am )(?<!'m )working(?! (?:on|with|dir))"
    r"|(?:to|both|all|\d) work|fine|ok(?:ay)?"
    r"|good|(?<!ward )pass(?:es|ed|$)(?! (?:an?|the|to|in)\b)|can run"
    r"|(?:this|it) ran(?= on)"
    r"|succe\w+|(?:runs?|ran) (?:well|correctly|normally)|fix(?:e[sd])|(?:re)?solve[sd])"
    r"(?![\w-])|✅"
)
_WORKS_IN_ONE_MODE = re.compile(
    r"(?i)\b(?:works?|fine|ok)(?: \w+)? (?:on|in) (?:the )?(?:cpu|gpu|cuda|mps|eager)\b(?! ?\d)"
    r"|\b(?:forward|inference|evaluation|eager|cpu)(?: pass| mode)? (?:works|is fine)(?: fine)?"
)
""""Works on the CPU" says nothing about the release, or about the machine."""
_GOES_BACK = re.compile(r"(?i)\b(?:downgrad|revert|roll\w* back|rollback|returning to|back to)")

_JOINT = re.compile(
    r"(?i)(?=[,;] | (?:and|but|while|whereas|however|although|though)\b| \((?:was|previously|it)\b)"
)
_CONTRASTS = re.compile(r"(?i);| (?:but|while|whereas|however|although|though)\b| \(")
_DENIES = re.compile(r"(?i)\bnot\b|n't\b")
_WAS_BEFORE = re.compile(r"(?i)\(was\b|\bpreviously\b|\bused to (?:use|have|run)\b")
_MOVES = re.compile(r"(?i)\b(?:upgrad|updat|mov|switch|migrat|bump|went|going|chang)|->|→|=>")
_PACKAGE = r" ?(?:(?:py)?torch[ =]*)?(?:version )?v?$"
_TO = re.compile(rf"(?i)(?:\bto|->|→|=>){_PACKAGE}")
_FROM = re.compile(rf"(?i)\bfrom{_PACKAGE}")
_CURES = re.compile(
    r"(?i)\b(?:fix|solv|resolv|it works|works (?:now|again)|away|is gone|disappear)"
)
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
    joints = [joint.start() for joint in _JOINT.finditer(sentence)]
    cuts = sorted({0, len(sentence), *moves, *joints})
    clauses: list[Clause] = []
    for start, end in itertools.pairwise(cuts):
        text = sentence[start:end]
        named = [each for each in mentions if start <= each.position < end]
        part = Clause(text, moves.get(start) or result_in(text), named)
        if clauses and start not in moves and _goes_on(clauses[-1], part):
            last = clauses[-1]
            clauses[-1] = Clause(
                last.text + text, last.result or part.result, last.mentions + part.mentions
            )
        else:
            clauses.append(replace(part, result=part.result or _implied_result(text, clauses)))
    # A bare number counts only where something is said of it.
    for clause in clauses:
        if not clause.result:
            clause.mentions = list(filter(_is_plainly_torch, clause.mentions))
    return clauses


def result_in(words: str) -> WorksOrFails | None:
    """Returns what the words say: that something works, that it fails, or neither."""
    words = _WORKS_IN_ONE_MODE.sub("", words)
    if _DENIES_SUCCESS.search(words):
        return "fails"
    if _DENIES_TROUBLE.search(words):
        return "works"
    if _FAILS.search(words):
        return "fails"
    return "works" if _WORKS.search(words) or _GOES_BACK.search(words) else None


def denies_any_error(prose: str) -> bool:
    """As in "No exception, only another value". With a version, it is about that one alone."""
    sentences = re.split(r"(?<=[.!?])\s+|\n\n", prose)
    denials = (each for each in sentences if _DENIES_AN_ERROR.match(each))
    return any(not mentions_in(each, is_prose=True) for each in denials)


def _opposite(result: WorksOrFails) -> WorksOrFails:
    return "fails" if result == "works" else "works"


def _is_plainly_torch(mention: Mention) -> bool:
    return mention.form != Form.UNNAMED or mention.rest.startswith(("+cu", "+cpu"))


def _goes_on(clause: Clause, part: Clause) -> bool:
    """Whether the part continues the clause before it."""
    if _CONTRASTS.match(part.text):
        return False
    if clause.result and part.result and clause.result != part.result:
        return False
    if not clause.mentions or not part.mentions:
        return True
    names_torch_again = any(each.form < Form.CARRIED_OVER for each in part.mentions)
    return not clause.result and not names_torch_again


def _implied_result(text: str, before: list[Clause]) -> WorksOrFails | None:
    """Infers a result from the clauses before, as in "works on 1.8 and 1.9, but not on 1.10"."""
    last = before[-1].result if before else None
    if _WAS_BEFORE.search(text):
        return "works"
    if last and _DENIES.search(text):
        return _opposite(last)
    return None if _CONTRASTS.match(text) else last


def _moves(sentence: str, mentions: list[Mention]) -> dict[int, WorksOrFails]:
    """Reads a sentence such as "I upgraded from A to B".

    Returns where the words on each version begin, and whether that version works or fails.
    """
    goes_back = _GOES_BACK.search(sentence)
    arrivals = []
    departures = []
    for mention in mentions:
        if to_word := _word_before(mention, _TO, sentence):
            arrivals.append((mention, to_word))
        if from_word := _word_before(mention, _FROM, sentence):
            departures.append(from_word.start())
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
    if not departures and any(0 <= word.start() - end <= 1 for end in ends):
        departures = [0]  # "torch 1.9 -> 1.10" has no "from".
    left_behind = _opposite(result)
    if goes_back and not _is_new_trouble(outcome):
        left_behind = "fails"  # Even if going back did not help, the newer version still fails.
    return {word.start(): result} | dict.fromkeys(departures[:1], left_behind)


def _is_new_trouble(outcome: str) -> bool:
    return result_in(outcome) == "fails" and not _NO_CHANGE.search(outcome)


def _word_before(mention: Mention, word: re.Pattern[str], sentence: str) -> re.Match[str] | None:
    return word.search(sentence, max(mention.position - _REACH, 0), mention.position)
