"""What `triage` found."""

from dataclasses import dataclass, field

from matrix.engine.comparison.result import CompareResult
from matrix.engine.conditions import ConditionsUsed
from matrix.engine.fixing.result import Fix
from matrix.engine.known_changes import NamedChange
from matrix.results.redaction import Redactor
from matrix.tools.bisect.result import Transition
from matrix.tools.explain.command import ExplainResult


@dataclass(frozen=True)
class Reply:
    """The answer to one question."""

    sentences: list[str]
    """Markdown, in which all the user's text is quoted as code."""
    listing: str = ""
    language: str = ""
    details: str = ""
    """All that the tool would have printed."""
    is_answered: bool = True


@dataclass
class Triage:
    name: str
    redactor: Redactor
    """The tools' own results may hold the user's secrets, as a patch does."""
    replies: dict[str, Reply] = field(default_factory=dict)
    """By question."""
    reproduced: bool | None = None
    transitions: list[Transition] = field(default_factory=list)
    explained: ExplainResult = field(default_factory=lambda: ExplainResult([]))
    compared: CompareResult | None = None
    changes: dict[str, NamedChange] = field(default_factory=dict)
    """The known changes that any of the tools has named, by id."""
    fix: Fix | None = None
    script: str | None = None
    conditions: ConditionsUsed = field(default_factory=ConditionsUsed)
    is_interrupted: bool = False
    where_it_is: str = ""
    """A sentence that names the files that were written."""
