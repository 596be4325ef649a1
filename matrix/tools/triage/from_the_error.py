"""Answers from a report's error and frames, where its code was not run or did not show it."""

from dataclasses import dataclass, field

from matrix.catalog.changes import TORCH, Change, as_script
from matrix.catalog.missing import Lack
from matrix.catalog.packages import modules_of
from matrix.catalog.releases import known_releases
from matrix.engine.diagnosis import Diagnosis, SimilarCase
from matrix.engine.fixing.result import Fix
from matrix.engine.known_changes import named
from matrix.issues.frames import Frame, frame_at_fault
from matrix.judge.signatures import IN_PLACE
from matrix.report.text import code
from matrix.source.writes import SuspectWrite
from matrix.targets.patch import Files, Location, Patch
from matrix.targets.requirements import COMPANIONS
from matrix.tools.triage.bug_report import BugReport, KnownError
from matrix.tools.triage.result import (
    FIX,
    LINE,
    RELEASE,
    SCRIPT,
    Cause,
    FaultyLine,
    Listing,
    Reply,
    Triage,
)
from matrix.tools.triage.unproved import edited_fragment, edited_line, edits_for, writes_that_fit
from matrix.tools.triage.wording import first_sentence, shortened, title_of, version_of

_MOST_WRITES = 10
_NOT_PROVED = "It was not run, and is not proved."


@dataclass
class _Lines:
    """Where the fault may be."""

    frame: Frame | None = None
    """The innermost one that is not the changed package's own."""
    is_of_the_forward: bool = False
    caller: Frame | None = None
    """The reporter's own frame, if `frame` is a library's."""
    edited: list[tuple[Location, int]] = field(default_factory=list)
    """The places in the project or the report's code that the change's rules match."""
    writes: list[tuple[Location, SuspectWrite]] = field(default_factory=list)
    place: FaultyLine | None = None
    """Is set only if one line is known to be at fault."""
    patch: Patch | None = None
    fragment: str = ""
    """The report's own code, as the change's rules have edited it."""


def answer_from_the_error(found: Triage, report: BugReport) -> None:
    """Fills in the lead, and all but the first two questions."""
    known = report.error
    assert known
    diagnosis = known.diagnosis
    lines = _find_the_lines(report, known)
    found.place = lines.place
    found.changes = {each.id: each for each in named(diagnosis.fitting)}
    found.case = diagnosis.case.name if diagnosis.case else None
    found.is_from_the_text = True
    if diagnosis.likely and known.is_the_first and (change := diagnosis.change):
        found.cause = Cause(change.package, version_of(change), change, ran=False)
    if lines.patch:
        found.fix = Fix("unknown", "it was not run.", lines.patch)
    if diagnosis.fitting or not found.has_run:
        found.lead = _lead(known, lines)
    found.replies[RELEASE] = _release(known, report)
    found.replies[LINE] = _line(known, lines, report)
    found.replies[FIX] = _fix(diagnosis, lines)
    if diagnosis.change:
        found.replies[SCRIPT] = _example(diagnosis.change)
    elif diagnosis.lacks and not diagnosis.fitting:
        _answer_from_the_survey(found, diagnosis.lacks, report.failing_versions.get(TORCH))


def _answer_from_the_survey(found: Triage, lacks: list[Lack], failing: str | None) -> None:
    """The error names what torch lacks, and the catalogue has no entry for that."""
    fitting = [each for each in lacks if each.may_explain(failing)]
    dates = " ".join(each.sentence for each in fitting or lacks)
    if not fitting:
        advice = f"The report's {failing} has it too, so check which torch the code really imports."
    elif len(fitting) > 1:
        advice = "The error does not say which of these is meant."
    else:
        start = "Use" if fitting[0].is_sure else "If that is meant, use"
        advice = (
            f"{start} such a release, or do without it. See `torchmatrix api {fitting[0].name}`."
        )
        found.replies[FIX] = Reply([advice])
        presence = fitting[0].presence
        is_too_old = failing and presence.came_after(failing)
        if presence.last and fitting[0].is_sure and not is_too_old:
            first_bad = presence.surveyed[presence.surveyed.index(presence.last) + 1]
            found.cause = Cause(TORCH, f"{first_bad}.0", None, ran=False)
    found.lead = [dates, advice]


def _find_the_lines(report: BugReport, known: KnownError) -> _Lines:
    change = known.diagnosis.change
    is_in_place = IN_PLACE in known.error.message
    is_of_the_forward = is_in_place and bool(known.trace.forward)
    frames = known.trace.forward if is_of_the_forward else known.trace.frames
    frame = frame_at_fault(frames, modules_of(change.package) if change else ())
    lines = _Lines(frame, is_of_the_forward)
    mapped = report.in_the_project(frame) if frame else None
    if frame and frame.package and not mapped:
        lines.caller = next((each for each in reversed(frames) if not each.package), None)
    files = report.project

    if is_in_place:
        lines.writes = writes_that_fit(files, known.error.message) if files else []
        if len(lines.writes) == 1:
            _take_the_only_write(lines, files)
        return lines
    if files and change:
        patch, lines.edited = edits_for(files, change, mapped)
        lines.patch = patch if lines.edited else None
    elif change and report.issue and not frame:
        _look_in_the_fragment(lines, report, change)
    if mapped or (not frame and len(lines.edited) == 1):
        location, line = mapped or lines.edited[0]
        lines.place = FaultyLine(location.name, line)
    elif frame:
        lines.place = FaultyLine(frame.short_file, frame.line)
    return lines


def _look_in_the_fragment(lines: _Lines, report: BugReport, change: Change) -> None:
    assert report.issue
    lines.fragment, numbers = edited_fragment(report.issue.code, change)
    lines.edited = [(Location(report.path.name), number) for number in numbers]


def _take_the_only_write(lines: _Lines, files: Files | None) -> None:
    ((location, write),) = lines.writes
    file = files.read(location) if files else None
    lines.place = FaultyLine(location.name, write.line)
    if files and file and write.edited:
        lines.patch = Patch(files).plus(location, file.with_code(write.edited))


def _lead(known: KnownError, lines: _Lines) -> list[str]:
    diagnosis = known.diagnosis
    subject = "The error" if known.is_the_first else "The main error is no known one, but another"
    if not diagnosis.fitting and diagnosis.package:
        over = "" if diagnosis.package in (TORCH, *COMPANIONS) else f" --over {diagnosis.package}"
        return [
            f"The installed {code(diagnosis.package)} lacks a name that the code asks it for, and "
            "no known change says which of its versions have that.",
            f"Run the code with {code(f'torchmatrix bisect{over}')} to see.",
        ]
    if not diagnosis.fitting:
        return [
            "No change in the catalogue fits this error, though a release may be behind it.",
            "To find out, give `triage` the code too, with `--project`.",
        ]
    change = diagnosis.change
    if change is None:
        releases = " and ".join(map(title_of, diagnosis.fitting))
        return [
            f"{subject} may come from the changes in {releases}, and its text cannot tell which.",
            first_sentence(diagnosis.fitting[-1].remedy),
        ]
    verb = "matches" if diagnosis.likely else "has several causes, of which one is"
    if change in diagnosis.ruled_out:
        verb = "does not fit the reported versions, but otherwise resembles"
    at = f" at {code(str(lines.place))}" if lines.place and not lines.writes else ""
    cause = f"{subject}{at} {verb} a change in {title_of(change)}: {first_sentence(change.summary)}"
    return [cause, first_sentence(change.remedy)]


def _release(known: KnownError, report: BugReport) -> Reply:
    diagnosis = known.diagnosis
    sentences = [f"This goes by {code(shortened(str(known.error)))}, at line {known.error.line}."]
    if others := [each for each in report.errors if each.type != known.error.type]:
        sentences.append(f"The report also shows {code(shortened(str(others[0])))}.")
    for change, shown in zip(diagnosis.fitting, named(diagnosis.fitting), strict=True):
        if diagnosis.likely:
            sentences.append(f"It matches {shown.title}. {change.summary}")
        else:
            sentences.append(f"It may come from {shown.title}. {change.summary}")
        sentences.append(_last_without(change))
    sentences += [each.sentence for each in diagnosis.lacks]
    if len(diagnosis.fitting) > 1:
        sentences.append(_how_to_tell_apart(diagnosis.fitting))
    elif diagnosis.possible and diagnosis.change not in diagnosis.ruled_out:
        sentences.append("Other faults give this error too. A run on that version would tell.")
    for change in diagnosis.ruled_out:
        sentences.append(
            f"`{change.id}` gives such an error from {title_of(change)} on, which does not fit "
            f"the versions that were read from the report: {_versions_read(report, change)}."
        )
    is_answered = bool(diagnosis.fitting or diagnosis.lacks)
    if not is_answered:
        sentences.append("No change in the catalogue fits it.")
    return Reply(sentences, is_answered=is_answered)


def _versions_read(report: BugReport, change: Change) -> str:
    failing, good = report.failing_versions.get(change.package), report.reported.known_good
    parts = [f"{failing} fails"] if failing else []
    if change.package == TORCH and good:
        parts.append(f"{good} works")
    return " and ".join(parts)


def _last_without(change: Change) -> str:
    earlier = [each.version for each in known_releases() if not change.is_in(str(each.version))]
    if change.package == TORCH and earlier:
        working = [each for each in earlier if change.outcome_on(str(each)).prints is not None]
        return f"The last release before it on which such code runs is {working[-1]}."
    return f"The versions without it are {code(f'{change.package}<{change.release}')}."


def _how_to_tell_apart(changes: list[Change]) -> str:
    first, *_, last = changes
    if first.package != last.package or first.release == last.release:
        return "`torchmatrix triage --project` on the code itself would tell them apart."
    return (
        f"To tell them apart, run the code on {title_of(first)}: if it passes there, the cause is "
        f"not `{first.id}`."
    )


def _line(known: KnownError, lines: _Lines, report: BugReport) -> Reply:
    frame = lines.frame
    sentences = []
    if frame:
        mapped = report.in_the_project(frame)
        place = (
            FaultyLine(mapped[0].name, mapped[1])
            if mapped
            else FaultyLine(frame.short_file, frame.line)
        )
        at = ", ".join(code(each) for each in (str(place), frame.source) if each)
        if lines.is_of_the_forward:
            sentences.append(f"By the forward trace, the tensor was saved at {at}.")
            sentences.append("The write at fault comes after that.")
        elif IN_PLACE in known.error.message:
            sentences.append(f"The traceback shows only the backward, at {at}, and not the write.")
        else:
            sentences.append(f"By the traceback, {at}.")
        if frame.package and not mapped:
            sentences.append(f"That is in the installed package {code(frame.package)}.")
        if report.project and not mapped and not frame.package:
            sentences.append("The project has no such line.")
    if caller := lines.caller:
        sentences.append(f"It is reached from {code(f'{caller.file}:{caller.line}')}.")
    if lines.writes:
        listed = [
            f"{code(f'{at.name}:{each.line}')}, {code(each.source)}" for at, each in lines.writes
        ]
        sentences.append(f"By their text, these writes fit: {'; '.join(listed[:_MOST_WRITES])}.")
        if len(listed) > _MOST_WRITES:
            sentences.append(f"So do {len(listed) - _MOST_WRITES} more.")
    elif IN_PLACE in known.error.message:
        sentences.append("`torchmatrix explain` finds the write, if it can run the code.")
    elif lines.edited and not frame:
        listed = [code(f"{at.name}:{line}") for at, line in lines.edited[:_MOST_WRITES]]
        sentences.append(f"The code meets that change at {', '.join(listed)}.")
    sentences = sentences or ["It cannot tell: the report shows no frame of the reporter's code."]
    # A line alone does not say what broke it.
    is_answered = bool(known.diagnosis.fitting and lines.place) or bool(lines.writes)
    return Reply(sentences, is_answered=is_answered)


def _fix(diagnosis: Diagnosis, lines: _Lines) -> Reply:
    change = diagnosis.change
    sentences = [each.remedy for each in diagnosis.fitting]
    if len(sentences) > 1:
        sentences = [f"For `{each.id}`: {each.remedy}" for each in diagnosis.fitting]
    listings = []
    if lines.patch:
        listings.append(Listing(lines.patch.diff(), "diff", f"This is the patch. {_NOT_PROVED}"))
    elif lines.fragment:
        introduction = f"This is what the change's rule makes of the report's code. {_NOT_PROVED}"
        listings.append(Listing(lines.fragment, "python", introduction))
    elif change and lines.frame:
        listings += line_as_edited(lines.frame, change)
    if change and lines.frame and lines.frame.package and not lines.patch:
        sentences.append(f"A later version of {code(lines.frame.package)} may have mended it.")
    if diagnosis.case:
        listings.append(_fix_of_the_case(diagnosis.case))
    if not sentences and not listings:
        return Reply(["It knows none for this error."], is_answered=False)
    return Reply(sentences, listings)


def line_as_edited(frame: Frame, change: Change) -> list[Listing]:
    edited = edited_line(frame.source, change)
    introduction = f"This is what the change's rule makes of that line. {_NOT_PROVED}"
    return [Listing(edited, "python", introduction)] if edited else []


def _fix_of_the_case(case: SimilarCase) -> Listing:
    likeness = "the same tensor in its error" if case.has_the_tensor else "a fault of that kind"
    introduction = (
        f"The bundled case `{case.name}`, from {case.report}, has {likeness}: {case.title}. "
        f"Its fix {case.fix[0].lower()}{case.fix[1:]} `torchmatrix run {case.name}` runs both."
    )
    return Listing(case.code, "python", introduction)


def _example(change: Change) -> Reply:
    sentence = (
        "None was made from the reporter's code. This is the catalogue's own example of the "
        f"change, which `torchmatrix run {change.id}` runs."
    )
    return Reply([sentence], [Listing(as_script(change.code), "python")], is_answered=False)
