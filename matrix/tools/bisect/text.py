"""A bisection as Markdown, to paste into an issue, and as JSON."""

from collections.abc import Iterator
from typing import Any

from matrix.analysis.differences import comparable_output, warnings_of
from matrix.catalog.releases import known_release
from matrix.plan.package_options import PYTHON
from matrix.report.text import code, fenced
from matrix.request import Criterion
from matrix.targets.requirements import COMPANIONS
from matrix.tools.bisect.result import Bisection, Measurement, Probe, Transition
from matrix.tools.compare.text import comparison_json, difference_blocks

_RELEASE_NOTES = "https://github.com/pytorch/pytorch/releases/tag/v"
_LONGEST_COMPARISON = 5000


def bisection_json(found: Bisection) -> dict[str, Any]:
    transitions = []
    for transition in found.transitions:
        sides = {"before": _side(transition.before), "after": _side(transition.after)}
        details = transition.model_dump(
            include={"untested", "blame", "causes", "confirmed", "changes"}
        )
        if transition.blame == "torch":
            details["blame"] = found.over
        measurement = transition.measurement
        if measurement and measurement.comparison:
            details["differences"] = comparison_json(measurement.comparison)["differences"]
        elif measurement:
            details["ratio"] = measurement.ratio
        transitions.append(sides | details)
    rest = found.model_dump(include={"over", "tried", "untried", "untestable", "interrupted"})
    return {
        "transitions": transitions,
        "statuses": {probe.name: probe.cell.status for probe in found.tested},
        **rest,
    }


def _side(probe: Probe) -> dict[str, Any]:
    keys = {
        "torch",
        "variant",
        "status",
        "signature",
        "label",
        "error",
        "stdout",
        "warnings",
        "python",
        "cuda",
    }
    return probe.cell.model_dump(include=keys) | {
        "numpy": probe.environment.packages.get("numpy"),
        "version": probe.name,
        "companions": {
            name: version
            for name, version in probe.environment.packages.items()
            if name in COMPANIONS
        },
    }


def bisection_markdown(found: Bisection, case: str, command: str) -> str:
    blocks = [f"## Bisection of {code(case)} by {found.by}"]
    if found.over != "torch":
        held = "".join(f", with torch held at {probe.cell.torch}" for probe in found.tested[:1])
        blocks[0] += f", over {_title(found.over)}{held}"
    if found.interrupted:
        blocks.append(
            "**Interrupted.** This is what it has so far. The same command goes on from here."
        )
    for transition in found.transitions:
        blocks += _transition(transition, found.by, found.over)
    if not found.has_answer and not found.interrupted:
        blocks += ["No answer: too few releases could be tested."]
    elif not found.transitions and not found.interrupted and found.measurements:
        blocks += _without_a_step(found)
    elif not found.transitions and not found.interrupted:
        span = f"All {len(found.tested)} releases that were tested agree"
        blocks += [f"{span}, from {found.tested[0].name} to {found.tested[-1].name}."]
        blocks += _evidence(found.tested[-1], found.by)
    blocks += (
        [f"Tested: {', '.join(probe.name for probe in found.tested)}."] if found.tested else []
    )
    for reason in dict.fromkeys(found.untestable.values()):
        names = [name for name, why in found.untestable.items() if why == reason]
        blocks += [f"Could not test {', '.join(names)}: {code(reason)}"]
    if found.untried:
        hiding = "A change that comes and goes among them would not show; `--all` tries every one."
        blocks += [f"Not tried: {', '.join(found.untried)}. {hiding}"]
    return "\n\n".join([*blocks, "To repeat this:", fenced(command)])


def _transition(transition: Transition, by: Criterion, over: str) -> Iterator[str]:
    before, after = transition.before, transition.after
    was_good, is_good = before.cell.status == "pass", after.cell.status == "pass"
    labels = {(True, False): ("Last good", "First bad"), (False, True): ("Last bad", "First good")}
    first, second = labels.get((was_good, is_good), ("Last before", "First after"))
    test = f", in {code(after.cell.variant)}" if len(after.cells) > 1 else ""
    if transition.causes:
        steps = [
            f"{_title(name)} {before.surroundings[name]} to {after.surroundings[name]}"
            for name in transition.causes
        ]
        yield f"### {' or '.join(steps)}, not {_title(over)}{test}"
        first, second = "Before", "After"
    else:
        yield f"### {'' if over == 'torch' else f'{_title(over)} '}{before.name} to {after.name}{test}"
    yield _table([(first, before), (second, after)], over)
    if transition.untested and not transition.causes:
        yield f"This is an interval: {', '.join(transition.untested)} went untested, and may hold the change."
    for probe in (before, after):
        yield from _evidence(probe, by)
    if transition.measurement:
        yield from _measured(transition.measurement, by)
        yield _blame(transition, over)
    elif transition.confirmed:
        yield f"Both sides were run again, with the same result. {_blame(transition, over)}"
    else:
        yield "The two sides have not been run again yet."
    yield from (change.text for change in transition.changes)
    if (
        over == "torch"
        and not transition.causes
        and after.cell.torch
        and known_release(after.cell.torch)
    ):
        yield f"[Release notes of {after.name}]({_RELEASE_NOTES}{after.name})"


def _measured(measurement: Measurement, by: Criterion) -> Iterator[str]:
    if measurement.comparison:
        yield fenced(
            "\n\n".join(difference_blocks(measurement.comparison)), longest=_LONGEST_COMPARISON
        )
    else:
        hint = (
            " `torchmatrix compare` on these two names the calls that take it."
            if by == "time"
            else ""
        )
        yield f"Its {by} grows: {measurement.text}.{hint}"


def _without_a_step(found: Bisection) -> Iterator[str]:
    """Small steps may add up, and a long training is not compared to its end."""
    if found.by == "numbers":
        yield "Between neighbours among the releases that were tested, compare finds no more than rounding."
    else:
        yield f"No release that was tested takes a quarter more {found.by} than the one tested before it."
    for (before, after), measurement in found.measurements.items():
        comparison = measurement.comparison
        if comparison is None:
            yield f"From {before} to {after}: {measurement.text}."
        elif measurement.has_changed:
            yield f"Yet {after} differs from {before}, in steps that are each too small."
        elif comparison.bound:
            yield f"{before} and {after} were compared only up to iteration {comparison.iterations}."


def _table(sides: list[tuple[str, Probe]], over: str) -> str:
    rows = []
    for label, probe in sides:
        cell, release = probe.cell, known_release(probe.cell.torch or "0")
        row = {"": label, _title(over): probe.name, "torch": cell.torch or probe.name}
        if over == "torch":
            row["Released"] = release.date if release and release.date else "-"
        row["Result"] = f"{cell.status} ({cell.label})" if cell.label else cell.status
        row["Python"] = cell.python or "-"
        row["NumPy"] = probe.environment.packages.get("numpy", "-")
        row["CUDA build"] = cell.cuda or "-"
        rows.append(row)
    heading = [f"|{' | '.join(rows[0])} |", f"|{'---|' * len(rows[0])}"]
    return "\n".join([*heading, *(f"| {' | '.join(row.values())} |" for row in rows)])


def _title(name: str) -> str:
    return {PYTHON: "Python", "numpy": "NumPy"}.get(name, name)


def _evidence(probe: Probe, by: Criterion) -> Iterator[str]:
    cell = probe.cell
    if cell.status != "pass":
        yield f"On {probe.name}:" + (f" {code(cell.reason)}" if cell.reason else "")
        yield fenced(
            f"{cell.error.type}: {cell.error.message}" if cell.error else cell.signature or ""
        )
    elif by in ("output", "warning"):
        text = comparable_output(cell) if by == "output" else "\n".join(warnings_of(cell).values())
        yield f"On {probe.name} it gives " + (f"this {by}:" if text else f"no {by}.")
        yield from [fenced(text)] if text else []


def _blame(transition: Transition, over: str) -> str:
    control, searched = transition.control, _title(over)
    changed = " and ".join(map(_title, transition.differing))
    if not changed:
        same = [_title(name) for name in (PYTHON, "numpy") if name != over]
        return f"{' and '.join(same)} {'are' if same[1:] else 'is'} the same on both."
    if control is None:
        return f"{changed} changed at the same step and were not held equal, so {searched} may not be the cause."
    shown = [
        name for name in control.surroundings if name in (PYTHON, "numpy", *transition.differing)
    ]
    held = " and ".join(f"{_title(name)} {control.surroundings[name]}" for name in shown)
    causes = " or ".join(map(_title, transition.causes))
    conclusions = {
        "torch": f"behaves as before, so the change is {searched}'s",
        "surroundings": f"behaves like the other release, so **the change comes from {causes}, not from {searched}**",
        "unknown": "gives a third result, so the cause is open",
    }
    return f"{changed} changed at the same step. With {held}, {searched} {control.name} {conclusions[transition.blame]}."
