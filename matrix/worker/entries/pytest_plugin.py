"""The pytest plugins that note what happens to each test, and to each file of a suite.

They choose which tests run, and change nothing else.
"""

from __future__ import annotations

import re
import sys
from typing import Any, Generator, Iterator

import pytest
from _pytest.reports import CollectReport

from ..events import MOST_WARNINGS, Events, capped, warning_text
from ..exceptions import describe_exception
from ..gpu_use import gpu_allocations
from ..placeholders import Placeholders
from ..relocation import Relocator

_NEVER_CALLED = "pytest did not call this test, as with --setup-only or --setup-plan."


class RowPlugin:
    """Makes an observation of each test."""

    def __init__(self, job: dict[str, Any], events: Events) -> None:
        self._job = job
        self._events = events
        self._relocator = Relocator(job)
        self._placeholders = Placeholders(job["top"], job["left_out"])
        self._file_id = ""
        self._names: dict[str, str] = {}
        self._row: dict[str, Any] = {}
        """The observation of the test that is running."""
        self._was_called = False
        self._allocations = 0
        self._reached_by_fixture: dict[str, list[str]] = {}

    # Before the tests

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None, Any, None]:
        outcome = yield
        error = outcome.excinfo and outcome.excinfo[1]
        if type(error).__name__ == "ConftestImportFailure":
            self._events.note(**describe_exception(_underlying(error), self._job["top"]))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_parse(self) -> Generator[None, Any, None]:
        outcome = yield
        error = outcome.excinfo and outcome.excinfo[1]
        if isinstance(error, pytest.UsageError):
            complaint = str(error).rpartition("error: ")[2].strip().splitlines()[0]
            self._events.note(
                obstacle=f"pytest refuses its options ({complaint}). "
                "If a plugin has them, add --with."
            )

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: Any) -> Iterator[None]:
        # xdist's workers would run the tests out of our sight.
        if hasattr(config.option, "numprocesses"):
            config.option.numprocesses = 0
            config.option.dist = "no"
            config.option.tx = []
        yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Iterator[None]:
        self._note_reached_by_file()
        yield
        if isinstance(collector, pytest.Class) or type(collector).__name__.endswith("Module"):
            self._note_reached_by_file()
        else:
            # pytest itself looks at every entry of the folders above the file.
            self._placeholders.take()

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped and not self._job["is_suite"]:
            self._events.note(skip=_skip_reason(report))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        self._note_reached_by_file()
        own = [item for item in items if _file_of(item) == self._job["script"]]
        self._file_id = own[0].nodeid.partition("::")[0] if own else ""
        wanted, without = set(self._job["tests"]), set(self._job["without"])
        chosen = [item for item in items if _is_chosen(self._name(item.nodeid), wanted)]
        self._events.note(collected=[self._name(item.nodeid) for item in chosen])
        items[:] = [item for item in chosen if self._name(item.nodeid) not in without]
        if self._job["only_collect"]:
            items.clear()

    # Each test

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._row = {"exit_code": 0, "seconds": 0.0, "warnings": [], "reached": []}
        self._was_called = False
        self._allocations = gpu_allocations()
        if self._job["steps"] and "torch" in sys.modules:
            from ..limits import count_from_zero  # it imports torch

            count_from_zero()
        self._events.note(running=self._name(nodeid))
        self._events.restart_clock()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Iterator[None]:
        yield
        if fixturedef.scope != "function":  # later tests get its value, and so lack the same files
            self._reached_by_fixture[fixturedef.argname] = self._placeholders.take()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Generator[None, Any, None]:
        self._events.free_a_descriptor()
        outcome = yield
        report = outcome.get_result()
        if report.failed and call.excinfo and "error" not in self._row:
            error = call.excinfo.value
            self._row.update(describe_exception(error, self._job["top"], report.longreprtext))
        for name in getattr(item, "fixturenames", ()):
            self._row["reached"] += self._reached_by_fixture.get(name, [])

    def pytest_runtest_logreport(self, report: Any) -> None:
        row = self._row
        row["seconds"] = round(row["seconds"] + report.duration, 3)
        row["stdout"] = capped(report.capstdout)
        row["stderr"] = capped(report.capstderr)
        if report.when == "call":
            self._was_called = True
        is_of_a_subtest = hasattr(report, "context")
        if report.failed:
            row["exit_code"] = 1
            row.setdefault("error", _failure_without_exception(report))
        elif report.skipped and not is_of_a_subtest:
            row["skip"] = _skip_reason(report)

    @pytest.hookimpl(optionalhook=True)  # it came with pytest 6
    def pytest_warning_recorded(self, warning_message: Any, when: str) -> None:
        text = warning_text(warning_message.message, warning_message.category)
        if when != "runtest":
            self._events.add("warnings", text)
        elif text not in self._row["warnings"] and len(self._row["warnings"]) < MOST_WARNINGS:
            self._row["warnings"].append(text)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: Any) -> Generator[None, Any, None]:
        """Finishes the test's row.

        This is the outermost wrapper, since pytest hands on a test's warnings only after its last
        report.
        """
        outcome = yield
        if outcome.excinfo or not self._events.is_own_process():
            return
        row = self._row
        if row["exit_code"] == 0:
            row.pop("error", None)  # a plugin has run it again, and it passed
        if row["exit_code"] == 0 and not self._was_called and "skip" not in row:
            row["obstacle"] = _NEVER_CALLED
        row["reached"] += self._placeholders.take()
        row["used_gpu"] = gpu_allocations() > self._allocations
        self._events.add("finished", [self._name(item.nodeid), row])
        self._events.note(running=None)
        self._events.restart_clock()

    def pytest_exception_interact(self, node: Any, call: Any, report: Any) -> None:
        if isinstance(node, pytest.Collector) and not self._job["is_suite"]:
            error = _underlying(call.excinfo.value)
            self._events.note(**describe_exception(error, self._job["top"], report.longreprtext))

    def pytest_internalerror(self, excinfo: Any) -> None:
        described = describe_exception(excinfo.value, self._job["top"])
        self._events.note(**described)
        # Without a statement, none of the user's code, such as a hook, is behind it.
        if not described["error"]["statement"]:
            said = excinfo.exconly()[:200]
            self._events.note(obstacle=f"pytest itself failed, with {said}")

    def _name(self, nodeid: str) -> str:
        if nodeid not in self._names:
            file, _, name = nodeid.partition("::")
            self._names[nodeid] = self._relocator.text(name if file == self._file_id else nodeid)
        return self._names[nodeid]

    def _note_reached_by_file(self) -> None:
        for path in self._placeholders.take():
            self._events.add("reached", path)


class FilePlugin:
    """Gives a row to each file of a suite that cannot be collected, and skips unwanted files."""

    def __init__(self, job: dict[str, Any], events: Events) -> None:
        self._job = job
        self._events = events
        self._wanted_files = {name.partition("::")[0] for name in job["tests"]}
        self._without = set(job["without"])

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: Any) -> Any:
        if not isinstance(collector, pytest.Module) or isinstance(collector, pytest.Package):
            return None
        if collector.nodeid in self._without or not self._is_wanted(collector.nodeid):
            return CollectReport(collector.nodeid, "passed", None, [])
        self._events.note(running=collector.nodeid)  # its import may end the process
        self._events.restart_clock()
        return None

    def pytest_exception_interact(self, node: Any, call: Any, report: Any) -> None:
        if isinstance(node, pytest.Collector):
            error = _underlying(call.excinfo.value)
            row = describe_exception(error, self._job["top"], report.longreprtext)
            self._add_row(node.nodeid, exit_code=1, **row)

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped:
            self._add_row(report.nodeid, exit_code=0, skip=_skip_reason(report))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collection_modifyitems(self) -> Any:
        self._events.note(running=None)
        yield

    def _is_wanted(self, file: str) -> bool:
        """Tells whether the user named that file, or a folder that holds it, or nothing at all."""
        wanted = self._wanted_files
        if not wanted or file in wanted:
            return True
        return any(file.startswith(f"{name.rstrip('/')}/") for name in wanted)

    def _add_row(self, name: str, **row: Any) -> None:
        if name in ("", "."):
            name = "(all tests)"
        self._events.add("uncollected", [name, row])


def _is_chosen(name: str, wanted: set[str]) -> bool:
    """Tells whether the test is wanted.

    As on pytest's command line, a folder, file or class stands for its tests, and a function for
    all its parameters.
    """
    if not wanted or name in wanted:
        return True
    return any(name[: cut.start()] in wanted for cut in re.finditer(r"::|\[|/", name))


def _underlying(error: BaseException) -> BaseException:
    """Returns the script's own exception, where pytest has wrapped it."""
    if type(error).__name__ in ("CollectError", "ConftestImportFailure"):
        return error.__cause__ or error.__context__ or error
    return error


def _failure_without_exception(report: Any) -> dict[str, str]:
    """Describes a failure that raised nothing, as when a strict `xfail` passes."""
    text = capped(report.longreprtext)
    return {"type": "Failed", "message": text, "traceback": text}


def _skip_reason(report: Any) -> str:
    if hasattr(report, "wasxfail"):
        return f"pytest expected it to fail. {report.wasxfail}".strip()
    return f"pytest: {report.longrepr[-1]}"


def _file_of(item: Any) -> str:
    return str(getattr(item, "path", None) or item.fspath)  # `path` came with pytest 7
