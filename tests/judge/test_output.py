import pytest

from matrix.judge.output import outputs_agree, printed
from matrix.observation import StoredObservation
from tests.harness import AFTER_RELU, EXAMPLES


def agree(first, second):
    return outputs_agree(*(printed(StoredObservation(stderr=text)) for text in (first, second)))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("loss 1.631629", "loss 1.631736"),
        ("loss 0.999", "loss 1.000"),
        ("tensor([ 0.5001, -0.0000])", "tensor([0.5000, 0.0000])"),
        ("error 1.1921e-07", "error 5.9605e-08"),
        ("2026-01-02 03:04:05,678 INFO done", "2026-11-12 13:14:15,000 INFO done"),
        ("[Fri Jan  2 03:04:05 2026] done", "[Sat Jan  3 13:04:05 2026] done"),
        ("I0102 03:04:05.678 done in 1.5s", "I1112 13:14:15.000 done in 12.25s"),
        ("done\n", "a.py:3: UserWarning: old\n  call()\ndone\n"),
        ("done\n", "[W102 03:04:05.678 NNPACK.cpp:57] Unsupported hardware.\ndone\n"),
        ("\r 50%|#  | 1/2 [00:00<00:00, 9.1it/s]\n", "\r100%|###| 2/2 [00:01<00:00, 1.5s/it]\n"),
    ],
)
def test_what_changes_by_itself_is_no_change(first, second):
    assert agree(first, second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("loss 0.1", "loss 0.2"),
        ("loss 1.631", "loss 1.636"),
        ("loss 0.7330", "loss nan"),
        ("count 100000", "count 100001"),
        ("[2]", "[2.0]"),
        ("eps 1e-08", "eps 1e-07"),
        ("03:04:05 loss 1.5", "03:04:06 loss 2.5"),
        ("done", "done\nand more"),
    ],
)
def test_a_real_change_stays_one(first, second):
    assert not agree(first, second)


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_change_that_is_logged_with_a_time_stamp_is_found(torchmatrix):
    code = (EXAMPLES / "compare" / "num_all_ignored_nan.py").read_text()
    torchmatrix.write("logs.py", code.replace("%(levelname)s", "%(asctime)s"))
    releases = ("--torch", f"{AFTER_RELU},1.12.0")
    assert "becomes '<time> mean loss nan'" in torchmatrix("run", "logs.py", *releases).stdout
    assert (
        len(
            torchmatrix("bisect", "logs.py", "--by", "output", *releases, "--json").json[
                "transitions"
            ]
        )
        == 1
    )
