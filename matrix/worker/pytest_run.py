"""Collects a pytest file's tests, or runs one of them."""

from __future__ import annotations

import io
import sys
from typing import Any, Iterator

import pytest

from .events import Events


def run_pytest(job: dict[str, Any], events: Events) -> int:
    plugin = _OneTest(job["test"], events)
    # pytest's reporter keeps the stream that it finds at start-up, so the cell's output is the test's alone.
    reporter = sys.stdout = io.StringIO()
    options = ["-s", "-p", "no:cacheprovider", "--tb=short", "--rootdir", job["folder"], "--confcutdir", job["top"]]
    code = pytest.main([*options, *job["arguments"], job["script"]], plugins=[plugin])
    if code not in (0, 5) and not plugin.has_error:  # 5: no tests
        sys.stderr.write(reporter.getvalue())
    return 0 if code == 5 else int(code)


class _OneTest:
    def __init__(self, test: str | None, events: Events) -> None:
        self._test = test
        self._events = events
        self._stdout = sys.stdout
        self.has_error = False

    def pytest_sessionstart(self) -> None:
        sys.stdout = self._stdout

    def pytest_collectreport(self, report: Any) -> None:
        self._note_skip(report)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        tests = {item.nodeid.partition("::")[2]: item for item in items}
        if self._test is None:
            self._events.note("tests", list(tests))
        elif tests and self._test not in tests:
            self._events.note("skip", "The test's id differs from one collection to the next.")
        items[:] = [tests[self._test]] if self._test in tests else []

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self) -> Iterator[None]:
        outcome: Any = yield
        self._note_skip(outcome.get_result())

    def pytest_exception_interact(self, call: Any, report: Any) -> None:
        if not self.has_error:
            self.has_error = True
            error = call.excinfo.value
            if type(error).__name__ == "CollectError":
                error = error.__cause__ or error.__context__ or error
            self._events.note_error(error, report.longreprtext)
            print(report.longreprtext, file=sys.stderr)

    def pytest_warning_recorded(self, warning_message: Any) -> None:
        self._events.note_warning(warning_message.message, warning_message.category)

    def _note_skip(self, report: Any) -> None:
        if report.skipped and hasattr(report, "wasxfail"):
            self._events.note("skip", f"pytest expected it to fail. {report.wasxfail}".strip())
        elif report.skipped:
            self._events.note("skip", f"pytest: {report.longrepr[-1]}")
