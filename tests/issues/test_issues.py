"""What is read out of an issue's text. Nothing is run here."""

import json
import textwrap
from pathlib import Path

import pytest

from matrix.errors import BadInput
from matrix.issues.environment.reading import read_report
from matrix.issues.issue import read_issue, with_edited_code
from tests.harness import EXAMPLES

REPORTS = EXAMPLES / "reports"
EXPECTED = json.loads((REPORTS / "expected.json").read_text())
ISSUES = [name for name in EXPECTED if name.endswith(".md")]
LOCAL = ("--backend", "local")


def fenced(code, language="python"):
    return f"```{language}\n{textwrap.dedent(code).strip()}\n```\n"


def read(*parts):
    return read_issue(Path("issue.md"), "\n".join(parts))


def statements(issue):
    return [line for line in issue.code.split("\n") if line]


@pytest.mark.parametrize("name", ISSUES)
def test_each_example_gives_its_error_and_is_planned_as_reported(torchmatrix, name):
    known = EXPECTED[name]
    plan = torchmatrix("plan", REPORTS / name, *LOCAL, "--json").json
    assert plan["issues"][Path(name).stem]["error"]["type"] == known["exception"]
    assert [cell["torch"] for cell in plan["cells"]] == [known["torch"]]
    assert plan["like"]["known_good"] == known["known_good"]


def test_it_shows_what_it_understood_and_keeps_the_line_numbers(torchmatrix):
    ran = torchmatrix("plan", REPORTS / "issue_two_blocks.md", *LOCAL, "--json")
    assert "Its code is lines 22-31, 37-41." in ran.stderr
    assert "Added the imports that it lacks: import torch; import torch.nn as nn" in ran.stderr
    assert "It reports, at line 54: RuntimeError: one of the variables" in ran.stderr
    assert ran.json["issues"]["issue_two_blocks"]["code"].split("\n")[29] == "        out += x"


def test_an_option_overrules_the_reported_environment(torchmatrix):
    plan = torchmatrix("plan", REPORTS / "issue_thread.md", "--torch", "1.4.0", *LOCAL, "--json")
    assert [cell["torch"] for cell in plan.json["cells"]] == ["1.4.0"]
    assert plan.json["like"] is None


def test_with_no_failing_version_the_profile_is_used(torchmatrix):
    torchmatrix.write("issue.txt", "It worked on torch 1.9.1.\n\n" + fenced("torch.ones(1)"))
    ran = torchmatrix("plan", "issue.txt", *LOCAL, "--json")
    assert "names no torch that fails" in ran.stderr
    assert len(ran.json["cells"]) > 2


def test_a_script_with_a_fence_in_its_docstring_stays_a_script(torchmatrix):
    torchmatrix.write("bug.py.txt", f'"""\n{fenced("torch.ones(1)")}"""')
    assert torchmatrix("plan", "bug.py.txt", "--torch", "1.4.0", "--json").json["issues"] == {}


@pytest.mark.parametrize(
    "other",
    [
        fenced("rm(x)", "bash"),
        fenced("python train.py --lr=0.1", ""),
        fenced("tensor([1., 2.], grad_fn=None)\ntorch.Size([2])", "python"),
        fenced("numpy==1.26\nlr: 0.1\nloss=0.5", ""),
        "It prints:\n" + fenced("result(1)", ""),
        fenced('Traceback (most recent call last):\n  File "a.py", line 1\n    f()\nKeyError: 1'),
        "<!--\n" + fenced("example()") + "-->",
        "The workaround is:\n" + fenced("x = x.clone()"),
        "The error is in this line:\n" + fenced("x.add_(1)"),
        "The library has:\n" + fenced("self.weight.add_(1)"),
        "The library has:\n" + fenced("return x"),
        "**helper** commented on Jun 1, 2023\n\n" + fenced("x.zero_()"),
        "author:\thelper\nassociation:\tnone\n--\n" + fenced("x.zero_()"),
        "## Comments\n\n" + fenced("x.zero_()"),
    ],
)
def test_what_is_not_the_repro_is_never_run(other):
    issue = read(fenced("x = torch.ones(1)\nx.add_(1)"), other)
    assert statements(issue) == ["import torch", "x = torch.ones(1)", "x.add_(1)"]


@pytest.mark.parametrize(
    "text",
    [
        fenced(
            ">>> x = torch.ones(1)\n>>> y\nNameError: name 'y'\n>>> x.add_(1)\ntensor([2.])\n"
            ">>> exit()",
            "",
        ),
        fenced(
            "$ python\nPython 3.8.1\n>>>x = torch.ones(1)\n>>> x.add_(1)\nRuntimeError: no\n"
            ">>> x.zero_()",
            "console",
        ),
        fenced("In [1]: x = torch.ones(1)\n\nIn [2]: x.add_(1)\nOut[2]: tensor([2.])", ""),
        "Look:\n>>> x = torch.ones(1)\n>>> x.add_(1)\ntensor([2.])\n\nThanks!",
        "Look:\n\nimport torch\nx = torch.ones(1)\n\nx.add_(1)\n\nIt should not do that.\n",
        "Look:\n\n    x = torch.ones(1)\n    x.add_(1)\n",
        "1. Run\n\n" + textwrap.indent(fenced("x = torch.ones(1)\nx.add_(1)"), "   "),
        "<details>\n"
        + fenced("!pip install torch\nx = torch.ones(1)\nx.add_(1)\n>>> tensor([2.])")
        + "</details>",
        "Look:\n```x = torch.ones(1)\nx.add_(1)```\nThanks",
        fenced(
            "x = torch.ones(1)\nx.add_(1)\nbug.py:2: UserWarning: odd\n"
            "Segmentation fault (core dumped)"
        ),
        "This works:\n"
        + fenced("x = torch.ones(1)")
        + "but then this fails:\n"
        + fenced("x.add_(1)"),
        fenced("import torch\nx = torch.zeros(1)")
        + "This one fails:\n"
        + fenced("x = torch.ones(1)\nx.add_(1)"),
    ],
)
def test_code_as_people_paste_it(text):
    assert statements(read(text)) == ["import torch", "x = torch.ones(1)", "x.add_(1)"]


def test_it_says_what_it_left_out_and_what_it_doubts():
    issue = read(
        fenced("model(torch.ones(1))"), fenced("def f(:"), fenced("import torch\nf()", "bash")
    )
    understood = " ".join(issue.understood)
    assert "line 6 is not valid Python" in understood
    assert "it is marked as bash" in understood
    assert "nothing defines model" in understood


FRAME = (
    'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    raise ValueError(text)\n'
)


@pytest.mark.parametrize(
    ("log", "error"),
    [
        (
            f"{FRAME}KeyError: 1\n\nDuring handling of the above exception:\n\n{FRAME}OSError: two",
            "OSError: two",
        ),
        (f"{FRAME}KeyError: 1\n{FRAME}torch.distributed.ChildFailedError: 2", "KeyError: 1"),
        (
            f"{FRAME}RuntimeError: Caught it.\nOriginal {FRAME}RuntimeError: inner",
            "RuntimeError: inner",
        ),
        (f"{FRAME}torch._C._LinAlgError: singular", "_LinAlgError: singular"),
        (f"{FRAME}torch._dynamo.exc.Unsupported: call", "Unsupported: call"),
        (f"{FRAME}AssertionError", "AssertionError"),
        (f"{FRAME}RuntimeError: \nUnknown builtin", "RuntimeError: Unknown builtin"),
        (textwrap.indent(f"{FRAME}TypeError: one", "[rank0]: "), "TypeError: one"),
        (
            "TypeError   Traceback (most recent call last)\n----> 1 f()\n\nTypeError: one",
            "TypeError: one",
        ),
        ("Segmentation fault (core dumped)", "SIGSEGV"),
        ("Error: see below\nUserWarning: odd", "None"),
        ("```\n### Expected behavior\n\nValueError: a clear message\n```", "None"),
    ],
)
def test_the_reported_error(log, error):
    assert str(read(fenced("torch.ones(1)"), fenced(log, "")).error) == error


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "It crashes on torch 2.0.\n" + fenced("python train.py", "sh"),
            "has no Python code to run",
        ),
        (
            "It crashes.\n\n**b** commented on Jun 1, 2023\n" + fenced("torch.ones(1)"),
            "not the comments from line 3",
        ),
        ("Look:\n\nimport torch\ndef f():\nreturn 1\n", "line 5 is not valid Python"),
        (fenced("x = " + "(" * 5000), "not valid Python"),
        (fenced("torch.ones(1)") * 201, "the limit for an issue is 200"),
        ("a line\n" * 200_000, "the limit for an issue"),
        (b"\x00\x01\xff" * 9, "binary"),
    ],
    ids=range(7),
)
def test_refusals(torchmatrix, text, cause):
    torchmatrix.write("issue.md", text)
    torchmatrix("run", "issue.md").assert_refused(cause)


def test_an_edit_changes_only_code_and_keeps_its_margin():
    text = "Look:\n\n> ```\n> >>> x = torch.ones(1)\n> >>> x += 1\n> tensor([2.])\n> ```\n\nThanks"
    code = read(text).code.replace("x += 1", "y = x + 1\nx = y")
    edited = with_edited_code(Path("issue.md"), text, code)
    assert edited == text.replace("x += 1", "y = x + 1\n> >>> x = y")


def test_an_edit_that_would_be_read_as_other_code_is_refused():
    text = fenced("x = torch.ones(1)")
    with pytest.raises(BadInput, match="does not fit"):
        with_edited_code(Path("issue.md"), text, "x = torch.ones(1)\n```\nx += 1")


def test_a_release_that_the_code_ran_on_is_the_good_one():
    reported = read_report("This ran on torch 1.7.1. On torch 1.8.0 it stops.")
    assert (reported.known_good, reported.known_bad) == ("1.7.1", "1.8.0")
