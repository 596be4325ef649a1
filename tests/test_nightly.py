"""Plays the nightly workflow: its own `run` steps, with folders in the place of artifacts and a server for Pages."""

import functools
import http.server
import json
import os
import re
import shutil
import subprocess
import threading
from pathlib import Path

import pytest
import yaml

from tests.harness import AFTER_RELU, BEFORE_RELU, COMMAND, ROOT

pytestmark = pytest.mark.slow

WORKFLOWS = {path.stem: yaml.safe_load(path.read_text()) for path in (ROOT / ".github/workflows").glob("*.yml")}
JOBS = WORKFLOWS["nightly"]["jobs"]


class Night:
    def __init__(self, checkout, scratch, pages, site):
        self.checkout, self.scratch, self.pages = checkout, scratch, pages
        self.artifacts = scratch / "artifacts"
        self.context = {
            "inputs.profile": "small",
            "github.run_attempt": "1",
            "vars.TORCHMATRIX_POOLS": json.dumps([{"label": "here", "shards": 2}]),
            "vars.TORCHMATRIX_SITE": site,
        }

    def play(self):
        """Gives the exit codes of the report job's steps."""
        assert self.job("plan") == [0]
        for entry in json.loads((self.scratch / "output").read_text().removeprefix("shards=")):
            self.job("shard", **{f"matrix.{key}": value for key, value in entry.items()})
        return self.job("report")

    def job(self, name, **matrix):
        def filled(text):
            return re.sub(r"\$\{\{ (\S+).*?\}\}", lambda match: (self.context | matrix)[match[1]], text)

        workspace = shutil.copytree(self.checkout, self.scratch / f"{name}{matrix.get('matrix.index', '')}")
        files = {"GITHUB_OUTPUT": self.scratch / "output", "GITHUB_STEP_SUMMARY": self.scratch / "summary"}
        variables = os.environ | files | {"PATH": f"{Path(COMMAND).parent}:{os.environ['PATH']}"}
        codes = []
        for step in JOBS[name]["steps"]:
            action, options = step.get("uses", ""), {k: filled(str(v)) for k, v in step.get("with", {}).items()}
            if any(codes) and "if" not in step:
                continue
            if "run" in step:
                own = {key: filled(value) for key, value in step.get("env", {}).items()}
                codes.append(
                    subprocess.run(["bash", "-ec", step["run"]], cwd=workspace, env=variables | own).returncode
                )
            elif "upload-artifact" in action:
                (self.artifacts / options["name"]).mkdir(parents=True)
                shutil.copy(workspace / options["path"], self.artifacts / options["name"])
            elif "download-artifact" in action:
                found = list(self.artifacts.glob(options.get("name") or options["pattern"]))
                for artifact in found:
                    target = workspace / options.get("path", "") / (artifact.name if len(found) > 1 else "")
                    shutil.copytree(artifact, target, dirs_exist_ok=True)
            elif "upload-pages-artifact" in action and (workspace / "site/index.html").exists():
                shutil.copytree(workspace / options["path"], self.pages / "repository", dirs_exist_ok=True)
        return codes


@pytest.fixture
def pages(tmp_path):
    folder = tmp_path / "pages"
    folder.mkdir()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}/repository"
        server.shutdown()


def test_the_second_night_leads_with_the_one_change(torchmatrix, tmp_path, pages):
    torchmatrix.write("torchmatrix.toml", f'[profiles.small]\ntorch = "{BEFORE_RELU},{AFTER_RELU}"\ncases = ["mine"]')
    script = shutil.copytree(ROOT / "repro_cases/raft_encoder", torchmatrix.folder / "mine") / "repro.py"
    site = pages[0] / "repository"

    assert Night(torchmatrix.folder, tmp_path / "first", *pages).play() == [0, 0]  # the known bug keeps it green

    script.write_text(
        script.read_text().replace(
            "out += identity", "out = out + identity if self.variant == 'original' else out.add_(identity)"
        )
    )
    assert Night(torchmatrix.folder, tmp_path / "second", *pages).play() == [1, 0]
    history = json.loads((site / "history.json").read_text())
    assert len(history["runs"]) == 2
    for text in ((site / "index.html").read_text().partition("<body")[2], (tmp_path / "second/summary").read_text()):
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
