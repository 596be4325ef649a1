"""Expectations that have never been observed, and builds from between two releases."""

import json

import pytest

from matrix.catalog.gpus import named_gpu
from matrix.judge.status import judge
from matrix.observation import Observation, Raised
from matrix.request import Targets
from matrix.results.folder import load_results
from matrix.targets.load import load_cases
from matrix.tools.doctor import record
from tests.harness import NEWEST, ROOT

CUDAS_PATH_ON_THE_CPU = """
import functools, runpy, sys, torch
torch.optim.Adam = functools.partial(torch.optim.Adam, foreach=True)
if sys.argv[2].endswith("2.0.1"):  # its kernel does not raise the version counter
    write = torch._foreach_addcdiv_
    torch._foreach_addcdiv_ = lambda weights, *rest: write([weight.data for weight in weights], *rest)
case, variant, _ = sys.argv[2].split("-")
sys.argv = ["repro.py", "--variant", variant]
runpy.run_path("{root}/repro_cases/%s/repro.py" % case, run_name="__main__")
"""  # noqa: E501


@pytest.mark.slow
@pytest.mark.exhaustive
def test_the_cuda_predictions_hold_when_adams_path_is_emulated(torchmatrix):
    cases = load_cases(Targets(("edgeconnect_gan", "voxelpose_dual_net")))
    rows = {
        f"{case.name}-{variant.name}-{torch}": variant.acceptable(torch, "cuda")
        for case in cases
        for variant in case.variants
        for torch in ("2.0.1", NEWEST)
    }
    tables = "".join(f'[variants."{name}"]\n' for name in rows)
    torchmatrix.write("emulated/case.toml", f'title = "t"\n{tables}')
    torchmatrix.write("emulated/repro.py", CUDAS_PATH_ON_THE_CPU.format(root=ROOT))
    cells = torchmatrix("run", "emulated", "--torch", NEWEST).cells
    verdicts = {
        cell["variant"]: judge(Observation(**cell), *rows[cell["variant"]]) for cell in cells
    }
    assert [
        name for name in rows if not (verdicts[name].expected and verdicts[name].predicted)
    ] == []
    assert verdicts["edgeconnect_gan-original-2.0.1"].status == "pass"
    assert verdicts["voxelpose_dual_net-zeroed_grads-2.0.1"].status == "wrong"


@pytest.mark.parametrize(
    ("torch", "statuses"),
    [
        ("1.10.0a0", ["pass", "fail"]),
        ("1.10.0rc1", ["pass", "fail"]),
        ("1.10.0.dev20210801", ["pass", "fail"]),
        ("1.9.0a0", ["pass", "pass"]),
        ("1.14.0a0", ["fail", "fail"]),
        ("9.0.0.dev1", ["fail", "fail"]),
        ("1.10.0", ["fail"]),
    ],
)
def test_a_build_from_between_two_releases_may_behave_as_either(torch, statuses):
    (case,) = load_cases(Targets(("raft_encoder",)))
    acceptable = case.variant("original").acceptable(torch, "cpu")
    assert [expectation.status for expectation in acceptable] == statuses
    assert judge(Observation(started=True, exit_code=0), *acceptable).expected == (
        "pass" in statuses
    )
    assert not judge(
        Observation(started=True, error=Raised(type="KeyError", message="")), *acceptable
    ).expected


def test_a_wrong_prediction_is_said_to_be_one_and_is_no_regression(torchmatrix, no_torch):
    toml = 'observed_on = ["cuda"]\n[variants.wrongly]\nexpect = [{ status = "fail" }]'
    torchmatrix.case("mine", {"rightly": "pass", "wrongly": "pass"}, toml)
    ran = torchmatrix("run", "mine", *no_torch)
    assert (ran.code, [(cell["predicted"], cell["expected"]) for cell in ran.cells]) == (
        0,
        [(True, False), (True, True)],
    )
    for text in (
        ran.stdout,
        (ran.out / "summary.md").read_text(),
        (ran.out / "index.html").read_text(),
    ):
        assert "Wrong predictions" in text and "predicted fail" in text and "For 2 cells" in text
    assert "<failure" not in (ran.out / "junit.xml").read_text()
    lines = record(named_gpu("T4"), load_results(ran.out))
    assert (
        "  ! mine wrongly: got pass; we predicted fail" in lines
        and "cases say" not in json.dumps(lines)
    )

    torchmatrix.case("mine", {"wrongly": "pass"}, toml.replace("}", ", predicted = false }"))
    assert torchmatrix("run", "mine", *no_torch).code == 1


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_prediction_that_once_came_true_can_regress_for_as_many_nights_as_it_stays_broken(
    torchmatrix, no_torch
):
    def night(**variants):
        return torchmatrix(
            "run", torchmatrix.case("mine", variants, 'observed_on = ["cuda"]'), *no_torch
        ).code

    assert [night(fix="pass"), night(other="1 / 0"), night(fix="1 / 0"), night(fix="1 / 0")] == [
        0,
        0,
        1,
        1,
    ]
