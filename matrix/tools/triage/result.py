"""What `triage` found."""

from dataclasses import dataclass, field

from matrix.catalog.changes import Change
from matrix.engine.comparison.result import CompareResult
from matrix.engine.conditions import ConditionsUsed
from matrix.engine.fixing.result import Fix
from matrix.engine.known_changes import NamedChange
from matrix.results.redaction import Redactor
from matrix.tools.bisect.result import Transition
from matrix.tools.explain.command import ExplainResult

QUESTIONS = REPRODUCES, NEWEST, RELEASE, LINE, FIX, SCRIPT = (
    "Does it reproduce?",
    "Does the newest release have the problem?",
    "Which release changed it?",
    "Which line is at fault?",
    "Is there a fix?",
    "What is the smallest script that shows it?",
)


@dataclass(frozen=True)
class Listing:
    text: str
    language: str
    introduction: str = ""


@dataclass(frozen=True)
class Reply:
    """The answer to one question."""

    sentences: list[str]
    """Markdown, in which all the user's text is quoted as code."""
    listings: list[Listing] = field(default_factory=list)
    details: str = ""
    """All that the tool would have printed."""
    is_answered: bool = True


@dataclass(frozen=True)
class FaultyLine:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Cause:
    package: str
    first_bad: str
    change: Change | None
    ran: bool
    """Whether runs of the reporter's own code have shown it."""
    last_good: str | None = None
    """Is set only where versions between this one and `first_bad` went untested."""


@dataclass
class Triage:
    name: str
    redactor: Redactor
    """The tools' own results may hold the user's secrets, as a patch does."""
    lead: list[str] = field(default_factory=list)
    """What broke it, and what to do."""
    replies: dict[str, Reply] = field(default_factory=dict)
    """By question."""
    has_run: bool = False
    is_from_the_text: bool = False
    """Whether all but the first two answers come from the report's error."""
    reproduced: bool | None = None
    newest: bool | None = None
    cause: Cause | None = None
    place: FaultyLine | None = None
    transitions: list[Transition] = field(default_factory=list)
    explained: ExplainResult = field(default_factory=lambda: ExplainResult([]))
    compared: CompareResult | None = None
    changes: dict[str, NamedChange] = field(default_factory=dict)
    """The known changes that any of the tools has named, by id."""
    case: str | None = None
    """The bundled case with the same fault."""
    fix: Fix | None = None
    script: str | None = None
    conditions: ConditionsUsed = field(default_factory=ConditionsUsed)
    is_interrupted: bool = False
    where_it_is: str = ""
    """A sentence that names the files that were written."""

    def answers(self) -> list[tuple[str, Reply]]:
        return [(each, self.replies[each]) for each in QUESTIONS if each in self.replies]
