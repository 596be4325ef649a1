import signal

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, OLDEST, wait_until

pytestmark = pytest.mark.slow

RELEASES = f"{OLDEST},{BEFORE_RELU},{AFTER_RELU}"


def edges(ran):
    assert ran.code == 0, ran.text
    return [
        tuple(f"{t[side]['torch']} {t[side]['status']}" for side in ("before", "after"))
        for t in ran.json["transitions"]
    ]


def test_it_finds_the_release_and_writes_it_up(torchmatrix):
    ran = torchmatrix(
        "bisect", EXAMPLES / "ip_dropout_after_relu.py", "--torch", RELEASES, "--json"
    )
    assert edges(ran) == [("1.9.1 pass", "1.10.0 fail")]
    assert ran.stderr.count("1.10.0+cu102 cpu") == 2  # confirmed
    markdown = ran.json["markdown"]
    for part in (
        "Last good | 1.9.1 | 2021-09-20",
        "First bad | 1.10.0 | 2021-10-21",
        "inplace operation",
    ):
        assert part in markdown
    assert "releases/tag/v1.10.0" in markdown and "torchmatrix bisect " in markdown


@pytest.mark.exhaustive
def test_two_errors_are_two_transitions_and_python_is_not_blamed_on_torch(torchmatrix):
    torchmatrix.write(
        "bug.py",
        """
        import sys, torch
        if sys.version_info < (3, 8): raise KeyError("old Python")
        if hasattr(torch, "inference_mode"): raise ValueError("new torch")
        """,
    )
    interpreters = [
        torchmatrix.python_of(OLDEST, "--python", "3.7"),
        *map(torchmatrix.python_of, (OLDEST, BEFORE_RELU)),
    ]
    ran = torchmatrix(
        "bisect",
        "bug.py",
        "--json",
        *(word for path in interpreters for word in ("--interpreter", path)),
    )
    assert edges(ran) == [("1.4.0 fail", "1.4.0 pass"), ("1.4.0 pass", "1.9.1 fail")]
    assert ran.json["transitions"][0]["blame"] == "unknown"


@pytest.mark.exhaustive
def test_python_is_held_equal_where_it_changes_at_the_same_step(torchmatrix):
    torchmatrix.write("bug.py", "import sys; assert sys.version_info < (3, 8)")
    old = torchmatrix.python_of(OLDEST, "--python", "3.7")
    ran = torchmatrix("bisect", "bug.py", "--json", "--interpreter", old, "--torch", BEFORE_RELU)
    assert edges(ran) == [("1.4.0 pass", "1.9.1 fail")]
    assert ran.json["transitions"][0]["blame"] == "surroundings"
    assert "not from torch" in ran.json["markdown"]


@pytest.mark.exhaustive
def test_where_the_ends_agree_it_says_what_was_not_tried(torchmatrix):
    torchmatrix.write("bug.py", "import torch; assert not torch.__version__.startswith('1.9')")
    arguments = ("bisect", "bug.py", "--torch", RELEASES)
    assert "Not tried: 1.9.1" in torchmatrix(*arguments).stdout
    assert edges(torchmatrix(*arguments, "--all", "--json")) == [
        ("1.4.0 pass", "1.9.1 fail"),
        ("1.9.1 fail", "1.10.0 pass"),
    ]


@pytest.mark.exhaustive
def test_it_steps_around_a_release_that_cannot_be_tested(torchmatrix):
    torchmatrix.write(
        "bug.py",
        """
        import torch
        if torch.__version__.startswith("1.9"): import a_package_that_is_not_there
        assert torch.__version__.startswith("1.4")
        """,
    )
    ran = torchmatrix("bisect", "bug.py", "--json", "--torch", RELEASES)
    assert edges(ran) == [("1.4.0 pass", "1.10.0 fail")]
    assert ran.json["transitions"][0]["untested"] == ["1.9.1"]


@pytest.mark.exhaustive
def test_silent_changes(torchmatrix):
    arguments = ("--json", "--torch", RELEASES)
    by_warning = torchmatrix(
        "bisect", EXAMPLES / "meshgrid_warning.py", "--by", "warning", *arguments
    )
    assert edges(by_warning) == [("1.9.1 pass", "1.10.0 pass")]
    by_output = torchmatrix("bisect", EXAMPLES / "int_div_beam.py", "--by", "output", *arguments)
    assert edges(by_output) == [("1.4.0 pass", "1.9.1 pass")]


def test_it_gives_up_early_on_output_that_never_repeats(torchmatrix):
    torchmatrix.write("bug.py", "import os; print(os.urandom(8))")
    ran = torchmatrix("bisect", "bug.py", "--by", "output", "--json", "--torch", RELEASES)
    assert (ran.code, ran.json["transitions"], ran.json["tried"]) == (3, [], [OLDEST, AFTER_RELU])


@pytest.mark.exhaustive
def test_a_test_that_always_fails_does_not_hide_another_ones_change(torchmatrix):
    torchmatrix.write(
        "test_m.py",
        (
            "import torch\ndef test_always(): assert 0\n"
            "def test_new(): assert not hasattr(torch, 'special')"
        ),
    )
    ran = torchmatrix("bisect", "test_m.py", "--json", "--torch", f"{OLDEST},{AFTER_RELU}")
    assert edges(ran) == [("1.4.0 pass", "1.10.0 fail")]
    assert ran.json["transitions"][0]["after"]["variant"] == "test_new"


@pytest.mark.exhaustive
def test_interrupted_it_says_what_it_has_and_goes_on_from_there(torchmatrix, tmp_path):
    log, block = tmp_path / "log", tmp_path / "block"
    torchmatrix.write(
        "bug.py",
        f"""
        import os, time, torch
        print(torch.__version__[:4], file=open("{log}", "a"), flush=True)
        while torch.__version__.startswith("1.9") and os.path.exists("{block}"): time.sleep(0.1)
        assert not torch.__version__.startswith("1.10")
        """,
    )
    arguments = ("bisect", "bug.py", "--json", "--torch", RELEASES, "--allow-write", log)
    log.touch()
    block.touch()
    process = torchmatrix.start(*arguments)
    wait_until(lambda: log.exists() and "1.9" in log.read_text())
    process.send_signal(signal.SIGINT)
    ran = torchmatrix.finish(process)
    (so_far,) = ran.json["transitions"]
    assert (ran.code, ran.json["interrupted"], so_far["untested"], so_far["confirmed"]) == (
        130,
        True,
        ["1.9.1"],
        False,
    )
    assert (
        "Interrupted" in ran.json["markdown"] and "with the same result" not in ran.json["markdown"]
    )
    block.unlink()
    log.write_text("")
    assert edges(torchmatrix(*arguments)) == [("1.9.1 pass", "1.10.0 fail")]
    assert "1.4" not in log.read_text()
    torchmatrix(*arguments)  # that search has ended, so this one starts afresh
    assert "1.4" in log.read_text()
