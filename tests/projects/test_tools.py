"""bisect and explain, in a project."""

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU

pytestmark = pytest.mark.slow
FILES = {
    "requirements.txt": "torch==1.9.1",
    "src/net/__init__.py": (
        "import torch\n"
        "def train():\n"
        "    y = torch.ones(2, requires_grad=True).relu()\n"
        "    y += 1\n"
        "    y.sum().backward()"
    ),
    "src/net/__main__.py": "import net; net.train()",
    "tests/test_net.py": "import net\ndef test_trains(): net.train()\ndef test_other(): pass",
}


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "target", [["tests/test_net.py::test_trains"], ["--command", "python -m net"], []]
)
def test_explain_names_the_line_from_the_projects_root(torchmatrix, target):
    torchmatrix.write_all(FILES)
    ran = torchmatrix("explain", "--project", ".", *target, "--torch", AFTER_RELU, "--json")
    (finding,) = ran.json["findings"]
    writes = [(write["file"], write["line"]) for write in finding["writes"]]
    assert writes == [("src/net/__init__.py", 4)]
    assert (ran.code, len(ran.json["cells"])) == (0, 1)


def test_explain_gives_no_all_clear_for_tests_that_it_did_not_watch(torchmatrix):
    torchmatrix.write_all(FILES)
    ran = torchmatrix("explain", "--project", ".", "--torch", BEFORE_RELU)
    assert ran.code == 1 and "none was watched" in ran.stdout


@pytest.mark.exhaustive
def test_bisect_finds_the_release_and_the_test(torchmatrix):
    torchmatrix.write_all(FILES)
    releases = f"{BEFORE_RELU},{AFTER_RELU}"
    found = torchmatrix("bisect", "--project", ".", "--torch", releases, "--json").json
    (transition,) = found["transitions"]
    after = transition["after"]
    assert (after["torch"], after["variant"]) == (AFTER_RELU, "tests/test_net.py::test_trains")
    assert transition["blame"] == "torch"
