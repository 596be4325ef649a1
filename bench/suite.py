"""A project's suite: the whole command against plain pytest, and the page of a very large one."""

import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

from bench.page import seconds_to_open
from bench.tools import (
    QUICK,
    local_plan,
    medians,
    program,
    require_all_passed,
    table,
    time_in_turns,
    timed,
)
from matrix.backends.host import HostPlace
from matrix.backends.machine import Machine
from matrix.catalog.releases import known_releases
from matrix.lab.progress import Progress
from matrix.observation import Raised
from matrix.report.publish import conclude
from matrix.request import ReportOptions, Targets
from matrix.results.history import Baseline
from matrix.results.record import CaseRecord, Cell, Results, VariantRecord
from matrix.settings import load_settings

_FILES, _TESTS_IN_A_FILE, _ROUNDS = 20, 50, 5
_RELEASES = ("1.10.0", "2.16.0")
_TEST = "\n\ndef test_{number}():\n    assert lib.total({number}) == {number}\n"
_MANY_TESTS = 10_000


def measure() -> list[str]:
    headings = [
        f"{_FILES * _TESTS_IN_A_FILE} tests, median of {_ROUNDS}",
        "pytest",
        "torchmatrix",
        "1.15 x pytest + 2 s",
    ]
    return [*table(headings, [_against_pytest(torch) for torch in _RELEASES]), "", *_large_page()]


def _against_pytest(torch: str) -> list[str]:
    machine = Machine(load_settings())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _write_project(folder)
        ours = [program("torchmatrix"), "run", "--project", ".", "--torch", torch, *QUICK]
        timed(ours, folder)
        require_all_passed(folder, _FILES * _TESTS_IN_A_FILE, torch)
        (environment,) = local_plan(machine, Targets(project=folder), torch).environments.values()
        with machine.provide(environment, print) as place:
            assert isinstance(place, HostPlace)
            plain = [str(place.python), "-m", "pytest"]
            timed(plain, folder)  # it is warm too, with its bytecode written
            rounds = time_in_turns({"plain": plain, "ours": ours}, _ROUNDS, folder)
    seconds = medians(rounds)
    return [
        torch,
        f"{seconds['plain']:.1f} s",
        f"{seconds['ours']:.1f} s",
        f"{1.15 * seconds['plain'] + 2:.1f} s",
    ]


def _write_project(folder: Path) -> None:
    (folder / "pyproject.toml").write_text(
        '[project]\nname = "lib"\nversion = "1"\ndependencies = ["torch"]\n'
    )
    (folder / "lib.py").write_text(
        "import torch\n\n\ndef total(count):\n    return torch.ones(count).sum()\n"
    )
    (folder / "tests").mkdir()
    tests = "import lib\n" + "".join(
        _TEST.format(number=number) for number in range(_TESTS_IN_A_FILE)
    )
    for number in range(_FILES):
        (folder / "tests" / f"test_{number}.py").write_text(tests)


def _large_page() -> list[str]:
    results = _large_suite()
    with tempfile.TemporaryDirectory() as name:
        started = time.perf_counter()
        conclude(results, Baseline(), ReportOptions(Path(name)), Progress())
        writing = time.perf_counter() - started
        page = Path(name, "index.html")
        seconds = seconds_to_open([page])
        opening = f"{seconds[0][1]:.2f} s" if seconds else "not measured: chromium is not installed"
        row = [
            f"{len(results.cells):,}",
            f"{writing:.0f} s",
            f"{page.stat().st_size / 10**6:.1f} MB",
            opening,
        ]
    return table(["Cells", "Writing the report", "Page", "Wholly loaded and drawn"], [row])


def _large_suite() -> Results:
    """A tenth of its tests fail on some old releases, for 200 different causes."""
    newest_of_minor = {each.version.release[:2]: str(each.version) for each in known_releases()}
    releases = list(newest_of_minor.values())
    names = [f"tests/test_{number // 100}.py::test_{number}" for number in range(_MANY_TESTS)]
    cells = []
    for position, torch in enumerate(releases):
        column = {
            "environment": torch,
            "torch": torch,
            "cuda": None,
            "python": "3.11.7",
            "backend": "local",
        }
        for number, name in enumerate(names):
            cell = Cell(
                case="lib", variant=name, device="cpu", status="pass", expected=True, **column
            )
            if number % 10 == 0 and position < number % 17:
                cell = _lacking(cell, f"function_{number % 2000}")
            cells.append(cell)
    variants = [VariantRecord(name=name) for name in names]
    case = CaseRecord(
        name="lib", kind="pytest", is_suite=True, project="lib", sha256="", variants=variants
    )
    now = datetime.now(UTC)
    return Results(
        torchmatrix="", started=now, finished=now, cases=[case], environments=[], cells=cells
    )


def _lacking(cell: Cell, function: str) -> Cell:
    message = f"module 'torch' has no attribute '{function}'"
    error = Raised(type="AttributeError", message=message, traceback="a line of a traceback\n" * 60)
    failure = {"status": "fail", "expected": False, "error": error, "signature": message}
    return cell.model_copy(update={**failure, "label": "missing-api"})
