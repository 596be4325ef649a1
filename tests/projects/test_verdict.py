"""A suite's verdict claims no more about torch than its cells show."""

import pytest

from tests.harness import AFTER_RELU, NEWEST, OLDEST

PASSES = "def test_ok(): pass\n"
DIVIDES = "import random, numpy, torch\nn = (torch.tensor(4) / torch.tensor(2)).item()\n"


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_value_from_torch_that_numpy_or_python_refuses_keeps_its_release(torchmatrix):
    tests = "def test_a(): numpy.linspace(0, 1, n)\ndef test_b(): random.sample([1, 2, 3], n)"
    torchmatrix.write_all(
        {"test_it.py": DIVIDES + tests, "bug.py": DIVIDES + "numpy.linspace(0, 1, n)"}
    )
    ran = torchmatrix("run", "--project", ".", ".", "bug.py", "--torch", f"{OLDEST},{NEWEST}")
    causes = "Of the failures, 1 may follow NumPy and 1 may follow Python."
    assert f"It fails on {NEWEST} (2 rows). {causes}" in ran.stdout
    assert f"bug: fails from {NEWEST}" in ran.stdout and "it may follow NumPy" in ran.stdout
    assert ran.stdout.count("can tell whether it is torch") == 2
    assert f"fails from {NEWEST}" in (ran.out / "badges/bug.svg").read_text()


@pytest.mark.slow
def test_it_counts_the_tests_that_only_some_releases_skip(torchmatrix):
    optional = (
        "import pytest; pytest.importorskip('torch.linalg')\ndef test_a(): pass\ndef test_b(): pass"
    )
    never = "import pytest\ndef test_never(): pytest.skip()"
    torchmatrix.write_all(
        {"requirements.txt": "torch>=1.4", "test_a.py": optional, "test_b.py": PASSES + never}
    )
    ran = torchmatrix("run", "--project", ".", "--torch", f"{OLDEST},{AFTER_RELU}")
    assert f"Of the tests that run on other releases, it skipped 2 on {OLDEST}." in ran.stdout
    assert "torch>=1.4, but for the skipped tests" in ran.stdout
    assert ran.results["supported"] == {"project": [OLDEST, AFTER_RELU]}


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_failure_that_follows_a_varied_package_is_no_evidence_on_the_range(torchmatrix):
    torchmatrix.write("requirements.txt", "torch>=1.4")
    torchmatrix.write("test_a.py", PASSES + "def test_old(): import numpy; numpy.float")
    ran = torchmatrix("run", "--project", ".", "--torch", OLDEST, "--vary", "numpy=1.19,1.24")
    assert "Every test passes in 1.4.0+cu101-numpy1.19." in ran.stdout
    assert "1 follows NumPy" in ran.stdout
    assert "That agrees" in ran.stdout and "It fails on" not in ran.stdout


def test_a_module_that_is_not_installed_is_no_evidence_on_the_range(torchmatrix, no_torch):
    torchmatrix.write_all(
        {"requirements.txt": "torch>=1.4", "test_a.py": PASSES, "test_b.py": "import absent"}
    )
    ran = torchmatrix("run", "--project", ".", *no_torch)
    assert "1 lacks another package" in ran.stdout and "none of those has a verdict" in ran.stdout
    assert (ran.code, ran.results["supported"]) == (1, {"project": []})
