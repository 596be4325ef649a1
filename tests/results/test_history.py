import json

import pytest

from matrix.errors import BadInput
from matrix.results.changes import history_after
from matrix.results.folder import load_baseline, load_results
from matrix.results.history import RUNS_KEPT, Baseline
from tests.harness import OLDEST
from tests.report.records import cell, run_of


def night(day, status):
    return run_of([cell("1.10.0", status)], day=day)


def history_of(*runs):
    baseline = Baseline()
    for results in runs:
        baseline = Baseline(results, history_after(baseline, results))
    return baseline.history


def stored(folder, results):
    folder.mkdir(parents=True)
    (folder / "results.json").write_text(results.model_dump_json())
    return folder


def test_history_is_bounded_and_keeps_the_newest():
    runs = history_of(*(night(day, "pass") for day in range(RUNS_KEPT + 2))).runs
    assert len(runs) == RUNS_KEPT
    assert runs[0].finished == night(2, "pass").finished


def test_broken_nights_hide_no_regression():
    nights = [night(day, status) for day, status in enumerate(["pass", "error", "skipped", "fail"])]
    assert history_of(*nights[:3]).comparison.changes == []
    assert [change.kind for change in history_of(*nights).comparison.changes] == ["newly fails"]


def test_a_history_of_other_results_lends_no_changes():
    stale = history_of(night(0, "pass"), night(1, "fail"))
    history = history_after(Baseline(night(2, "pass"), stale), night(2, "pass"))
    assert (len(history.runs), history.comparison) == (3, None)


@pytest.mark.exhaustive
@pytest.mark.slow
def test_rendering_again_neither_loses_nor_repeats_a_run(torchmatrix, tmp_path):
    first, second = (
        stored(tmp_path / "first", night(0, "pass")),
        stored(tmp_path / "second", night(1, "fail")),
    )
    assert (
        "newly fails" in torchmatrix("report", second, "--baseline", first, "--out", second).stdout
    )
    files = {name: (second / name).read_text() for name in ("history.json", "index.html")}
    assert len(json.loads(files["history.json"])["runs"]) == 2
    for out in (second, tmp_path / "copy"):
        assert "newly fails" in torchmatrix("report", second, "--out", out).stdout
        assert {name: (out / name).read_text() for name in files} == files


def test_a_named_baseline_that_is_missing_makes_a_first_run(torchmatrix, tmp_path):
    ran = torchmatrix("report", stored(tmp_path / "run", night(0, "pass")), "--baseline", "nowhere")
    assert ran.code == 0
    assert "no earlier run in nowhere" in ran.stderr


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_run_is_compared_with_the_previous_one_in_its_folder(torchmatrix, no_torch):
    for source in ("print(1)", "raise ValueError('no')"):
        ran = torchmatrix("run", torchmatrix.write("mine.py", source), *no_torch)
    assert "newly fails: mine original" in ran.stdout
    assert "the script was edited" in ran.stdout


def test_a_damaged_history_stops_the_run_and_is_left_alone(torchmatrix):
    history = torchmatrix.write("reports/latest/history.json", '{"format": 1, "runs": [')
    ran = torchmatrix("run", torchmatrix.write("mine.py", "print(1)"), "--torch", OLDEST)
    ran.assert_refused("history.json is damaged", "delete it to start afresh")
    assert history.read_text() == '{"format": 1, "runs": ['
    assert not (ran.out / ".journal.jsonl").exists()


@pytest.mark.parametrize("name", ["results.json", "history.json"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not valid JSON"),
        ("[]", "names no format"),
        ('{"format": 99}', "Upgrade"),
        ('{"format": 1}', "is missing"),
    ],
)
def test_a_baseline_that_cannot_be_read_says_why(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(BadInput, match=f"{name}.*{message}"):
        load_baseline(tmp_path)


@pytest.mark.parametrize(
    ("case", "message"), [("relu", "is there twice"), ("other", "belongs to none of its cases")]
)
def test_a_cell_that_the_matrix_could_not_show_is_damage(tmp_path, case, message):
    results = night(0, "pass")
    results.cells.append(cell("1.10.0", "fail", case=case))
    with pytest.raises(BadInput, match=message):
        load_results(stored(tmp_path / "run", results))
