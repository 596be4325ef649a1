"""What a comparison found."""

from typing import Literal

from pydantic import BaseModel, computed_field

from matrix.engine.conditions import ConditionsUsed
from matrix.engine.known_changes import NamedChange

ComparisonVerdict = Literal["same", "rounding", "random", "differs", "unknown"]
Phase = Literal["forward", "backward", "step"]
PASSES = "it passes"
"""In a difference of endings, this stands for the side that does not fail."""
SLOWER = 1.25
"""A time or an amount of memory counts as grown from this ratio on."""
_LEAST_ADDED_SECONDS = 0.1


class UserLine(BaseModel):
    file: str | None = None
    line: int | None = None
    function: str = ""
    source: str = ""


class CallSite(UserLine):
    operation: str = ""
    callers: list[UserLine] = []
    """The nearest caller comes first."""
    module: str = ""
    parameter: str = ""
    phase: Phase = "forward"
    iteration: int = 0


class Contrast(CallSite):
    what: str = "values"
    reference: str = ""
    other: str = ""
    """What each side has there."""
    error: float | None = None
    """The error as a share of the result's size."""
    tolerance: float = 0.0


class Difference(Contrast):
    kind: Literal["behaviour", "random"]
    count: int = 1
    """How often it was seen at this line."""
    causes: list[tuple[str, str, str]] = []
    """What else differs there: its name, and what each side has."""
    drawn: str = ""
    """For a loader: `order` for the order of its samples, or `numpy` for its workers' draws."""
    is_input: bool = False
    """The difference is in an argument of the call, which came from outside torch."""
    is_unrepeatable: bool = False
    """It also differs between two runs of the reference."""
    is_tail: bool = False
    """It came after the other side's last call."""
    summary: str = ""
    """A sentence, for a difference that only the free runs show."""
    saved_in: str = ""
    """The file that holds it."""

    @property
    def key(self) -> tuple[object, ...]:
        return (self.file, self.line, self.operation, self.phase)


class ErrorPoint(BaseModel):
    """The largest error in one stretch of the run."""

    at: float
    """How far into the run it is, from 0 to 1."""
    kind: Literal["rounding", "random", "behaviour"]
    error: float
    iteration: int


class SlowerCalls(CallSite):
    calls: int
    reference: float
    other: float


class Time(BaseModel):
    """Seconds inside the compared calls, in one watched run of each side."""

    reference: float = 0.0
    other: float = 0.0
    slower: list[SlowerCalls] = []
    changes: list[NamedChange] = []
    """The known changes that make those calls slower."""

    @property
    def has_grown(self) -> bool:
        return self.other >= max(SLOWER * self.reference, self.reference + _LEAST_ADDED_SECONDS)


class Summary(BaseModel):
    """What one side's instrument hands back."""

    calls: int = 0
    iteration: int = 0
    bound: Literal["calls", "disk"] | None = None
    gaps: list[str] = []
    doubts: list[str] = []
    opaque: list[str] = []
    seeded: list[str] = []
    compared: int = 0
    unmatched: int = 0
    gradient_errors: dict[str, float] = {}
    """By parameter, the largest error that went beyond the tolerance."""
    has_consequences: bool = False
    """Whether numbers have differed because of a difference before them."""
    differences: list[Difference] = []
    rounding: Contrast | None = None
    points: list[ErrorPoint] = []
    time: Time = Time()


def joined(summaries: list[Summary]) -> Summary:
    """Makes one of the ranks' summaries. A difference that several have is listed once."""
    if len(summaries) == 1:
        return summaries[0]
    differences: dict[object, Difference] = {}
    for summary in summaries:
        for each in summary.differences:
            differences.setdefault((each.key, each.what, each.kind), each)
    roundings = [each.rounding for each in summaries if each.rounding]
    busiest = max(summaries, key=lambda each: each.compared)

    def distinct(name: str) -> list[str]:
        return list(dict.fromkeys(text for each in summaries for text in getattr(each, name)))

    return Summary(
        calls=busiest.calls,
        iteration=max(each.iteration for each in summaries),
        bound=next((each.bound for each in summaries if each.bound), None),
        gaps=distinct("gaps"),
        doubts=distinct("doubts"),
        opaque=distinct("opaque"),
        seeded=distinct("seeded"),
        compared=sum(each.compared for each in summaries),
        unmatched=sum(each.unmatched for each in summaries),
        gradient_errors={
            name: max(each.gradient_errors.get(name, 0.0) for each in summaries)
            for summary in summaries
            for name in summary.gradient_errors
        },
        has_consequences=any(each.has_consequences for each in summaries),
        differences=sorted(differences.values(), key=lambda each: each.iteration),
        rounding=max(roundings, key=lambda each: each.error or 0, default=None),
        points=sorted((point for each in summaries for point in each.points), key=lambda p: p.at),
        time=busiest.time,
    )


class FreeRuns(BaseModel):
    """What is reported of two free runs that end alike."""

    steps: int
    is_exact: bool
    error: float
    """The largest distance, as a share of the tensor's or number's size."""
    summary: str


class CompareResult(BaseModel):
    reference: str
    other: str
    """The names of the sides."""
    unit: Literal["calls", "parameter updates"] = "calls"
    compared: int = 0
    unmatched: int = 0
    iterations: int = 0
    differences: list[Difference] = []
    changes: list[NamedChange] = []
    """The known changes behind the differences."""
    surveyed: list[str] = []
    """A sentence for each difference of their kind that only the survey knows."""
    rounding: Contrast | None = None
    """The largest error that rounding explains."""
    free_runs: FreeRuns | None = None
    """Without this second witness there is no all-clear."""
    printed: list[tuple[str, str]] = []
    """The first lines that the sides print differently."""
    has_trained_alike: bool = False
    """One side crashes, but only after a training that has ended alike."""
    bound: str | None = None
    """Where it stopped before the end."""
    doubts: list[str] = []
    """Other reasons why a difference could have gone unseen."""
    notes: list[str] = []
    time: Time = Time()
    points: list[ErrorPoint] = []
    losses: tuple[list[float], list[float]] = ([], [])
    """What went backward in each side's free run, if two versions ran on two releases."""
    conditions: ConditionsUsed = ConditionsUsed()

    @property
    def changes_of_behaviour(self) -> list[Difference]:
        return [each for each in self.differences if each.kind == "behaviour"]

    def forget_the_lock_step(self) -> None:
        self.differences = []
        self.points = []
        self.rounding = None
        self.compared = 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def verdict(self) -> ComparisonVerdict:
        if self.changes_of_behaviour:
            return "differs"
        if self.bound or self.doubts or self.free_runs is None:
            return "unknown"
        if self.differences:
            return "random"
        if self.free_runs.is_exact and not self.rounding:
            return "same"
        return "rounding"
