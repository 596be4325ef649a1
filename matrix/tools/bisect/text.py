"""A bisection as Markdown, to paste into an issue, and as JSON."""

from collections.abc import Iterator
from typing import Any

from packaging.version import Version

from matrix.analysis.differences import comparable_output, warnings_of
from matrix.catalog.changes import PYTHON
from matrix.catalog.packages import package_title
from matrix.catalog.releases import known_release, known_releases
from matrix.engine.comparison.text import comparison_json, difference_blocks
from matrix.engine.ending import Ending
from matrix.engine.known_changes import suspects_for
from matrix.judge.signatures import raising_package
from matrix.report.text import code, fenced, printable
from matrix.request import Answer, Criterion
from matrix.results.record import Cell
from matrix.targets.requirements import COMPANIONS
from matrix.tools.bisect.result import Bisection, Measurement, Transition

_RELEASE_NOTES = "https://github.com/pytorch/pytorch/releases/tag/v"
_LONGEST_COMPARISON = 5000
_CELL_KEYS = {
    *("torch", "python", "cuda", "variant"),
    *("status", "signature", "label", "error", "stdout", "warnings", "steps", "stopped"),
}
_VERBS = {
    "pass": "passes",
    "crash": "crashes",
    "timeout": "runs out of time",
    "wrong": "gives a wrong result",
}


def render(found: Bisection) -> Answer:
    markdown = "\n\n".join(_blocks(found))
    data = {
        "transitions": [transition_json(transition) for transition in found.transitions],
        "statuses": found.statuses,
        "over": found.over,
        "untestable": found.untestable,
        "tried": found.tried,
        "untried": found.untried,
        "interrupted": found.interrupted,
        "conditions": found.conditions.model_dump(),
        "markdown": markdown,
    }
    return Answer(printable(markdown), _exit_code(found), data)


def transition_json(transition: Transition) -> dict[str, Any]:
    data: dict[str, Any] = {
        "before": _side_json(transition.before),
        "after": _side_json(transition.after),
        "untested": transition.untested,
        "blame": transition.axis.name if transition.blame == "torch" else transition.blame,
        "causes": transition.causes,
        "confirmed": transition.confirmed,
        "changes": [change.model_dump() for change in transition.changes],
    }
    if transition.comparison:
        data["differences"] = comparison_json(transition.comparison)["differences"]
    elif transition.measurement:
        data["ratio"] = transition.measurement.ratio
    return data


def summary(transition: Transition) -> str:
    """A few sentences in Markdown that answer "Which release changed it?"."""
    change = _what_changes(transition)
    if transition.causes:
        causes = " or ".join(transition.causes)
        return f"Not torch, but {causes}, which changes at the same step. {change}."
    if transition.axis.name != "torch":
        package = package_title(transition.axis.name)
        held = f"with torch held at {transition.after.torch}"
        return f"Not torch, but {package} {transition.after.side.name}. {change}, {held}."
    sentences = [f"{_release_or_interval(transition)}.", f"{change}."]
    if transition.blame == "unknown":
        sentences.append("Other packages changed at that step too, so it may not be torch.")
    return " ".join([*sentences, *_about_companions(transition)])


def verb_for(status: str) -> str:
    return _VERBS.get(status, "fails")


def _exit_code(found: Bisection) -> int:
    if found.interrupted:
        return 130
    return 0 if found.has_answer else 3


def _side_json(ending: Ending[Cell]) -> dict[str, Any]:
    return ending.seen.model_dump(include=_CELL_KEYS) | {
        "numpy": ending.packages.get("numpy"),
        "version": ending.side.name,
        "companions": _companions(ending),
    }


def _companions(ending: Ending[Cell]) -> dict[str, str]:
    return {name: version for name, version in ending.packages.items() if name in COMPANIONS}


def _what_changes(transition: Transition) -> str:
    before, after = transition.before.side.name, transition.after.side.name
    was, now = transition.before.seen.status, transition.after.seen.status
    if transition.comparison and transition.comparison.differences:
        return f"It computes otherwise on {after} than on {before}"
    if was == now:
        return f"It fails in another way on {after} than on {before}"
    return f"It {verb_for(was)} on {before}, and {verb_for(now)} on {after}"


def _release_or_interval(transition: Transition) -> str:
    first, last = Version(transition.before.side.name), Version(transition.after.side.name)
    between = [each.version for each in known_releases() if first < each.version < last]
    if not between:
        return str(last)
    span = between[0] if len(between) == 1 else f"{between[0]} to {between[-1]}"
    return f"{last} or earlier: {span} went untested"


def _about_companions(transition: Transition) -> Iterator[str]:
    """A package such as torchvision cannot be held while torch changes."""
    before, after = transition.before, transition.after
    raised = [each.seen.error for each in (before, after) if each.seen.error]
    # A traceback may only pass through it, on the way to a change in NumPy.
    is_anothers = any(each.package not in ("torch", *COMPANIONS) for each in suspects_for(after))
    errors = "" if is_anothers else str([(e.message, raising_package(e.traceback)) for e in raised])
    for name, version in _companions(after).items():
        step = f"{name} goes from {_companions(before).get(name)} to {version} at that step"
        if name in errors:
            step += f", and the error names it: the change is likely {name}'s"
        yield f"{step}."


def _blocks(found: Bisection) -> Iterator[str]:
    yield _heading(found) + found.conditions.scope
    if found.interrupted:
        yield "**Interrupted.** This is what it has so far. The same command goes on from here."
    for transition in found.transitions:
        yield from _transition(transition, found.by)
    if not found.transitions and not found.interrupted:
        yield from _without_a_transition(found)
    if found.tested:
        yield f"Tested: {', '.join(ending.side.name for ending in found.tested)}."
    for reason in dict.fromkeys(found.untestable.values()):
        names = [name for name, why in found.untestable.items() if why == reason]
        yield f"Could not test {', '.join(names)}: {code(reason)}"
    if found.untried:
        yield (
            f"Not tried: {', '.join(found.untried)}. "
            "A change that comes and goes among them would not show; `--all` tries every one."
        )
    yield from found.conditions.sentences()
    yield "To repeat this:"
    yield fenced(found.command)


def _heading(found: Bisection) -> str:
    heading = f"## Bisection of {code(found.case)} by {found.by}"
    if found.over != "torch":
        heading += f", over {package_title(found.over)}"
        if found.tested:
            heading += f", with torch held at {found.tested[0].seen.torch}"
    return heading


def _without_a_transition(found: Bisection) -> Iterator[str]:
    if not found.has_answer:
        yield "No answer: too few releases could be tested."
    elif found.measurements:
        yield from _all_measurements(found)
    else:
        oldest, newest = found.tested[0], found.tested[-1]
        yield (
            f"All {len(found.tested)} releases that were tested agree, "
            f"from {oldest.side.name} to {newest.side.name}."
        )
        yield from _evidence(newest, found.by)


def _all_measurements(found: Bisection) -> Iterator[str]:
    """Small steps may add up, and a long training is not compared to its end."""
    if found.by == "numbers":
        yield (
            "Between neighbours among the releases that were tested, compare finds no more than "
            "rounding."
        )
    else:
        yield (
            f"No release that was tested takes a quarter more {found.by} than the one tested "
            "before it."
        )
    for (before, after), measurement in found.measurements.items():
        comparison = measurement.comparison
        if comparison is None:
            yield f"From {before} to {after}: {measurement.text}."
        elif measurement.has_changed:
            yield f"Yet {after} differs from {before}, in steps that are each too small."
        elif comparison.bound:
            last = comparison.iterations
            yield f"{before} and {after} were compared only up to iteration {last}."


def _transition(transition: Transition, by: Criterion) -> Iterator[str]:
    after = transition.after
    yield _transition_heading(transition)
    yield _table(transition)
    if transition.untested and not transition.causes:
        untested = ", ".join(transition.untested)
        yield f"This is an interval: {untested} went untested, and may hold the change."
    yield from _evidence(transition.before, by)
    yield from _evidence(after, by)
    if transition.measurement:
        yield _measured(transition.measurement, by)
        yield _blame(transition)
    elif transition.confirmed:
        yield f"Both sides were run again, with the same result. {_blame(transition)}"
    else:
        yield "The two sides have not been run again yet."
    for change in transition.changes:
        yield change.text
    is_torchs = transition.axis.name == "torch" and not transition.causes
    if is_torchs and after.torch and known_release(after.torch):
        yield f"[Release notes of {after.side.name}]({_RELEASE_NOTES}{after.side.name})"


def _transition_heading(transition: Transition) -> str:
    axis, before, after = transition.axis, transition.before, transition.after
    if transition.causes:
        was, now = axis.surroundings(before), axis.surroundings(after)
        steps = [f"{package_title(name)} {was[name]} to {now[name]}" for name in transition.causes]
        heading = f"{' or '.join(steps)}, not {package_title(axis.name)}"
    elif axis.name == "torch":
        heading = f"{before.side.name} to {after.side.name}"
    else:
        heading = f"{package_title(axis.name)} {before.side.name} to {after.side.name}"
    if len(after.rows) > 1:
        heading += f", in {code(after.row)}"
    return f"### {heading}"


def _table(transition: Transition) -> str:
    first, second = _labels(transition)
    over = transition.axis.name
    rows = [_table_row(first, transition.before, over), _table_row(second, transition.after, over)]
    lines = [f"|{' | '.join(rows[0])} |", "|" + "---|" * len(rows[0])]
    lines += [f"| {' | '.join(row.values())} |" for row in rows]
    return "\n".join(lines)


def _labels(transition: Transition) -> tuple[str, str]:
    if transition.causes:
        return "Before", "After"
    was_good = transition.before.seen.status == "pass"
    is_good = transition.after.seen.status == "pass"
    if was_good and not is_good:
        return "Last good", "First bad"
    if is_good and not was_good:
        return "Last bad", "First good"
    return "Last before", "First after"


def _table_row(label: str, ending: Ending[Cell], over: str) -> dict[str, str]:
    cell = ending.seen
    row = {
        "": label,
        package_title(over): ending.side.name,
        "torch": ending.torch or ending.side.name,
    }
    if over == "torch":
        release = known_release(ending.torch or "0")
        row["Released"] = release.date if release and release.date else "-"
    row["Result"] = f"{cell.status} ({cell.label})" if cell.label else cell.status
    row["Python"] = cell.python or "-"
    row["NumPy"] = ending.packages.get("numpy", "-")
    row["CUDA build"] = cell.cuda or "-"
    return row


def _evidence(ending: Ending[Cell], by: Criterion) -> Iterator[str]:
    cell, name = ending.seen, ending.side.name
    if cell.status != "pass":
        yield f"On {name}: {code(cell.reason)}" if cell.reason else f"On {name}:"
        error = f"{cell.error.type}: {cell.error.message}" if cell.error else cell.signature
        yield fenced(error or "")
    elif by in ("output", "warning"):
        text = comparable_output(cell) if by == "output" else "\n".join(warnings_of(cell).values())
        if text:
            yield f"On {name} it gives this {by}:"
            yield fenced(text)
        else:
            yield f"On {name} it gives no {by}."


def _measured(measurement: Measurement, by: Criterion) -> str:
    if measurement.comparison:
        differences = "\n\n".join(difference_blocks(measurement.comparison))
        return fenced(differences, longest=_LONGEST_COMPARISON)
    text = f"Its {by} grows: {measurement.text}."
    if by == "time":
        text += " `torchmatrix compare` on these two names the calls that take it."
    return text


def _blame(transition: Transition) -> str:
    over = transition.axis.name
    searched = package_title(over)
    changed = " and ".join(map(package_title, transition.changed_surroundings))
    if not changed:
        same = [package_title(name) for name in (PYTHON, "numpy") if name != over]
        verb = "is" if len(same) == 1 else "are"
        return f"{' and '.join(same)} {verb} the same on both."
    if transition.control is None:
        return (
            f"{changed} changed at the same step and were not held equal, "
            f"so {searched} may not be the cause."
        )
    control = transition.control.ending
    held = " and ".join(
        f"{package_title(name)} {version}"
        for name, version in transition.axis.surroundings(control).items()
        if name in (PYTHON, "numpy", *transition.changed_surroundings)
    )
    causes = " or ".join(map(package_title, transition.causes))
    conclusions = {
        "torch": f"behaves as before, so the change is {searched}'s",
        "surroundings": (
            "behaves like the other release, "
            f"so **the change comes from {causes}, not from {searched}**"
        ),
        "unknown": "gives a third result, so the cause is open",
    }
    return (
        f"{changed} changed at the same step. "
        f"With {held}, {searched} {control.side.name} {conclusions[transition.blame]}."
    )
