"""A bisection as Markdown, to paste into an issue, and as JSON."""

import re
from collections.abc import Iterator
from typing import Any

from matrix.analysis.differences import comparable_output, warnings_of
from matrix.catalog.releases import known_release
from matrix.request import Criterion
from matrix.tools.bisect.result import Bisection, Probe, Transition

_RELEASE_NOTES = "https://github.com/pytorch/pytorch/releases/tag/v"
_LONGEST_QUOTE = 1200


def bisection_json(found: Bisection) -> dict[str, Any]:
    transitions = []
    for transition in found.transitions:
        sides = {"before": _side(transition.before), "after": _side(transition.after)}
        transitions.append(sides | transition.model_dump(include={"untested", "blame", "confirmed"}))
    return {"transitions": transitions, **found.model_dump(include={"tried", "untried", "untestable", "interrupted"})}


def _side(probe: Probe) -> dict[str, Any]:
    keys = {"torch", "variant", "status", "signature", "label", "error", "stdout", "warnings", "python", "cuda"}
    return probe.cell.model_dump(include=keys) | {"numpy": probe.surroundings["NumPy"]}


def bisection_markdown(found: Bisection, case: str, command: str) -> str:
    blocks = [f"## Bisection of {_code(case)} by {found.by}"]
    if found.interrupted:
        blocks.append("**Interrupted.** This is what it has so far. The same command goes on from here.")
    for transition in found.transitions:
        blocks += _transition(transition, found.by)
    if not found.has_answer and not found.interrupted:
        blocks += ["No answer: too few releases could be tested."]
    elif not found.transitions and not found.interrupted:
        span = f"All {len(found.tested)} releases that were tested agree"
        blocks += [f"{span}, from {found.tested[0].name} to {found.tested[-1].name}."]
        blocks += _evidence(found.tested[-1], found.by)
    blocks += [f"Tested: {', '.join(probe.name for probe in found.tested)}."] if found.tested else []
    for reason in dict.fromkeys(found.untestable.values()):
        names = [name for name, why in found.untestable.items() if why == reason]
        blocks += [f"Could not test {', '.join(names)}: {_code(reason)}"]
    if found.untried:
        hiding = "A change that comes and goes among them would not show; `--all` tries every one."
        blocks += [f"Not tried: {', '.join(found.untried)}. {hiding}"]
    return "\n\n".join([*blocks, "To repeat this:", _fenced(command)])


def _transition(transition: Transition, by: Criterion) -> Iterator[str]:
    before, after = transition.before, transition.after
    was_good, is_good = before.cell.status == "pass", after.cell.status == "pass"
    labels = {(True, False): ("Last good", "First bad"), (False, True): ("Last bad", "First good")}
    first, second = labels.get((was_good, is_good), ("Last before", "First after"))
    test = f", in {_code(after.cell.variant)}" if len(after.cells) > 1 else ""
    yield f"### {before.name} to {after.name}{test}"
    yield "\n".join(
        [
            "| | torch | Released | Result | Python | NumPy | CUDA build |",
            "|---|---|---|---|---|---|---|",
            _row(first, before),
            _row(second, after),
        ]
    )
    if transition.untested:
        yield f"This is an interval: {', '.join(transition.untested)} went untested, and may hold the change."
    for probe in (before, after):
        yield from _evidence(probe, by)
    if transition.confirmed:
        yield f"Both sides were run again, with the same result. {_blame(transition)}"
    else:
        yield "The two sides have not been run again yet."
    if after.cell.torch and known_release(after.cell.torch):
        yield f"[Release notes of {after.name}]({_RELEASE_NOTES}{after.name})"


def _row(label: str, probe: Probe) -> str:
    cell, release = probe.cell, known_release(probe.cell.torch or "0")
    result = f"{cell.status} ({cell.label})" if cell.label else cell.status
    values = [probe.name, release and release.date, result, cell.python, probe.surroundings["NumPy"], cell.cuda]
    return f"| {label} | " + " | ".join(str(value or "-") for value in values) + " |"


def _evidence(probe: Probe, by: Criterion) -> Iterator[str]:
    cell = probe.cell
    if cell.status != "pass":
        yield f"On {probe.name}:" + (f" {_code(cell.reason)}" if cell.reason else "")
        yield _fenced(f"{cell.error.type}: {cell.error.message}" if cell.error else cell.signature or "")
    elif by != "outcome":
        text = comparable_output(cell) if by == "output" else "\n".join(warnings_of(cell).values())
        yield f"On {probe.name} it gives " + (f"this {by}:" if text else f"no {by}.")
        yield from [_fenced(text)] if text else []


def _blame(transition: Transition) -> str:
    before, after, control = transition.before.surroundings, transition.after.surroundings, transition.control
    differing = " and ".join(name for name in before if before[name] != after[name])
    if not differing:
        return "Python and NumPy are the same on both."
    if control is None:
        return f"{differing} changed at the same step and were not held equal, so torch may not be the cause."
    held = " and ".join(f"{name} {version}" for name, version in control.surroundings.items())
    conclusions = {
        "torch": "behaves as before, so the change is torch's",
        "surroundings": f"behaves like the other release, so **the change comes from {differing}, not from torch**",
        "unknown": "gives a third result, so the cause is open",
    }
    return f"{differing} changed at the same step. With {held}, torch {control.name} {conclusions[transition.blame]}."


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    text = " ".join(text.split())
    padding = " " if "`" in text else ""
    return f"{_ticks(text, 1)}{padding}{text}{padding}{_ticks(text, 1)}"


def _fenced(text: str) -> str:
    text = text.strip("\n") if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}\n..."
    return f"{_ticks(text, 3)}\n{text}\n{_ticks(text, 3)}"
