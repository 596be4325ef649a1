"""The case that `shrink --case` writes, from runs that are written by hand."""

import tomllib
from types import SimpleNamespace

import pytest

from matrix.errors import BadInput
from matrix.request import ShrinkOptions, Targets
from matrix.targets.load import load_cases
from matrix.tools.shrink.output import choose_script_path, write_case, write_script
from matrix.tools.shrink.result import Shrunk, render, summary
from matrix.tools.shrink.script import ShrunkScript
from tests.engine.endings import IN_PLACE, ended, passing, raising, side_on

SCRIPT = ShrunkScript("import torch\n")


def written_case(folder, runs, script=SCRIPT, **fields):
    """`runs` has what the script does on each release. The first is named, and the rest cached."""
    named, *cached = map(side_on, runs)
    investigation = SimpleNamespace(
        releases=list(runs),
        sides_on=lambda releases: cached,
        is_cached=lambda side: True,
        step=lambda side, activity: None,
        observe=lambda side, fresh: ended(side.name, runs[side.name]).seen,
        lab=SimpleNamespace(release=lambda: None),
    )
    found = Shrunk("shrunk", "a reason", script, **fields)
    write_case(investigation, [named], found, "A title", folder)
    return found


def expectations(folder):
    return tomllib.loads((folder / "case.toml").read_text())["variants"]["original"]["expect"]


def test_it_expects_what_was_run_and_only_predicts_the_rest(tmp_path):
    runs = {"1.10.0": raising(IN_PLACE), "1.4.0": passing(), "1.9.1": passing()}
    found = written_case(tmp_path / "case", runs)
    fails = {
        "status": "fail",
        "error": "RuntimeError",
        "message": "modified by an inplace operation",
    }
    assert expectations(tmp_path / "case") == [
        {"torch": "1.4.0,1.9.1", "status": "pass"},
        {"torch": "<1.10.0,!=1.4.0,!=1.9.1", "status": "pass", "predicted": True},
        {"torch": "1.10.0", **fails},
        {"torch": ">1.10.0", **fails, "predicted": True},
    ]
    assert "It was run on 1.4.0, 1.9.1, 1.10.0" in found.notes[-1]
    (case,) = load_cases(Targets(names=(str(tmp_path / "case"),)))
    assert case.target.source == b"import torch\n"


@pytest.mark.parametrize(
    ("message", "expected"),
    [("size 3 must match the size of tensor 4", "must match the size of tensor"), ("7 is 8", None)],
)
def test_it_expects_only_the_steady_words_of_a_message(tmp_path, message, expected):
    written_case(tmp_path, {"1.10.0": raising(message)})
    assert expectations(tmp_path)[0].get("message") == expected


def test_a_difference_is_said_to_pass_on_both_sides(tmp_path):
    found = written_case(tmp_path, {"1.10.0": passing()}, outputs={"1.10.0": "2"})
    assert "passes on both sides" in found.notes[0]


def test_no_case_is_written_for_a_script_that_needs_the_users_files(tmp_path):
    script = ShrunkScript("import cv2\n", needs_files=True)
    found = written_case(tmp_path / "case", {"1.10.0": passing()}, script, fails_on=["1.10.0"])
    assert not (tmp_path / "case").exists()
    assert "cannot reach your files" in found.notes[0]
    assert summary(found) == [
        "It fails in the same way on 1.10.0. No release was found on which it must pass.",
        "It still needs `cv2`.",
        "It still needs files that are not in it.",
    ]


def test_what_cannot_be_written_is_still_shown(tmp_path):
    (tmp_path / "file").touch()
    found = written_case(tmp_path / "file" / "case", {"1.10.0": passing()})
    write_script(found, SCRIPT, tmp_path / "file" / "repro.py")
    answer = render(found)
    assert answer.exit_code == 3
    assert "    import torch" in answer.text
    assert [note.split(" to ")[0] for note in found.notes] == [
        "The case could not be written",
        "It could not be written",
    ]


def test_no_file_is_replaced_to_make_room(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("bug.py", "repro_bug.py", "repro_bug_2.py"):
        (tmp_path / name).write_text("import torch\n")
    (case,) = load_cases(Targets(names=("bug.py",)))
    assert choose_script_path(ShrinkOptions(), case).name == "repro_bug_3.py"
    with pytest.raises(BadInput, match="is there already"):
        choose_script_path(ShrinkOptions(case_folder=tmp_path), case)
