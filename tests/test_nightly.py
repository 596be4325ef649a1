"""The workflows."""

import json
import re
import shutil

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, ROOT
from tests.night import WORKFLOWS, Night

pytestmark = pytest.mark.slow


def test_the_second_night_leads_with_the_one_change(torchmatrix, tmp_path, pages):
    torchmatrix.write(
        "torchmatrix.toml",
        f'[profiles.small]\ntorch = "{BEFORE_RELU},{AFTER_RELU}"\ncases = ["mine"]',
    )
    script = (
        shutil.copytree(ROOT / "repro_cases/raft_encoder", torchmatrix.folder / "mine") / "repro.py"
    )
    site = pages[0] / "repository"

    assert Night(torchmatrix.folder, tmp_path / "first", *pages).play() == [
        0,
        0,
    ]  # the known bug keeps it green

    script.write_text(
        script.read_text().replace(
            "out += identity",
            "out = out + identity if self.variant == 'original' else out.add_(identity)",
        )
    )
    assert Night(torchmatrix.folder, tmp_path / "second", *pages).play() == [1, 0]
    history = json.loads((site / "history.json").read_text())
    assert len(history["runs"]) == 2
    for text in (
        (site / "index.html").read_text().partition("<body")[2],
        (tmp_path / "second/summary").read_text(),
    ):
        assert text.lower().count("newly passes") >= 1 and "newly fails" not in text.lower()
        assert text.lower().index("newly passes") < text.index("inplace_relu")

    (site / "history.json").write_text("{")
    page = (site / "index.html").read_text()
    shutil.copytree(tmp_path / "second/artifacts", tmp_path / "third/artifacts")
    assert Night(torchmatrix.folder, tmp_path / "third", *pages).job("report")[0] == 2
    assert ((site / "history.json").read_text(), (site / "index.html").read_text()) == ("{", page)


@pytest.mark.parametrize("name", WORKFLOWS)
def test_the_workflows_are_locked_down(name):
    workflow = WORKFLOWS[name]
    assert "write" not in workflow["permissions"].values()
    for job in workflow["jobs"].values():
        assert job["timeout-minutes"] > 0
        assert job["runs-on"] == "ubuntu-latest" or set(workflow[True]) == {
            "schedule",
            "workflow_dispatch",
        }  # YAML's on
        for step in job["steps"]:
            assert "${{" not in step.get("run", "")
            assert re.fullmatch(r"\./.*|.*@[0-9a-f]{40}", step.get("uses", "./"))
