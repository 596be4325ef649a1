"""`triage`, on real releases that other tests use too."""

import json

import pytest
from playwright.sync_api import expect

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, OLDEST, exhaustive

pytestmark = pytest.mark.slow
ISSUE = EXAMPLES / "reports" / "issue_two_blocks.md"
PAIR = ("--torch", f"{BEFORE_RELU},{AFTER_RELU}")
LOCAL = ("--backend", "local")


def steps(transitions):
    return [(each["before"]["version"], each["after"]["version"]) for each in transitions]


def test_an_issue_gets_every_answer_at_a_terminal(torchmatrix, browser, axe):
    no_engine = f"unix://{torchmatrix.folder}/no-engine"
    ran = torchmatrix.at_a_terminal(
        b"y\n", "triage", ISSUE, *PAIR, CI=None, TERM="xterm", DOCKER_HOST=no_engine
    )
    screen = ran.stdout
    assert ran.code == 0, screen
    assert (
        screen.count("Run it without a container?") == screen.count("is read as an issue") - 1 == 1
    )
    assert "2. Does the newest release have the problem? (nothing to" in screen
    assert screen.index("broke it at") < screen.index("Yes, with the reported error")

    out = torchmatrix.folder / "reports" / "triage"
    found = json.loads((out / "triage.json").read_text())
    assert (found["reproduced"], steps(found["transitions"])) == (True, [(BEFORE_RELU, AFTER_RELU)])
    assert [write["line"] for write in found["findings"][0]["writes"]] == [30]
    assert [change["id"] for change in found["changes"]] == ["relu_saves_output"]
    assert (found["newest"], found["cause"]["line"], found["cause"]["ran"]) == (True, 30, True)
    assert (out / "reply.md").read_text().count("`relu_saves_output`") == 1
    assert (
        found["fix"]["verdict"] == "proved"
        and "+        out = out + x" in (out / "reply.md").read_text()
    )
    assert (
        (torchmatrix.folder / found["script"])
        .read_text()
        .startswith("# Fails on torch 1.10.0, and passes on 1.9.1.")
    )
    for width, scheme in [(1280, "light"), (375, "dark")]:
        page = browser.new_page(viewport={"width": width, "height": 720}, color_scheme=scheme)
        page.goto((out / "index.html").as_uri())
        expect(page.locator("section")).to_have_count(6)
        expect(page.locator(".added")).to_contain_text("out = out + x")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        page.evaluate(axe)
        assert (
            page.evaluate("async () => (await axe.run()).violations.map((each) => each.id)") == []
        )
        page.close()


@pytest.mark.exhaustive
def test_a_step_with_no_answer_does_not_stop_the_next_and_no_cell_is_run_again(torchmatrix):
    log = torchmatrix.folder / "runs.log"
    code = (
        f"import torch\nopen({str(log)!r}, 'a').write(torch.__version__[:4] + ' ')\n"
        "torch.concat([torch.ones(1)])\n"
    )
    torchmatrix.write("bug.py", code)
    log.touch()
    torchmatrix("bisect", "bug.py", *PAIR, "--allow-write", log)
    runs_of_bisect = log.read_text().split()
    log.write_text("")
    ran = torchmatrix("triage", "bug.py", *PAIR, "--json", "--allow-write", log)

    found = ran.json
    assert (ran.code, found["reproduced"], found["fix"]) == (0, True, None)
    assert [each["answered"] for each in found["answers"]] == [True, True, True, True, False, True]
    assert "bug.py:3" in found["answers"][3]["answer"] and found["script"]
    recording = ["1.9."]
    assert sorted(log.read_text().split()) == sorted(runs_of_bisect + recording)


@pytest.mark.exhaustive
def test_the_fix_is_checked_on_the_named_releases_and_on_no_other(torchmatrix):
    torchmatrix.write(
        "bug.py",
        "import torch\ny = torch.ones(2, requires_grad=True).relu()\ny += 1\ny.sum().backward()",
    )
    found = torchmatrix("triage", "bug.py", "--torch", f"{OLDEST},{AFTER_RELU}", "--json").json
    assert sorted(found["fix"]["verified_on"]) == sorted([OLDEST, AFTER_RELU])
    assert [change["id"] for change in found["changes"]] == ["relu_saves_output"]


def test_a_second_triage_of_a_project_writes_its_script_again(torchmatrix):
    torchmatrix.write("bug.py", "import torch\nprint(1)\ntorch.ones(2) + torch.ones(3)\n")
    torchmatrix.write("reports/triage/repro.py", "# Fails on torch 1.4.0.\nearlier\n")
    earlier = {"reproduced": True, "transitions": [], "script": "reports/triage/repro.py"}
    torchmatrix.write("reports/triage/triage.json", json.dumps(earlier))
    ran = torchmatrix("triage", "--project", ".", "bug.py", *PAIR, "--json")
    assert ran.json["script"] == "reports/triage/repro.py"
    assert "torch.ones" in (torchmatrix.folder / ran.json["script"]).read_text()


def test_what_passes_everywhere_is_compared(torchmatrix):
    script = EXAMPLES / "compare" / "tied_maximum.py"
    found = torchmatrix("triage", script, "--torch", f"1.8.1,{AFTER_RELU}", "--json").json

    assert [each["line"] for each in found["differences"]] == [11]
    assert [change["id"] for change in found["changes"]] == ["binary_max_gradient_ties"]
    assert steps(found["transitions"]) == [("1.8.1", AFTER_RELU)] and found["script"]


@pytest.mark.parametrize(
    ("code", "reproduced", "exit_code", "words"),
    [
        ("torch.ones(2) + torch.ones(3)", False, 0, "No. The report has `KeyError: 'weight'`"),
        ("torch.load('none.pt')", None, 3, "It cannot tell: the code lacks something"),
    ],
)
def test_another_error_is_not_the_reported_one(torchmatrix, code, reproduced, exit_code, words):
    traceback = (
        'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n'
        "KeyError: 'weight'"
    )
    torchmatrix.write(
        "issue.md", f"It fails:\n\n```python\nimport torch\n{code}\n```\n\n```\n{traceback}\n```\n"
    )
    ran = torchmatrix("triage", "issue.md", *PAIR, *LOCAL, "--json")

    assert (ran.json["reproduced"], ran.code, ran.json["script"]) == (reproduced, exit_code, None)
    assert words in ran.json["answers"][0]["answer"]


def ask(torchmatrix, folder, line):
    torchmatrix.example(folder)
    return torchmatrix("triage", *line.split(), *LOCAL, "--json").json


def cause_of(found):
    cause = found["cause"]
    return cause and (cause["package"], cause["first_bad"], f"{cause['file']}:{cause['line']}")


@pytest.mark.parametrize(
    ("line", "cause", "words"),
    [
        exhaustive(
            f"reworded_error.md --torch {OLDEST},1.8.1,{AFTER_RELU}",
            ("torch", "1.8.1", "reworded_error.md:11"),
            "validate_args=False",
        ),
        exhaustive(
            f"silent_squeeze_to_one.md {' '.join(PAIR)}",
            ("torch", AFTER_RELU, "silent_squeeze_to_one.md:11"),
            "align_corners=True",
        ),
        exhaustive(
            f"library_backward/report.md {' '.join(PAIR)} --with ./library_backward/pkg",
            ("torch", AFTER_RELU, "recomp/__init__.py:18"),
            "if inputs else ()",
        ),
        exhaustive(
            "--project repo_pillow/repo repo_pillow/report.md --torch 1.13.1",
            ("pillow", "10.0.0", "thumbs.py:7"),
            "Image.LANCZOS",
        ),
    ],
)
def test_a_report_as_people_write_it(torchmatrix, line, cause, words):
    found = ask(torchmatrix, "issues", line)
    assert (found["reproduced"], found["newest"], cause_of(found)) == (True, True, cause), found
    assert len(found["transitions"]) == 1 and words in found["reply"]
    assert not [each for each in found["answers"] if each["answer"].startswith(("No.", "None"))]


def test_an_in_place_error_with_no_frames_and_no_data_gets_the_write(torchmatrix):
    line = f"--project repo_inplace/repo repo_inplace/report.md --torch {AFTER_RELU}"
    found = ask(torchmatrix, "issues", f"{line},{BEFORE_RELU}")
    assert (found["reproduced"], cause_of(found)) == (None, ("torch", "1.10.0", "mixer.py:12"))
    assert "+        hidden = hidden + tokens" in found["fix"]["patch"]


@pytest.mark.parametrize(
    ("folder", "name", "words"),
    [
        ("issues", "gpu_only.md", "CUDA kernel"),
        ("verdicts/triage_yes", "issue.md", "another reason"),
    ],
)
def test_a_run_that_cannot_show_the_problem_says_neither_yes_nor_no(
    torchmatrix, folder, name, words
):
    found = ask(torchmatrix, folder, f"{name} {' '.join(PAIR)}")
    assert (found["reproduced"], found["newest"], found["cause"]) == (None, None, None)
    assert words in found["lead"]


@pytest.mark.exhaustive
def test_another_number_reproduces(torchmatrix):
    found = ask(torchmatrix, "verdicts/triage_no", f"issue.md --torch {AFTER_RELU},1.13.1")
    assert (found["reproduced"], found["newest"]) == (True, True), found["reply"]


@pytest.mark.exhaustive
def test_a_change_in_python_is_not_put_down_to_torch(torchmatrix):
    torchmatrix.write("bug.py", "import collections, torch\nprint(collections.Iterable)\n")
    found = torchmatrix("triage", "bug.py", "--torch", "1.13.1", "--json").json
    assert cause_of(found) == ("python", "3.10", "bug.py:2"), found["reply"]
    assert "Fails on torch" not in found["reply"]
