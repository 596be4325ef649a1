"""Plays action.yml's own `run` steps in another project, as a runner would."""

import os
import re
import subprocess
from pathlib import Path

import platformdirs
import pytest
import yaml

from tests.harness import COMMAND, OLDEST, ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


def test_it_takes_no_input_into_a_script_and_pins_what_it_uses():
    for step in ACTION["runs"]["steps"]:
        assert "${{" not in step.get("run", "")
        assert "uses" not in step or re.fullmatch(r".*@[0-9a-f]{40}", step["uses"])


@pytest.mark.exhaustive
@pytest.mark.slow
def test_a_failing_suite_makes_it_red_and_still_leaves_the_summary_and_junit(torchmatrix, tmp_path):
    torchmatrix.write("requirements.txt", f"torch=={OLDEST}")
    torchmatrix.write(
        "test_it.py",
        "def test_old(): pass\ndef test_new(): import torch.fft\ndef test_slow(): pass",
    )
    temporary = tmp_path / "runner"
    temporary.mkdir()
    cache = os.environ.get("TORCHMATRIX_CACHE") or platformdirs.user_cache_path("torchmatrix")
    (temporary / "torchmatrix-cache").symlink_to(cache)  # in the place of the restored one
    context = {f"inputs.{name}": each["default"] for name, each in ACTION["inputs"].items()}
    context |= {
        "runner.temp": str(temporary),
        "inputs.arguments": "-- -k 'not slow'",
        "inputs.cache-budget": "50GB",
    }

    def filled(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda match: context[match[1]], text)

    variables = torchmatrix.environment(
        RUNNER_TEMP=temporary,
        GITHUB_ACTION_PATH=ROOT,
        GITHUB_OUTPUT=tmp_path / "output",
        GITHUB_STEP_SUMMARY=tmp_path / "summary",
        PATH=f"{Path(COMMAND).parent}:{os.environ['PATH']}",
    )
    codes = []
    for step in (step for step in ACTION["runs"]["steps"] if "run" in step):
        own = {name: filled(value) for name, value in step.get("env", {}).items()}
        shell = ["bash", "-e", "-o", "pipefail", "-c", step["run"]]
        codes.append(subprocess.run(shell, cwd=torchmatrix.folder, env=variables | own).returncode)
    assert codes == [0, 1, 0]
    assert "does not agree with what it declares" in (tmp_path / "summary").read_text()
    assert Path(filled(ACTION["outputs"]["junit"]["value"])).read_text().count("<testcase") == 2
    assert re.fullmatch(r"contents=\w{16}\n", (tmp_path / "output").read_text())
