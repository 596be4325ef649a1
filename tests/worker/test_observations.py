"""The parts of an observation: output, events, exceptions, paths and a command's ending."""

import signal

import pytest

from matrix.worker.channel import matches_pattern
from matrix.worker.entries.command import read_shell_status
from matrix.worker.events import Capture, Events, capped, read_events
from matrix.worker.exceptions import describe_exception
from matrix.worker.relocation import Relocator


def test_long_output_keeps_its_ends_however_it_arrives():
    data = b"head" + b"x" * 200_000 + b"tail"
    capture = Capture()
    for start in range(0, len(data), 999):
        capture.add(data[start : start + 999])
    assert capture.text() == capped(data.decode())
    head, cut, tail = capture.text().split("\n")
    assert head.startswith("head") and tail.endswith("tail")
    assert cut == f"[... {len(data) - len(head) - len(tail)} bytes left out ...]"


def test_output_at_the_limit_is_whole():
    assert capped("x" * 65536) == "x" * 65536
    assert len(capped("x" * 65537)) < 65536


def test_a_line_that_a_crash_cut_short_spoils_no_other_event(tmp_path):
    file = tmp_path / "events"
    file.write_text('["set", {"star')
    events = Events({"events": str(file), "clock": ""})
    for name in ("a", "b", "a"):
        events.note(running=name)
        events.add("warnings", name)
    assert read_events(file) == {"running": "a", "warnings": ["a", "b"]}


def test_only_raise_from_makes_a_cause():
    error = KeyError("outer")
    error.__context__ = OSError("survived")
    assert describe_exception(error, "/top")["causes"] == []
    error.__cause__ = ValueError("inner")
    causes = describe_exception(error, "/top")["causes"]
    assert causes == [{"type": "ValueError", "message": "inner"}]


def test_an_exception_that_cannot_be_printed_or_causes_itself_is_still_described():
    class Broken(Exception):
        def __str__(self):
            raise RuntimeError

    error = Broken()
    error.__cause__ = error
    described = describe_exception(error, "/top")
    assert described["error"]["message"] == "<the exception's str() failed>"
    assert len(described["causes"]) == 10


@pytest.mark.parametrize(
    ("error", "path", "in_copy"),
    [
        (FileNotFoundError(2, "No such file", b"/top/home/a.pt"), "/home/a.pt", True),
        (FileNotFoundError(2, "No such file", "/topmost/a.pt"), "/topmost/a.pt", False),
        (RuntimeError("No such file or directory: '/top/a/../b c.pt'"), "/b c.pt", True),
        (OSError("/data/a.txt not found."), "/data/a.txt", False),
        (RuntimeError("Parent directory /top/runs does not exist."), "/runs", True),
    ],
)
def test_a_missing_file_is_found_in_the_exception(error, path, in_copy):
    (missing,) = describe_exception(error, "/top")["missing"]
    assert (missing["path"], missing["in_copy"]) == (path, in_copy)


@pytest.mark.parametrize(
    ("text", "relocated"),
    [
        ("/w/1/top/home/me/train.py", "train.py"),
        ("in /w/1/top/home/me.", "in .."),
        ("/w/1/top/home/me-2/a.py", "../me-2/a.py"),
        ("/w/1/t/a", "<tmp>/a"),
        ("/w/store", "<worker>/store"),
        ("/work", "/work"),
        ("\udc80", "\\udc80"),
    ],
)
def test_the_paths_of_one_run_are_taken_out(text, relocated):
    relocator = Relocator({"top": "/w/1/top", "temporary": "/w/1/t", "home": "/home/me"})
    assert relocator.value({"rows": [text, 1]}) == {"rows": [relocated, 1]}


@pytest.mark.parametrize(
    ("pattern", "matches"),
    [
        ("*.txt", True),
        ("one", True),
        (".", True),
        ("logs/", True),
        ("logs/one", True),
        ("logs/one/**/*.txt", True),
        ("one/a.txt", False),
        ("log", False),
        ("*.TXT", False),
    ],
)
def test_which_patterns_keep_a_file(pattern, matches):
    assert matches_pattern("logs/one/a.txt", pattern) is matches


def ending(exit_code, **facts):
    observation = {"exit_code": exit_code, "stderr": "", **facts}
    read_shell_status(observation)
    return observation


def raised(family, kind):
    return {"family": family, "ending": {"error": {"type": kind}}}


def test_only_the_exit_code_of_a_fatal_signal_becomes_a_crash():
    assert ending(128 + signal.SIGSEGV)["signal"] == signal.SIGSEGV
    assert "signal" not in ending(128 + signal.SIGTERM)


def test_a_missing_program_is_an_obstacle_unless_a_python_raised():
    assert "(sh: ffmpeg: not found)" in ending(127, stderr="x\nsh: ffmpeg: not found\n")["obstacle"]
    assert "obstacle" not in ending(127, error={"type": "KeyError"})


def test_a_death_that_the_shell_passed_over_brings_its_own_exception():
    uncaught = [raised("7", "KeyError"), raised("8", "ValueError")]
    seen = ending(0, deaths=[{"family": "7", "code": 1}], uncaught=uncaught)
    assert (seen["exit_code"], seen["error"]["type"]) == (1, "KeyError")


@pytest.mark.parametrize(
    ("death", "facts"),
    [
        ({"code": -signal.SIGPIPE}, {}),
        ({"code": 120}, {"lost_readers": ["7"]}),
        ({"code": 1}, {"uncaught": [raised("7", "BrokenPipeError")]}),
        ({"code": 1, "pid": 9}, {"handled": [9]}),
    ],
)
def test_a_lost_reader_or_a_handled_death_is_no_failure(death, facts):
    assert ending(0, deaths=[{"family": "7", **death}], **facts)["exit_code"] == 0
