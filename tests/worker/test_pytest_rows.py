"""How the sessions of pytest become one row for each test."""

from matrix.worker.entries.pytest_rows import observe_tests


def session(exit_code=0, **facts):
    return {"exit_code": exit_code, "stdout": "out", "stderr": "err", "warnings": [], **facts}


def finished(name, exit_code=0, **facts):
    return [name, {"exit_code": exit_code, "warnings": [], "reached": [], **facts}]


def observe(*sessions, **options):
    """Returns the observation, and what each process was asked to do."""
    request = {"isolate": False, "or_script": False, "is_suite": False, "tests": [], **options}
    asked = []

    def run_process(**changes):
        asked.append(changes)
        return sessions[len(asked) - 1]

    observation = observe_tests(request, run_process)
    assert len(asked) == len(sessions)
    return observation, asked


def codes(observation):
    return {name: row.get("exit_code") for name, row in observation["rows"].items()}


def test_one_session_serves_when_nothing_crashes():
    seen, _ = observe(session(1, collected=["a", "b"], finished=[finished("a"), finished("b", 1)]))
    assert codes(seen) == {"a": 0, "b": 1}


def test_a_crash_gets_a_row_and_the_first_results_stand():
    names = ["a", "b", "c"]
    seen, asked = observe(
        session(None, signal=11, collected=names, finished=[finished("a")], running="b"),
        session(1, collected=names, finished=[finished("a", 1), finished("c")]),
    )
    assert codes(seen) == {"a": 0, "b": None, "c": 0}
    assert seen["rows"]["b"]["signal"] == 11
    assert asked[1]["without"] == ["b"]


def test_a_suite_does_not_repeat_the_files_that_were_finished():
    names = ["x.py::a", "y.py::b", "y.py::c", "y.py::d"]
    done = [finished("x.py::a"), finished("y.py::b")]
    _, asked = observe(
        session(None, signal=6, collected=names, finished=done, running="y.py::c"),
        session(collected=names, finished=[finished("y.py::b"), finished("y.py::d")]),
        is_suite=True,
    )
    assert asked[1]["without"] == ["y.py::c", "x.py::a"]


def test_a_test_that_exits_with_0_has_not_passed():
    seen, _ = observe(session(collected=["a"], running="a"))
    assert "before it had a result" in seen["rows"]["a"]["obstacle"]


def test_a_test_that_never_ran_has_not_passed():
    seen, _ = observe(session(1, collected=["a", "b"], finished=[finished("a", 1)]))
    assert "did not come to this test" in seen["rows"]["b"]["obstacle"]


def test_a_failure_that_no_test_explains_gets_its_own_row():
    seen, _ = observe(session(1, collected=["a"], finished=[finished("a")]))
    assert codes(seen) == {"a": 0, "(all tests)": 1}


def test_a_file_whose_import_crashes_is_left_out_of_the_next_collection():
    seen, asked = observe(
        session(None, signal=11, running="bad.py"),
        session(collected=["good.py::a"], finished=[finished("good.py::a")]),
        is_suite=True,
    )
    assert codes(seen) == {"bad.py": None, "good.py::a": 0}
    assert asked[1]["without"] == ["bad.py"]


def test_a_refused_write_excuses_only_the_tests_from_then_on():
    tests = {"collected": ["a", "b"], "finished": [finished("a", 1), finished("b", 1)]}
    seen, _ = observe(session(1, refused_writes=["/x"], tests_before_a_write=1, **tests))
    assert [row["refused_writes"] for row in seen["rows"].values()] == [[], ["/x"]]


def test_no_tests_is_an_obstacle_unless_the_file_may_be_a_script():
    seen, _ = observe(session(5, collected=[]), tests=["test_z"])
    assert seen["obstacle"] == "pytest collects no test named test_z."
    seen, asked = observe(session(5, collected=[]), session(3), or_script=True)
    assert (codes(seen), asked[1]) == ({"original": 3}, {"runner": "script"})
