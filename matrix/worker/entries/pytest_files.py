"""For a suite: gives a row to each file that cannot be collected, and passes over the files that are not wanted."""

from __future__ import annotations

from typing import Any

import pytest
from _pytest.reports import CollectReport

from ..events import Events
from ..exceptions import describe_exception
from .pytest_plugin import skip_reason, underlying


class FilePlugin:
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
            row = describe_exception(
                underlying(call.excinfo.value), self._job["top"], report.longreprtext
            )
            self._add_row(node.nodeid, exit_code=1, **row)

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped:
            self._add_row(report.nodeid, exit_code=0, skip=skip_reason(report))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collection_modifyitems(self) -> Any:
        self._events.note(running=None)
        yield

    def _is_wanted(self, file: str) -> bool:
        """A name that is no file's may be a folder's."""
        wanted = self._wanted_files
        return (
            not wanted
            or file in wanted
            or any(file.startswith(f"{name.rstrip('/')}/") for name in wanted)
        )

    def _add_row(self, name: str, **row: Any) -> None:
        self._events.add("uncollected", [name if name not in ("", ".") else "(all tests)", row])
