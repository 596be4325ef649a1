"""`doctor --gpu-cells`: runs the bundled cases on this machine's GPUs, and writes up what was observed."""

import platform
import re
from collections import Counter
from dataclasses import replace

from matrix.catalog.gpus import Gpu, runnable_builds
from matrix.catalog.releases import known_releases
from matrix.errors import MachineFault
from matrix.lab.lab import Lab
from matrix.lab.progress import Progress
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.plan.cells import Plan
from matrix.plan.environment import BackendName
from matrix.report.text import printable
from matrix.report.wording import outcome
from matrix.request import Selection, Targets
from matrix.results.record import AS_EXPECTED, BROKEN_RUN, UNEXPECTED, Cell, Results
from matrix.tools.answer import Answer
from matrix.tools.planning import cases_for, planner_for, this_machine

_ADDRESS = re.compile(r"\w+://\S+|[\w.-]+[.:]\w+/\S+")


def prove_gpus(backend: BackendName | None, progress: Progress) -> Answer:
    machine = this_machine()
    backend = backend or machine.default_backend()
    hardware = machine.hardware(backend, progress.note)
    if not hardware.gpus:
        raise MachineFault(f"There is no GPU to prove: {hardware.missing}.")
    with Lab(machine, progress) as lab:
        runs = {gpu: _run(gpu, backend, lab) for gpu in hardware.gpus}
    cells = [cell for results in runs.values() for cell in results.cells]
    text = "\n\n".join("\n".join(record(gpu, results)) for gpu, results in runs.items())
    return Answer(printable(text), _exit_code(cells))


def record(gpu: Gpu, results: Results) -> list[str]:
    """It is meant for a public issue, so the addresses of indexes and mirrors are left out."""
    heading = (
        f"torchmatrix {results.torchmatrix}, {results.finished:%Y-%m-%d}, {platform.machine()}"
    )
    lines = [heading, f"{gpu.name} (sm_{gpu.sm}), driver {gpu.driver}", *results.notes]
    for environment in results.environments:
        cells = [cell for cell in results.cells if cell.environment == environment.id]
        build = f"{environment.torch}+{environment.build}"
        lines += [
            "",
            f"torch {build}, Python {environment.python or 'unknown'}, {environment.backend}",
        ]
        lines += _observed([cell for cell in cells if cell.ran])
        reasons = Counter(f"{cell.status}: {cell.reason}" for cell in cells if not cell.ran)
        lines += [f"  {count} x {reason}" for reason, count in reasons.items()]
    return [_ADDRESS.sub("<address>", line) for line in lines]


def _observed(cells: list[Cell]) -> list[str]:
    lines = []
    for case in dict.fromkeys(cell.case for cell in cells):
        statuses = [
            f"{cell.variant} {cell.status}" + " (flaky)" * cell.flaky
            for cell in cells
            if cell.case == case
        ]
        lines.append(f"  {case}: {', '.join(statuses)}")
    surprises = [cell for cell in cells if not cell.expected]
    for cell in surprises:
        verb = "we predicted" if cell.predicted else "we expected"
        lines.append(
            f"  ! {cell.case} {cell.variant}: got {outcome(cell)}; {verb} {cell.expectation}"
        )
    if cells and not surprises:
        lines.append(f"  All {len(cells)} are as the cases say.")
    return lines


def _run(gpu: Gpu, backend: BackendName, lab: Lab) -> Results:
    selection = Selection(torch=_oldest_and_newest(gpu), device=["cuda"], backend=backend)
    planner = planner_for(selection, lab.machine, lab.progress)
    plan = _only_on(gpu, planner.for_this_machine(cases_for(Targets(), planner)))
    lab.progress.expect(len(plan.cells))
    recorder = CellRecorder(plan, lab)
    run_cells(lab, recorder, Schedule())
    return recorder.results()


def _oldest_and_newest(gpu: Gpu) -> list[str]:
    builds = []
    for release in known_releases():
        builds += [f"{release.version}+{build.name}" for build in runnable_builds(release, gpu)[:1]]
    if not builds:
        raise MachineFault(
            f"No release in the catalog runs on this {gpu.name} with driver {gpu.driver}."
        )
    return [builds[0], builds[-1]]


def _only_on(gpu: Gpu, plan: Plan) -> Plan:
    return replace(plan, cells=tuple(cell for cell in plan.cells if cell.gpu == gpu.name))


def _exit_code(cells: list[Cell]) -> int:
    if any(cell.is_unexpected for cell in cells):
        return UNEXPECTED
    return AS_EXPECTED if all(cell.ran for cell in cells) else BROKEN_RUN
