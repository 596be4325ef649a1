"""Notes what happens to each test of a pytest session. It chooses tests, and changes nothing else."""

from __future__ import annotations

import re
from typing import Any, Iterator

import pytest

from ..capture import capped
from ..events import MOST_WARNINGS, Events, warning_text
from ..exceptions import describe_exception
from ..gpu_use import gpu_allocations
from ..placeholders import Placeholders
from ..relocation import Relocator

_NEVER_CALLED = "pytest did not call this test, as with --setup-only or --setup-plan."


class RowPlugin:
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
    def pytest_load_initial_conftests(self) -> Iterator[None]:
        outcome: Any = yield
        error = outcome.excinfo and outcome.excinfo[1]
        if type(error).__name__ == "ConftestImportFailure":
            self._events.note(**describe_exception(underlying(error), self._job["top"]))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_parse(self) -> Iterator[None]:
        outcome: Any = yield
        error = outcome.excinfo and outcome.excinfo[1]
        if isinstance(error, pytest.UsageError):
            complaint = str(error).rpartition("error: ")[2].strip().splitlines()[0]
            self._events.note(
                obstacle=f"pytest refuses its options ({complaint}). If a plugin has them, add --with."
            )

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: Any) -> Iterator[None]:
        if hasattr(
            config.option, "numprocesses"
        ):  # xdist's workers would run the tests out of our sight
            config.option.numprocesses, config.option.dist, config.option.tx = 0, "no", []
        yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Iterator[None]:
        self._note_reached_by_file()
        yield
        if isinstance(collector, pytest.Class) or type(collector).__name__.endswith("Module"):
            self._note_reached_by_file()
        else:
            self._placeholders.take()  # pytest itself looks at every entry of the folders above the file

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped and not self._job["is_suite"]:
            self._events.note(skip=skip_reason(report))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        self._note_reached_by_file()
        own = [
            item
            for item in items
            if str(getattr(item, "path", None) or item.fspath) == self._job["script"]
        ]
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
        self._events.note(running=self._name(nodeid))
        self._events.restart_clock()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Iterator[None]:
        yield
        if fixturedef.scope != "function":  # later tests get its value, and so lack the same files
            self._reached_by_fixture[fixturedef.argname] = self._placeholders.take()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Iterator[None]:
        self._events.free_a_descriptor()
        outcome: Any = yield
        report = outcome.get_result()
        if report.failed and call.excinfo and "error" not in self._row:
            self._row.update(
                describe_exception(call.excinfo.value, self._job["top"], report.longreprtext)
            )
        for name in getattr(item, "fixturenames", ()):
            self._row["reached"] += self._reached_by_fixture.get(name, [])

    def pytest_runtest_logreport(self, report: Any) -> None:
        row = self._row
        row["seconds"] = round(row["seconds"] + report.duration, 3)
        row["stdout"] = capped(report.capstdout)
        row["stderr"] = capped(report.capstderr)
        if report.when == "call":
            self._was_called = True
        if report.failed:
            row["exit_code"] = 1
            row.setdefault("error", _failure_without_exception(report))
        elif report.skipped and not hasattr(
            report, "context"
        ):  # with a context, it is one subtest's report
            row["skip"] = skip_reason(report)

    @pytest.hookimpl(optionalhook=True)  # it came with pytest 6
    def pytest_warning_recorded(self, warning_message: Any, when: str) -> None:
        text = warning_text(warning_message.message, warning_message.category)
        if when != "runtest":
            self._events.add("warnings", text)
        elif text not in self._row["warnings"] and len(self._row["warnings"]) < MOST_WARNINGS:
            self._row["warnings"].append(text)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: Any) -> Iterator[None]:
        """The outermost wrapper, since pytest hands a test's warnings on only after its last report."""
        outcome: Any = yield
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
            error = underlying(call.excinfo.value)
            self._events.note(**describe_exception(error, self._job["top"], report.longreprtext))

    def pytest_internalerror(self, excinfo: Any) -> None:
        described = describe_exception(excinfo.value, self._job["top"])
        self._events.note(**described)
        if not described["error"][
            "statement"
        ]:  # none of the user's code, such as a hook, is behind it
            self._events.note(obstacle=f"pytest itself failed, with {excinfo.exconly()[:200]}")

    def _name(self, nodeid: str) -> str:
        if nodeid not in self._names:
            file, _, name = nodeid.partition("::")
            self._names[nodeid] = self._relocator.text(name if file == self._file_id else nodeid)
        return self._names[nodeid]

    def _note_reached_by_file(self) -> None:
        for path in self._placeholders.take():
            self._events.add("reached", path)


def _is_chosen(name: str, wanted: set[str]) -> bool:
    """As on pytest's command line, a folder, file or class stands for its tests, and a function for its parameters."""
    if not wanted or name in wanted:
        return True
    return any(name[: cut.start()] in wanted for cut in re.finditer(r"::|\[|/", name))


def underlying(error: BaseException) -> BaseException:
    """The script's own exception, where pytest has wrapped it."""
    if type(error).__name__ in ("CollectError", "ConftestImportFailure"):
        return error.__cause__ or error.__context__ or error
    return error


def _failure_without_exception(report: Any) -> dict[str, str]:
    """As when a strict `xfail` passes."""
    text = capped(report.longreprtext)
    return {"type": "Failed", "message": text, "traceback": text}


def skip_reason(report: Any) -> str:
    if hasattr(report, "wasxfail"):
        return f"pytest expected it to fail. {report.wasxfail}".strip()
    return f"pytest: {report.longrepr[-1]}"
