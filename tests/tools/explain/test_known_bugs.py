"""The bundled cases, and the example scripts whose lines were found by other means."""

import json

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, NEWEST, OLDEST, ROOT

pytestmark = pytest.mark.slow

OBSERVED = json.loads((EXAMPLES / "observed.json").read_text())
APPLIES = {
    OLDEST: ["ip_embedding_max_norm", "ip_sac_step_order"],  # the second one silently
    BEFORE_RELU: ["ip_sac_step_order", "ip_spectral_norm_twice"],
    AFTER_RELU: ["ip_dropout_after_relu", "ip_slice_border"],
    NEWEST: [
        "ip_dropout_after_relu",
        "ip_slice_border",
        "ip_embedding_max_norm",
        "ip_sac_step_order",
        "silent_fused_adam",
    ],
}


def faulty_line(case):
    lines = (ROOT / "repro_cases" / case / "repro.py").read_text().splitlines()
    (number,) = [number for number, line in enumerate(lines, 1) if "# BUG" in line]
    return number


def test_names_the_faulty_line_of_each_bundled_case_and_why_it_used_to_work(torchmatrix):
    expected = {
        "raft_encoder": (["+="], ["1.10"]),
        "solov2": (["+="] * 3, ["1.10"]),
        "pointpillars_fpn": (["+="], ["1.10"]),
        "edgeconnect_gan": (["Adam.step"], ["1.5"]),
        "voxelpose_dual_net": (["Adam.step"] * 2, ["1.5", "2.0"]),
    }

    ran = torchmatrix("explain", *expected, "--torch", AFTER_RELU, "--json")

    assert ran.code == 0
    assert [(f["case"], f["variant"]) for f in ran.json["findings"]] == [
        (case, "original") for case in expected
    ]
    for finding in ran.json["findings"]:
        operations, changes = expected[finding["case"]]
        line = faulty_line(finding["case"])
        assert [(write["line"], write["operation"]) for write in finding["writes"]] == [
            (line, o) for o in operations
        ]
        assert [
            advice.split()[1] for advice in finding["advice"] if advice.startswith("PyTorch")
        ] == changes


@pytest.mark.exhaustive
@pytest.mark.parametrize("torch", APPLIES)
def test_gives_the_observed_lines(torchmatrix, torch):
    for name in APPLIES[torch]:  # as case folders, which share one import of torch
        (status,) = [
            each["status"]
            for each in OBSERVED[name]["outcomes"]
            if torch in each["releases"].split()
        ]
        torchmatrix.case(
            name, {"original": ""}, f'[variants.original]\nexpect = [{{ status = "{status}" }}]'
        )
        torchmatrix.write(f"{name}/repro.py", (EXAMPLES / f"{name}.py").read_bytes())

    ran = torchmatrix("explain", *APPLIES[torch], "--torch", torch, "--json")

    assert ran.code == 0
    assert [
        (f["torch"], f["case"], f["saved"]["line"], [write["line"] for write in f["writes"]])
        for f in ran.json["findings"]
    ] == [
        (torch, name, OBSERVED[name]["saved_line"], OBSERVED[name]["write_lines"])
        for name in APPLIES[torch]
    ]
