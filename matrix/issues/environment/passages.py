"""Cuts a text into passages, each about one machine: a dump, a list, or a clause of prose."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from matrix.issues.environment.clauses import WorksOrFails, clauses_of, result_in
from matrix.issues.environment.mentions import Mention, are_alike, mentions_in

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
    r" (?:machine|laptop|server|computer|pc|box|node|cluster|env|environment|setup|system"
    r"|workstation)\b"
)
_NAMES_A_MACHINE = re.compile(
    r"(?i)\b(?:machine|laptop|server|desktop|workstation|cluster|colab|env(?:ironment)? \w\b)"
)
_SENTENCE_END = re.compile(r"(?<=[.!?]) +(?=\S)")
_LINES_THAT_A_LABEL_REACHES = 3
_WORDS_OF_A_DUMP = ("CUDA used to build", "sys.platform", "- architecture:")


@dataclass(eq=False)
class Passage:
    lines: list[str]
    mentions: list[Mention]
    result: WorksOrFails | None = None
    is_list: bool = False
    is_elsewhere: bool = False
    """Whether it speaks of "my other machine"."""
    is_quoted: bool = False
    """Whether it quotes an error or a warning, whose versions are seldom the reporter's."""
    follows: "Passage | None" = None
    """The earlier passage whose machine it describes, since it names no torch itself."""
    keys: set[str] = field(default_factory=set)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @cached_property
    def is_a_dump(self) -> bool:
        """Whether a program such as collect_env printed it, as opposed to someone typing it."""
        return any(words in self.text for words in _WORDS_OF_A_DUMP)


def passages_of(text: str) -> list[Passage]:
    cutter = _PassageCutter()
    for line in text.split("\n"):
        cutter.take(line)
    return cutter.passages


class _PassageCutter:
    """Takes a text line by line, and collects its passages."""

    def __init__(self) -> None:
        self.passages: list[Passage] = []
        self._list: Passage | None = None
        self._heading = Passage([], [])
        self._label: Passage | None = None
        """Words such as "The working machine:", which describe the list below them."""
        self._lines_since_label = 0
        self._subject: Passage | None = None
        """The last passage in this paragraph that says which machine it is about."""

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
        is_short = len(line.split()) <= 6
        is_a_label = is_short and not re.search(r"(?i)error|expected|good first", line)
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
            mentions = mentions_in(quoted, is_prose=False)
            self.passages.append(Passage([quoted], mentions, is_quoted=True))
            return
        self._take_sentences(line)
        last = self.passages[-1]
        if last.result or last.is_elsewhere or last.mentions:
            self._label = None if line.endswith((".", "!", "?")) else last
            self._lines_since_label = 0

    def _take_sentences(self, line: str) -> None:
        for sentence in _SENTENCE_END.split(line):
            for clause in clauses_of(sentence):
                result = clause.result or self._heading.result
                passage = Passage([clause.text.strip(",; ")], clause.mentions, result)
                if self._heading.is_elsewhere or _ELSEWHERE.search(clause.text):
                    passage.is_elsewhere = True
                self._add_clause(passage)

    def _add_clause(self, passage: Passage) -> None:
        names_a_machine = passage.is_elsewhere or _NAMES_A_MACHINE.search(passage.text)
        if passage.mentions or passage.result or names_a_machine:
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
        said = self._heading
        if label and (label.result or label.is_elsewhere):
            said = label
        return Passage(
            [], [], said.result, is_list=True, is_elsewhere=said.is_elsewhere, follows=label
        )


def _is_sentence(line: str) -> bool:
    """Whether the line is a sentence or a label, either of which ends the list above it."""
    if _NO_SENTENCE.match(line):
        return False
    if result_in(line) or _ELSEWHERE.search(line) or _QUOTES_A_PROGRAM.search(line) or "->" in line:
        return True
    if _NAMES_A_MACHINE.search(line.partition(":")[0]):
        return True
    return not _FIELD.match(line) and not line.startswith("- ") and len(line.split()) >= 4


def _names_another_torch(passage: Passage, mentions: list[Mention]) -> bool:
    """Whether the list already has another torch in the same form.

    Different forms do not count, since one dump's pip and conda may well disagree.
    """
    earlier = {each.form: each.version for each in passage.mentions[-10:]}
    return any(
        not are_alike(earlier.get(each.form, each.version), each.version) for each in mentions
    )
