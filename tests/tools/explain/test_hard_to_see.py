"""Errors that a script wraps or catches, and writes that share their line with innocent calls."""

import pytest

from tests.harness import AFTER_RELU, EXAMPLES, OLDEST

pytestmark = pytest.mark.slow

BUG = (
    "import torch\ny = torch.ones(2, requires_grad=True).exp()\ny += 1\ntry:\n"
    "    y.sum().backward()\n"
)


def test_an_error_that_the_script_wraps_or_catches(torchmatrix):
    torchmatrix.write(
        "wraps.py", BUG + "except RuntimeError as error:\n    raise ValueError('step') from error"
    )
    torchmatrix.write("catches.py", BUG + "except RuntimeError:\n    pass")
    findings = torchmatrix("explain", "wraps.py", "catches.py", "--torch", OLDEST, "--json").json[
        "findings"
    ]
    assert [(f["case"], [write["line"] for write in f["writes"]]) for f in findings] == [
        ("wraps", [3]),
        ("catches", [3]),
    ]


@pytest.mark.exhaustive
def test_a_call_that_only_reads_is_not_blamed_for_a_write_on_its_line(torchmatrix):
    torchmatrix.write(
        "bug.py",
        """
        import torch
        weight, data = torch.ones(2, requires_grad=True), torch.ones(2)
        view = data.numpy()
        loss = (weight * data).sum()
        print(view.fill(5), data.mean())
        loss.backward()
        """,
    )
    (finding,) = torchmatrix("explain", "bug.py", "--torch", OLDEST, "--json").json["findings"]
    assert [(write["line"], write["kind"]) for write in finding["writes"]] == [(5, "memory")]


@pytest.mark.exhaustive
def test_the_report_recommends_no_pin_that_only_hides_an_optimizers_write(torchmatrix):
    ran = torchmatrix(
        "run", EXAMPLES / "ip_sac_step_order.py", "--torch", f"{OLDEST},{AFTER_RELU}", "--explain"
    )
    page = (ran.out / "index.html").read_text()
    assert "Do not pin torch" in page and "torch==1.4.0" not in page
