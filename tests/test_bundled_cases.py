"""The five cases on real releases, against outcomes that are written here and not read from
case.toml.
"""

import re
import shutil
import subprocess

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, NEWEST, OLDEST, ROOT, Project

pytestmark = pytest.mark.slow

RELEASES = [OLDEST, BEFORE_RELU, AFTER_RELU, NEWEST]
RELU = {
    "original": "pass pass fail fail",
    "inplace_relu": "fail fail fail fail",
    "fix": "pass pass pass pass",
}
OUTCOMES = {
    "raft_encoder": RELU,
    "solov2": RELU,
    "pointpillars_fpn": RELU,
    "edgeconnect_gan": {
        "original": "pass fail fail fail",
        "generator_first": "wrong wrong wrong wrong",
        "fix": "pass pass pass pass",
    },
    "voxelpose_dual_net": {
        "original": "wrong fail fail pass",
        "zeroed_grads": "wrong fail fail fail",
        "fix": "pass pass pass pass",
    },
}


@pytest.fixture(scope="module")
def matrix(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("matrix"))(
        "run", "--torch", ",".join(reversed(RELEASES))
    )


def test_every_cell_is_as_known(matrix):
    found = {
        case: {
            v: " ".join(matrix.cell(case=case, variant=v, torch=r)["status"] for r in RELEASES)
            for v in variants
        }
        for case, variants in OUTCOMES.items()
    }
    assert found == OUTCOMES
    assert matrix.code == 0
    assert all(cell["expected"] and not cell["flaky"] for cell in matrix.cells)


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (
            "raft_encoder",
            (
                "[2, 128, 36, 120]], which is output 0 of ReluBackward0, is at version 1; "
                "expected version 0"
            ),
        ),
        (
            "solov2",
            (
                "[2, 128, 120, 160]], which is output 0 of ReluBackward0, is at version 3; "
                "expected version 0"
            ),
        ),
        (
            "pointpillars_fpn",
            "[1, 256, 100, 100]], which is output 0 of ReluBackward0, is at version 1; expected",
        ),
        ("edgeconnect_gan", "[1, 512, 4, 4]] is at version 2; expected version 1"),
        ("voxelpose_dual_net", "is at version 7; expected version 5"),
    ],
)
def test_original_gives_the_reported_message(matrix, case, message):
    assert (
        message in matrix.cell(case=case, variant="original", torch=AFTER_RELU)["error"]["message"]
    )


def test_a_signature_is_the_same_on_every_release_and_differs_between_cases(matrix):
    failures = [cell for cell in matrix.cells if cell["status"] == "fail"]
    assert len({(cell["case"], cell["signature"]) for cell in failures}) == len(OUTCOMES)
    assert len({cell["signature"] for cell in failures}) == len(OUTCOMES)


def test_wrong_says_how_large_the_error_is(matrix):
    error = matrix.cell(case="voxelpose_dual_net", variant="original", torch=OLDEST)["error"]
    assert error["type"] == "WrongResult"
    assert float(re.search(r"off by (\S+)", error["message"])[1]) > 0.01


def test_the_summary_has_the_matrix_in_version_order_and_a_sentence_a_case(matrix):
    assert re.search(r"\s+".join(map(re.escape, RELEASES)), matrix.stdout)
    assert "fails from 1.10.0; last good 1.9.1" in matrix.stdout
    assert "reports/latest/index.html" in matrix.stdout


def test_results_record_what_they_ran_on(matrix):
    (environment,) = [
        item for item in matrix.results["environments"] if item["torch"] == AFTER_RELU
    ]
    assert (environment["torch_version"], environment["cuda"]) == ("1.10.0+cu102", "10.2")
    assert environment["packages"]["setuptools"] == "59.5.0"
    assert all(len(case["sha256"]) == 64 for case in matrix.results["cases"])


@pytest.mark.exhaustive
def test_forked_and_fresh_runs_agree(matrix, torchmatrix):
    cells = torchmatrix("run", "--fresh", "--torch", OLDEST).cells
    cells += torchmatrix("run", "--fresh", "--torch", NEWEST, "--variant", "original").cells
    assert len(cells) == 20
    for cell in cells:
        forked = matrix.cell(case=cell["case"], variant=cell["variant"], torch=cell["torch"])
        assert (cell["status"], cell["signature"]) == (forked["status"], forked["signature"])


@pytest.mark.exhaustive
def test_a_known_bug_that_stops_reproducing_is_unexpected(torchmatrix):
    script = (
        shutil.copytree(ROOT / "repro_cases" / "raft_encoder", torchmatrix.folder / "mine")
        / "repro.py"
    )
    script.write_text(script.read_text().replace("out += identity", "out = out + identity"))
    ran = torchmatrix("run", "mine", "--variant", "original", "--torch", AFTER_RELU)
    assert (ran.code, ran.cell()["status"], ran.cell()["expected"]) == (1, "pass", False)


def test_a_script_runs_with_no_harness(oldest_python):
    script = ROOT / "repro_cases" / "edgeconnect_gan" / "repro.py"
    ran = subprocess.run(
        [oldest_python, "-I", script, "--variant", "generator_first"],
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 1
    assert "WrongResult" in ran.stderr


def test_the_worker_and_the_cases_run_on_python_3_7(torchmatrix):
    ran = torchmatrix("run", "--torch", OLDEST, "--python", "3.7")
    assert ran.code == 0, ran.text
    assert {cell["python"][:4] for cell in ran.cells} == {"3.7."}
