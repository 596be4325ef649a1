"""An issue's text as the target of the commands that run it."""

import json

import pytest

from matrix.issues.issue import read_issue
from matrix.judge.reported import is_reported_error
from matrix.observation import Raised
from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, NEWEST, OLDEST, exhaustive
from tests.services import docker_engine

REPORTS = EXAMPLES / "reports"
EXPECTED = json.loads((REPORTS / "expected.json").read_text())
LOCALLY = ("--torch", AFTER_RELU, "--backend", "local")
TWO_BLOCKS = REPORTS / "issue_two_blocks.md"
WARNING = "may hold a stranger's code"


@pytest.fixture(autouse=True)
def no_engine(torchmatrix, tmp_path):
    torchmatrix.variables |= {"DOCKER_HOST": f"unix://{tmp_path}/none.sock", "CI": None}


@pytest.mark.parametrize("command", ["run", "bisect", "explain", "compare", "fix"])
def test_with_no_engine_every_command_asks_first_and_takes_no_for_an_answer(torchmatrix, command):
    ran = torchmatrix.at_a_terminal(b"n\n", command, TWO_BLOCKS)
    assert ran.code == 2
    assert (
        ran.stdout.index(WARNING) < ran.stdout.index("[y/n]") < ran.stdout.index("Nothing was run")
    )
    assert not torchmatrix.out.exists()


def test_plan_only_warns_and_its_file_asks_when_it_is_run(torchmatrix):
    ran = torchmatrix.at_a_terminal(b"", "plan", TWO_BLOCKS, "--out", "plan.json")
    assert ran.code == 0 and WARNING in ran.stdout and "[y/n]" not in ran.stdout
    ran = torchmatrix.at_a_terminal(b"n\n", "run", "--plan", "plan.json")
    assert ran.code == 2 and "Nothing was run" in ran.stdout


@pytest.mark.parametrize(
    "command", ["run", "bisect", "explain", "compare", "fix", "shrink", "triage"]
)
def test_with_no_terminal_every_command_refuses(torchmatrix, command):
    torchmatrix(command, TWO_BLOCKS).assert_refused(WARNING, "--backend local")
    assert not (torchmatrix.folder / "reports").exists()


@pytest.mark.parametrize(
    ("when_planned", "when_run"),
    [([], []), (["--backend=local"], []), exhaustive([], ["--backend=local"])],
)
def test_with_no_terminal_a_plan_runs_only_if_the_backend_was_chosen(
    torchmatrix, when_planned, when_run
):
    torchmatrix("plan", TWO_BLOCKS, "--out", "plan.json", *when_planned)
    ran = torchmatrix("run", "--plan", "plan.json", *when_run)
    assert ran.code == (3 if when_planned or when_run else 2)  # this test cannot install a torch
    assert (WARNING in ran.stderr) == (ran.code == 2)


def test_one_who_chose_an_interpreter_is_not_asked(torchmatrix, no_torch):
    torchmatrix.write(
        "issue.md", "It fails:\n\n```python\nx = {}\n```\n\nand then\n\n```python\nx.pop(1)\n```"
    )
    ran = torchmatrix.at_a_terminal(b"", "run", "issue.md", *no_torch)
    assert ran.code == 1 and WARNING not in ran.stdout
    (cell,) = json.loads((torchmatrix.out / "results.json").read_text())["cells"]
    assert 'issue.md", line 10' in cell["error"]["traceback"]


def test_an_issue_runs_inside_a_project(torchmatrix, no_torch):
    torchmatrix.write_all(
        {"lib/mine.py": "VALUE = 7", "issue.md": "See\n```\nimport mine\nprint(mine.VALUE)\n```"}
    )
    assert torchmatrix("run", "issue.md", "--project", "lib", *no_torch).cell()["stdout"] == "7\n"


@pytest.mark.exhaustive
@pytest.mark.slow
@pytest.mark.parametrize("name", ["issue_two_blocks.md", "issue_thread.md"])
def test_the_examples_end_as_was_observed_and_with_the_reported_error(torchmatrix, name):
    releases = (OLDEST, "1.8.1", AFTER_RELU, "2.0.1", NEWEST)
    ran = torchmatrix("run", REPORTS / name, "--torch", ",".join(releases), "--backend", "local")
    reported = read_issue(REPORTS / name, (REPORTS / name).read_text()).error
    for release in releases:
        (outcome,) = [
            each for each in EXPECTED[name]["outcomes"] if release in each["releases"].split()
        ]
        cell = ran.cell(torch=release)
        assert (cell["status"], cell["stdout"]) == (outcome["status"], outcome["stdout"])
        assert cell["status"] == "pass" or is_reported_error(reported, Raised(**cell["error"]))


@pytest.mark.exhaustive
@pytest.mark.slow
def test_bisect_asks_once_and_explain_names_the_line_of_the_text(torchmatrix):
    releases = ("--torch", f"{BEFORE_RELU},{AFTER_RELU}")
    ran = torchmatrix.at_a_terminal(b"y\n", "bisect", TWO_BLOCKS, *releases)
    assert (ran.code, ran.stdout.count("[y/n]")) == (0, 1), ran.stdout
    assert "issue_two_blocks.md:30" in torchmatrix("explain", TWO_BLOCKS, *LOCALLY).stdout


@pytest.mark.exhaustive
@pytest.mark.slow
@pytest.mark.parametrize("given", [(), ("--check", "edited.py")])
def test_fix_writes_into_the_block_and_nowhere_else(torchmatrix, given):
    text = TWO_BLOCKS.read_text()
    saved = text.replace("\n", "\r\n").encode()
    issue = torchmatrix.write("issue.md", saved)
    torchmatrix.write(
        "edited.py", read_issue(issue, text).code.replace("out += x", "out = out + x")
    )
    ran = torchmatrix("fix", "issue.md", *LOCALLY, "--write", "--json", *given)
    assert ran.json["verdict"] == "proved", ran.text
    assert issue.read_bytes() == saved.replace(b"out += x", b"out = out + x")


@pytest.mark.exhaustive
@pytest.mark.slow
@pytest.mark.docker
def test_with_an_engine_it_is_planned_in_a_container(torchmatrix):
    torchmatrix.write("bug.py", "pass")
    with docker_engine() as engine:
        contained = torchmatrix("plan", TWO_BLOCKS, DOCKER_HOST=engine.host)
        chosen = torchmatrix("plan", TWO_BLOCKS, "--backend", "local", DOCKER_HOST=engine.host)
        own = torchmatrix("plan", "bug.py", "--torch", AFTER_RELU, DOCKER_HOST=engine.host)
    assert "-docker" in contained.stdout and WARNING not in contained.stderr
    assert "-docker" not in chosen.stdout + own.stdout
