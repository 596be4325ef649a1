"""Cuts a text into passages, none of which is about two machines: each dump or list, and each clause of prose."""

import itertools
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from matrix.issues.environment.mentions import Form, Mention, are_alike, mentions_in

WorksOrFails = Literal["works", "fails"]

_NEGATED = r"(?:not|n't|no longer|never|cannot|stop(?:s|ped)?)(?: \w+){0,2}? "
_TROUBLE = r"(?:errors?|problems?|issues?|bugs?|crash\w*|fail\w*|exceptions?)"
_DENIES_TROUBLE = re.compile(
    rf"(?i)\b(?:no|without)(?: an| any| such| this)? {_TROUBLE}"
    rf"|(?:not|n't|never|cannot)(?: \w+){{0,2}}? (?:{_TROUBLE}|happen\w*|occur\w*|appear\w*|reproduc\w+|affected)"
    rf"|\b(?:fix|solv|resolv)(?:e[sd])? (?:the|this|my|that) {_TROUBLE}"
    rf"|{_TROUBLE} (?:is gone|(?:goes|went) away|disappear)"
)
_DENIES_SUCCESS = re.compile(
    rf"(?i){_NEGATED}(?:work|run|help|fix|solv|resolv|pass|train)|\bnon-?working"
)
_FAILS = re.compile(
    r"(?i)(?<![\w-])(?:fail\w*|br(?:eaks?|oke|oken)|crash\w*|errors?|throws?|raises?|bad|buggy|segfaults?|hangs?"
    r"|wrong|regress\w+|happens|occurs|affected)(?![\w=-])|❌"
)
_WORKS = re.compile(
    r"(?i)(?<![\w-])(?:work(?:s|ed)|(?<!am )(?<!'m )working(?! (?:on|with|dir))|(?:to|both|all|\d) work|fine|ok(?:ay)?"
    r"|good|(?<!ward )pass(?:es|ed|$)(?! (?:an?|the|to|in)\b)|can run"
    r"|succe\w+|(?:runs?|ran) (?:well|correctly|normally)|fix(?:e[sd])|(?:re)?solve[sd])"
    r"(?![\w-])|✅"
)
_WORKS_IN_ONE_MODE = re.compile(
    r"(?i)\b(?:works?|fine|ok)(?: \w+)? (?:on|in) (?:the )?(?:cpu|gpu|cuda|mps|eager)\b(?! ?\d)"
    r"|\b(?:forward|inference|evaluation|eager|cpu)(?: pass| mode)? (?:works|is fine)(?: fine)?"
)
"""That says nothing for the release, or for the machine."""
GOES_BACK = re.compile(r"(?i)\b(?:downgrad|revert|roll\w* back|rollback|returning to|back to)")


def result_in(words: str) -> WorksOrFails | None:
    words = _WORKS_IN_ONE_MODE.sub("", words)
    if _DENIES_SUCCESS.search(words):
        return "fails"
    if _DENIES_TROUBLE.search(words):
        return "works"
    if _FAILS.search(words):
        return "fails"
    return "works" if _WORKS.search(words) or GOES_BACK.search(words) else None


def opposite(result: WorksOrFails) -> WorksOrFails:
    return "fails" if result == "works" else "works"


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
    cuts = sorted(
        {0, len(sentence), *moves, *(joint.start() for joint in _JOINT.finditer(sentence))}
    )
    clauses: list[Clause] = []
    for start, end in itertools.pairwise(cuts):
        text = sentence[start:end]
        part = Clause(
            text,
            moves.get(start) or result_in(text),
            [m for m in mentions if start <= m.position < end],
        )
        if clauses and start not in moves and _goes_on(clauses[-1], part):
            last = clauses[-1]
            clauses[-1] = Clause(
                last.text + text, last.result or part.result, last.mentions + part.mentions
            )
        else:
            clauses.append(replace(part, result=part.result or _implied_result(text, clauses)))
    # A bare number counts only where something is said of it.
    for clause in clauses:
        clause.mentions = [
            each for each in clause.mentions if clause.result or _is_plainly_torch(each)
        ]
    return clauses


def _is_plainly_torch(mention: Mention) -> bool:
    return mention.form != Form.UNNAMED or mention.rest.startswith(("+cu", "+cpu"))


def _goes_on(clause: Clause, part: Clause) -> bool:
    if _CONTRASTS.match(part.text) or (
        clause.result and part.result and clause.result != part.result
    ):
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
    departures = [
        word.start() for each in mentions if (word := _word_before(each, _FROM, sentence))
    ]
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
    if not departures and any(
        0 <= word.start() - end <= 1 for end in ends
    ):  # "torch 1.9 -> 1.10" has no "from"
        departures = [0]
    # Going back in vain says nothing good of where one came from.
    left_behind: WorksOrFails = (
        "fails" if goes_back and not _is_new_trouble(outcome) else opposite(result)
    )
    return {word.start(): result} | dict.fromkeys(departures[:1], left_behind)


def _is_new_trouble(outcome: str) -> bool:
    return result_in(outcome) == "fails" and not _NO_CHANGE.search(outcome)


def _word_before(mention: Mention, word: re.Pattern[str], sentence: str) -> re.Match[str] | None:
    return word.search(sentence, max(mention.position - _REACH, 0), mention.position)


_FIELD = re.compile(
    r"\W{0,40}(?:\[\w+\] )?(?:[\w./-]+(?: [\w./()?-]+){0,5} *: +\S"
    r"|[\w.-]+(?:===?|=| +)v?\d\S*(?: +\S+){0,2}$|\w[\w-]*(?: [\w,-]+){0,2}  +\S)"
    r"|(?:FROM|RUN) |\W{0,4}(?:python3? -m )?(?:pip3?|conda) install "
)
_HEADING = re.compile(r"#+(?: (?!.*\d\.\d)|$)")
_ONCE_IN_A_DUMP = re.compile(
    r"(?i)\W{0,40}(sys\.platform|python(?: version)?|pytorch(?: version)?|OS|GPU) *(?::|  )"
)
_NO_SENTENCE = re.compile(
    r"\W*(?:Vulnerability|Flags:|Build settings:|\w+_\w+|[\w.-]+(?:===?|=|:? +)\d\S*$)"
)
_QUOTES_A_PROGRAM = re.compile(
    r"\b\w+(?:Error|Warning): |^\(\d\) In PyTorch|^Please (?:update|upgrade|install)"
)
_ELSEWHERE = re.compile(
    r"(?i)\b(?:another|other|old|older|previous|second|different|colleague's|friend's)"
    r" (?:machine|laptop|server|computer|pc|box|node|cluster|env|environment|setup|system|workstation)\b"
)
_NAMES_A_MACHINE = re.compile(
    r"(?i)\b(?:machine|laptop|server|desktop|workstation|cluster|colab|env(?:ironment)? \w\b)"
)
_SENTENCE_END = re.compile(r"(?<=[.!?]) +(?=\S)")
_LINES_THAT_A_LABEL_REACHES = 3


@dataclass(eq=False)
class Passage:
    lines: list[str]
    mentions: list[Mention]
    result: WorksOrFails | None = None
    is_list: bool = False
    is_elsewhere: bool = False
    """It speaks of "my other machine"."""
    is_quoted: bool = False
    """From an error or a warning, whose versions are seldom the reporter's."""
    follows: "Passage | None" = None
    """The passage whose machine it goes on about, since it names no torch itself."""
    keys: set[str] = field(default_factory=set)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @cached_property
    def is_a_dump(self) -> bool:
        """As opposed to a list that someone has typed."""
        return any(
            words in self.text
            for words in ("CUDA used to build", "sys.platform", "- architecture:")
        )


def passages_of(text: str) -> list[Passage]:
    cutter = _Cutter()
    for line in text.split("\n"):
        cutter.take(line)
    return cutter.passages


class _Cutter:
    def __init__(self) -> None:
        self.passages: list[Passage] = []
        self._list: Passage | None = None
        self._heading = Passage([], [])
        self._label: Passage | None = None
        """Words such as "The working machine:", which speak for the list below them."""
        self._lines_since_label = 0
        self._subject: Passage | None = None
        """The last in this paragraph that says which machine it is about."""

    def take(self, line: str) -> None:
        if not line:
            self._subject = None
        elif _HEADING.match(line):
            self._take_heading(line)
        elif _is_sentence(line) or not (self._list or _FIELD.match(line)):
            self._take_prose(line)
        else:
            self._take_field(line)

    def _take_heading(self, line: str) -> None:
        is_a_label = len(line.split()) <= 6 and not re.search(
            r"(?i)error|expected|good first", line
        )
        self._heading = Passage([line], [], result_in(line) if is_a_label else None)
        self._heading.is_elsewhere = bool(_ELSEWHERE.search(line))
        self._take_sentences(line)
        self._list = self._label = self._subject = None

    def _take_prose(self, line: str) -> None:
        self._list = None
        self._lines_since_label += 1
        if quotation := _QUOTES_A_PROGRAM.search(line):
            self._take_sentences(line[: quotation.start()])
            quoted = line[quotation.start() :]
            self.passages.append(
                Passage([quoted], mentions_in(quoted, is_prose=False), is_quoted=True)
            )
            return
        self._take_sentences(line)
        last = self.passages[-1]
        if last.result or last.is_elsewhere or last.mentions:
            self._label = None if line.endswith((".", "!", "?")) else last
            self._lines_since_label = 0

    def _take_sentences(self, line: str) -> None:
        for sentence in _SENTENCE_END.split(line):
            for clause in clauses_of(sentence):
                passage = Passage(
                    [clause.text.strip(",; ")],
                    clause.mentions,
                    clause.result or self._heading.result,
                )
                passage.is_elsewhere = self._heading.is_elsewhere or bool(
                    _ELSEWHERE.search(clause.text)
                )
                self._add_clause(passage)

    def _add_clause(self, passage: Passage) -> None:
        if (
            passage.mentions
            or passage.result
            or passage.is_elsewhere
            or _NAMES_A_MACHINE.search(passage.text)
        ):
            self._subject = passage
        else:
            passage.follows = self._subject
        self.passages.append(passage)

    def _take_field(self, line: str) -> None:
        mentions = mentions_in(line, is_prose=False)
        key = _ONCE_IN_A_DUMP.match(line)
        keys = {key[1].lower()} if key else set()
        if (
            self._list is None
            or keys & self._list.keys
            or _names_another_torch(self._list, mentions)
        ):
            self._list = self._new_list()
            self.passages.append(self._list)
        self._list.lines.append(line)
        self._list.mentions += mentions
        self._list.keys |= keys

    def _new_list(self) -> Passage:
        label = self._label if self._lines_since_label < _LINES_THAT_A_LABEL_REACHES else None
        self._label = None
        said = label if label and (label.result or label.is_elsewhere) else self._heading
        return Passage(
            [], [], said.result, is_list=True, is_elsewhere=said.is_elsewhere, follows=label
        )


def _is_sentence(line: str) -> bool:
    """Also a label. Either ends the list above it."""
    if _NO_SENTENCE.match(line):
        return False
    if result_in(line) or _ELSEWHERE.search(line) or _QUOTES_A_PROGRAM.search(line) or "->" in line:
        return True
    if _NAMES_A_MACHINE.search(line.partition(":")[0]):
        return True
    return not _FIELD.match(line) and not line.startswith("- ") and len(line.split()) >= 4


def _names_another_torch(passage: Passage, mentions: list[Mention]) -> bool:
    """In the same form, since one dump's pip and conda may well disagree."""
    earlier = {each.form: each.version for each in passage.mentions[-10:]} if mentions else {}
    return any(
        not are_alike(earlier.get(each.form, each.version), each.version) for each in mentions
    )
