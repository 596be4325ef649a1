"""`triage` on an error alone. These tests run offline, with an empty cache."""

import json
import subprocess

import pytest

from tests.harness import COMMAND

LOG = """Traceback (most recent call last):
  File "/home/someone/repo/train.py", line 30, in <module>
    from lib import data
  File "/home/someone/repo/lib/data.py", line 40, in <module>
    SIZE = np.int(3)
  File "/env/lib/python3.9/site-packages/numpy/__init__.py", line 305, in __getattr__
    raise AttributeError(__former_attrs__[attr])
AttributeError: module 'numpy' has no attribute 'int'.
"""
PROJECT = {
    "repo/train.py": "import sys\nassert sys.argv[1:] == ['--lr', '1']\nopen('data.bin')\n",
    "repo/lib/data.py": "import numpy as np\n\nSIZE = np.int(3)\n",
    "repo/data.py": "import numpy as np\n",
}


@pytest.fixture(autouse=True)
def no_engine(torchmatrix, tmp_path):
    torchmatrix.variables |= {"DOCKER_HOST": f"unix://{tmp_path}/none.sock"}


@pytest.mark.parametrize("name", ["issue.md", "log", "error.txt", "error.py"])
def test_a_traceback_in_a_file_of_any_name(torchmatrix, name):
    torchmatrix.write(name, LOG)
    ran = torchmatrix("triage", name, "--json")
    assert (ran.code, ran.json["reproduced"], ran.json["newest"]) == (0, None, None)
    assert ran.json["cause"] == {
        "package": "numpy",
        "first_bad": "1.24.0",
        "change": "numpy_aliases_removed",
        "file": "/home/someone/repo/lib/data.py",
        "line": 40,
        "ran": False,
    }
    reply = ran.json["reply"]
    assert reply.startswith(ran.json["lead"]) and "code was not run" in reply
    assert "SIZE = int(3)" in reply and "`numpy<1.24`" in reply and "real runs" not in reply


@pytest.mark.parametrize("name", [["-"], []])
def test_standard_input(torchmatrix, name):
    command = [COMMAND, "triage", *name, "--json"]
    data = LOG.replace("\n", "\r\n").encode("utf-16")
    ran = subprocess.run(command, input=data, cwd=torchmatrix.folder, capture_output=True)
    assert json.loads(ran.stdout)["cause"]["line"] == 40


def test_an_unknown_error_gets_no_cause(torchmatrix):
    torchmatrix.write("log", "KeyError: 'weight'\n")
    ran = torchmatrix("triage", "log", "--json")
    assert (ran.code, ran.json["cause"], ran.json["changes"]) == (3, None, [])
    assert ran.json["lead"].startswith("No change in the catalogue")


def test_several_changes_are_listed_with_what_tells_them_apart(torchmatrix):
    torchmatrix.write(
        "log", "RuntimeError: view size is not compatible with input tensor's size and stride"
    )
    found = torchmatrix("triage", "log", "--json").json
    assert (found["cause"], len(found["changes"])) == (None, 2)
    assert "To tell them apart" in found["reply"]


def test_a_report_with_neither_an_error_nor_code_is_refused(torchmatrix):
    torchmatrix.write("issue.md", "It does not work.")
    torchmatrix("triage", "issue.md").assert_refused("shows no error")


def test_a_fragment_falls_back_to_its_error(torchmatrix):
    torchmatrix.example("issues")
    found = torchmatrix("triage", "inline_fragment.md", "--json").json
    assert (found["cause"]["change"], found["cause"]["line"]) == ("rfft_removed", 5)
    assert "NameError" not in found["reply"] and "view_as_real" in found["reply"]


def test_a_workaround_is_not_run_as_the_repro(torchmatrix):
    torchmatrix.write("issue.md", f"{LOG}\nThis fixes it:\n\n```python\nprint(int(3))\n```\n")
    found = torchmatrix("triage", "issue.md", "--json").json
    assert "workaround" in found["answers"][0]["answer"] and found["reproduced"] is None


def test_a_reports_command_is_a_strangers_code(torchmatrix):
    torchmatrix.write_all({**PROJECT, "issue.md": f"`python train.py --lr 1`\n\n{LOG}"})
    ran = torchmatrix("triage", "--project", "repo", "issue.md")
    ran.assert_refused("stranger's code", "--backend local")


def test_a_project_that_lacks_its_data_still_gets_the_line_and_the_patch(torchmatrix, no_torch):
    torchmatrix.write_all({**PROJECT, "issue.md": f"`python train.py --lr 1`\n\n{LOG}"})
    found = torchmatrix("triage", "--project", "repo", "issue.md", *no_torch, "--json").json
    assert "data.bin" in found["answers"][0]["answer"]
    cause = found["cause"]
    assert (cause["file"], cause["line"], cause["ran"]) == ("lib/data.py", 3, False)
    assert found["fix"]["verdict"] == "unknown" and "+SIZE = int(3)" in found["fix"]["patch"]
    assert "not proved" in found["reply"]


def test_a_secret_in_the_report_stays_out_of_the_reply(torchmatrix):
    key = "hf_" + "AbCdEfGhIjKlMnOpQrStUvWxYz01234567"
    call = f"load(np.int, token='{key}', url='postgres://bob:Hunter2pass@db.example/x')"
    torchmatrix.write("log", LOG.replace("np.int(3)", call))
    ran = torchmatrix("triage", "log", "--out", torchmatrix.out)
    assert ran.code == 0 and key not in ran.everything and "Hunter2pass" not in ran.everything


@pytest.mark.parametrize(
    "text", ["a.py:3: RuntimeWarning: overflow\n  x = 1", "Aborted (core dumped)"]
)
def test_a_log_is_never_run_as_a_script(torchmatrix, text):
    torchmatrix.write("run.log", text)
    ran = torchmatrix("triage", "run.log")
    assert ran.code in (2, 3) and "to download" not in ran.text


def test_a_librarys_frame_is_not_taken_for_a_file_of_the_project(torchmatrix):
    frame = '  File "/env/site-packages/other/data.py", line 1, in f\n'
    torchmatrix.write_all({**PROJECT, "log": frame + LOG.splitlines()[-1]})
    found = torchmatrix("triage", "--project", "repo", "log", "--json").json
    assert found["cause"]["file"] == "other/data.py"
