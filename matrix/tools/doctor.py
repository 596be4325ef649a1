"""`doctor`: what stands in a run's way on this machine, and what its GPUs really do."""

import platform
import re
from collections import Counter
from dataclasses import replace

from matrix.backends.checkup import checkup
from matrix.backends.machine import Machine
from matrix.catalog.gpus import Gpu, runnable_builds
from matrix.catalog.releases import known_releases
from matrix.engine.investigation import Investigation
from matrix.errors import MachineFault
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.report.text import printable
from matrix.report.wording import outcome
from matrix.request import Answer
from matrix.results.record import AS_EXPECTED, BROKEN_RUN, UNEXPECTED, Cell, Results

_ADDRESS = re.compile(r"\w+://\S+|[\w.-]+[.:]\w+/\S+")


def examine(machine: Machine) -> Answer:
    checks = list(checkup(machine))
    text = "\n".join(f"{check.subject:8} {check.state:8} {check.text}" for check in checks)
    has_problem = any(check.state == "problem" for check in checks)
    return Answer(printable(text), 3 if has_problem else 0)


def prove_gpus(investigation: Investigation) -> Answer:
    """Runs the bundled cases on the oldest and the newest build that each GPU can use."""
    machine = investigation.machine
    backend = investigation.selection.backend or machine.default_backend()
    hardware = machine.hardware(backend, investigation.progress.note)
    if not hardware.gpus:
        raise MachineFault(f"There is no GPU to prove: {hardware.missing}.")
    runs = {}
    for gpu in hardware.gpus:
        selection = replace(
            investigation.selection, torch=_oldest_and_newest(gpu), device=["cuda"], backend=backend
        )
        runs[gpu] = _run_on(gpu, investigation.select(selection))
    cells = [cell for results in runs.values() for cell in results.cells]
    text = "\n\n".join("\n".join(record(gpu, results)) for gpu, results in runs.items())
    return Answer(printable(text), _exit_code(cells))


def record(gpu: Gpu, results: Results) -> list[str]:
    """These lines are meant for a public issue, so they leave out the addresses of indexes."""
    lines = [
        f"torchmatrix {results.torchmatrix}, {results.finished:%Y-%m-%d}, {platform.machine()}",
        f"{gpu.name} (sm_{gpu.sm}), driver {gpu.driver}",
        *results.notes,
    ]
    for environment in results.environments:
        cells = [cell for cell in results.cells if cell.environment == environment.id]
        build = f"{environment.torch}+{environment.build}"
        python = environment.python or "unknown"
        lines += ["", f"torch {build}, Python {python}, {environment.backend}"]
        lines += _observed([cell for cell in cells if cell.ran])
        reasons = Counter(f"{cell.status}: {cell.reason}" for cell in cells if not cell.ran)
        lines += [f"  {count} x {reason}" for reason, count in reasons.items()]
    return [_ADDRESS.sub("<address>", line) for line in lines]


def _observed(cells: list[Cell]) -> list[str]:
    lines = []
    for case in dict.fromkeys(cell.case for cell in cells):
        statuses = [_status(cell) for cell in cells if cell.case == case]
        lines.append(f"  {case}: {', '.join(statuses)}")
    surprises = [cell for cell in cells if not cell.expected]
    for cell in surprises:
        verb = "predicted" if cell.predicted else "expected"
        lines.append(
            f"  ! {cell.case} {cell.variant}: got {outcome(cell)}; we {verb} {cell.expectation}"
        )
    if cells and not surprises:
        lines.append(f"  All {len(cells)} are as the cases say.")
    return lines


def _status(cell: Cell) -> str:
    status = f"{cell.variant} {cell.status}"
    return f"{status} (flaky)" if cell.flaky else status


def _run_on(gpu: Gpu, investigation: Investigation) -> Results:
    plan = investigation.draft(investigation.cases_to_run())
    plan = replace(plan, cells=tuple(cell for cell in plan.cells if cell.gpu == gpu.name))
    investigation.progress.expect(len(plan.cells))
    recorder = CellRecorder(plan, investigation.lab)
    run_cells(investigation.lab, recorder, Schedule())
    return recorder.results()


def _oldest_and_newest(gpu: Gpu) -> list[str]:
    builds = []
    for release in known_releases():
        if runnable := runnable_builds(release, gpu):
            builds.append(f"{release.version}+{runnable[0].name}")
    if not builds:
        raise MachineFault(
            f"No release in the catalog runs on this {gpu.name} with driver {gpu.driver}."
        )
    return [builds[0], builds[-1]]


def _exit_code(cells: list[Cell]) -> int:
    if any(cell.is_unexpected for cell in cells):
        return UNEXPECTED
    return AS_EXPECTED if all(cell.ran for cell in cells) else BROKEN_RUN
