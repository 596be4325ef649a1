"""Runs as many pytest processes as it takes to give each test an observation of its own."""

from __future__ import annotations

from typing import Any, Callable, Dict

Observation = Dict[str, Any]
RunProcess = Callable[..., Observation]
"""Runs the request once, in a new copy of its files. Keywords replace keys of the request."""

_ALL_TESTS = "(all tests)"
_ALL_PASSED, _SOME_FAILED, _NONE_COLLECTED = 0, 1, 5
_TRUE_OF_EVERY_TEST = (
    "started",
    "disk_full",
    "disk_nearly_full",
    "oom_kill",
    "open_file_limit",
    "hung_at_exit",
    "refused_writes",
    "diverted_writes",
    "refusals_are_unseen",
    "batches",
    "cuda_left_out",
    "failed_imports",
)


def observe_tests(request: dict[str, Any], run_process: RunProcess) -> Observation:
    """Returns the first process's observation, with one for each test under "rows"."""

    def run_session(**choice: Any) -> Observation:
        return run_process(**{"without": [], "only_collect": False, **choice})

    first, file_rows = _collect(run_session, only_collect=request["isolate"])
    names = first.get("collected", [])
    if request["or_script"] and not names and "skip" not in first:
        script = run_process(runner="script")
        return dict(script, rows={"original": script})
    if not (names or file_rows) or "error" in first:
        return _without_tests(first, request["tests"])

    if request["isolate"]:
        sessions = [run_session(tests=[name]) for name in names]
    else:
        sessions = _restart_after_crashes(first, run_session, list(file_rows), request["is_suite"])
    died_at_exit = any(session.get("died_at_exit") for session in sessions)
    rows = {**file_rows, **_rows(names, sessions or [first])}
    return dict(_without_rows(first), rows=rows, died_at_exit=died_at_exit)


def _collect(
    run_session: RunProcess, only_collect: bool
) -> tuple[Observation, dict[str, Observation]]:
    """Runs sessions until one gets through collection.

    Returns that session, and a row for each file of a suite that gave no tests.
    """
    rows: dict[str, Observation] = {}
    session = run_session(only_collect=only_collect)
    while "collected" not in session and session.get("running") not in (None, *rows):
        rows[session["running"]] = _cut_short(session)
        session = run_session(only_collect=only_collect, without=list(rows))
    for name, row in session.get("uncollected", []):
        rows[name] = {**_shared_facts(session), "reached": session.get("reached", []), **row}
    if rows and "collected" not in session:
        rows[_ALL_TESTS] = _whole_file(session)
    return session, rows


def _rows(names: list[str], sessions: list[Observation]) -> dict[str, Observation]:
    """Gives each test its first result, unless the test has also ended a process."""
    rows = {name: _not_run(sessions[-1]) for name in names}
    for session in reversed(sessions):
        rows.update((name, row) for name, row in _finished_rows(session).items() if name in rows)
    for session in sessions:
        if session.get("running") in rows:
            rows[session["running"]] = _cut_short(session)
        elif _failed_outside_its_tests(session):
            rows[_ALL_TESTS] = _whole_file(session)
    return rows


def _restart_after_crashes(
    first: Observation, run_session: RunProcess, bad_files: list[str], is_suite: bool
) -> list[Observation]:
    """Starts a new session, without the test, each time that a test ends its process.

    The test's file runs again from its start, since later tests may need the earlier ones.
    """
    sessions = [first]
    names = first.get("collected", [])
    fatal: list[str] = []
    while sessions[-1].get("running") in names[:-1] and len(fatal) < len(names):
        fatal.append(sessions[-1]["running"])
        finished = _tests_of_finished_files(names, sessions, fatal) if is_suite else []
        sessions.append(run_session(without=[*bad_files, *fatal, *finished]))
    return sessions


def _tests_of_finished_files(
    names: list[str], sessions: list[Observation], fatal: list[str]
) -> list[str]:
    ended = set(fatal)
    for session in sessions:
        ended.update(name for name, _ in session.get("finished", []))
    unfinished_files = {_file_of(name) for name in names if name not in ended}
    return [name for name in names if _file_of(name) not in unfinished_files]


def _file_of(test: str) -> str:
    return test.partition("::")[0]


def _finished_rows(session: Observation) -> dict[str, Observation]:
    rows = {}
    for number, (name, row) in enumerate(session.get("finished", [])):
        warnings = list(dict.fromkeys(session["warnings"] + row["warnings"]))
        reached = session.get("reached", []) + row["reached"]
        rows[name] = {**_shared_facts(session), **row, "warnings": warnings, "reached": reached}
        if number < session.get("tests_before_a_write", 0):
            rows[name].update(refused_writes=[], diverted_writes=[])
    return rows


def _shared_facts(session: Observation) -> Observation:
    return {key: session[key] for key in _TRUE_OF_EVERY_TEST if key in session}


def _whole_file(session: Observation) -> Observation:
    """Makes a row of the session itself.

    pytest's own report is no test's output. It goes with standard error, which is never compared.
    """
    return dict(
        _without_rows(session), files={}, stdout="", stderr=session["stdout"] + session["stderr"]
    )


def _without_rows(session: Observation) -> Observation:
    of_rows = ("finished", "collected", "uncollected")
    return {key: value for key, value in session.items() if key not in of_rows}


def _cut_short(session: Observation) -> Observation:
    """Makes the row of the test or file that was running when the session ended."""
    row = _whole_file(session)
    if row.get("stopped"):
        row["obstacle"] = "--steps ended this test before it had a result."
    elif row.get("exit_code") == 0:
        row["obstacle"] = (
            "The test ended pytest's process with exit code 0, before it had a result."
        )
    return row


def _not_run(session: Observation) -> Observation:
    reason = (
        "pytest did not come to this test: it stopped early, or gave the test another id in "
        "another process."
    )
    return dict(_shared_facts(session), started=True, obstacle=reason)


def _without_tests(session: Observation, wanted: list[str]) -> Observation:
    observation = _whole_file(session)
    if observation.get("exit_code") in (_ALL_PASSED, _NONE_COLLECTED):
        observation["exit_code"] = 0
        if "skip" not in observation:
            named = f" named {', '.join(wanted)}" if wanted else ""
            observation.setdefault("obstacle", f"pytest collects no test{named}.")
    return observation


def _failed_outside_its_tests(session: Observation) -> bool:
    if session.get("running"):
        return False
    rows = session.get("finished", []) + session.get("uncollected", [])
    usual = [_ALL_PASSED, _NONE_COLLECTED]
    if any(row["exit_code"] for _, row in rows):
        usual.append(_SOME_FAILED)
    return session.get("exit_code") not in usual
