"""Plays the nightly workflow: its own `run` steps, with folders in the place of artifacts and a
server for Pages.
"""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import yaml

from tests.harness import COMMAND, ROOT

WORKFLOWS = {
    path.stem: yaml.safe_load(path.read_text())
    for path in (ROOT / ".github/workflows").glob("*.yml")
}
JOBS = WORKFLOWS["nightly"]["jobs"]


class Night:
    def __init__(self, checkout, scratch, pages, site, **variables):
        self.checkout, self.scratch, self.pages = checkout, scratch, pages
        self.artifacts = scratch / "artifacts"
        self.variables = {name: str(value) for name, value in variables.items()}
        self.context = {
            "vars.TORCHMATRIX_DEADLINE": "300m",
            "inputs.profile": "small",
            "github.run_attempt": "1",
            "github.server_url": "https://example.org",
            "github.repository": "owner/repository",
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
            return re.sub(
                r"\$\{\{ (\S+).*?\}\}", lambda match: (self.context | matrix)[match[1]], text
            )

        workspace = shutil.copytree(
            self.checkout, self.scratch / f"{name}{matrix.get('matrix.index', '')}"
        )
        files = {
            "GITHUB_OUTPUT": self.scratch / "output",
            "GITHUB_STEP_SUMMARY": self.scratch / "summary",
        }
        variables = (
            os.environ
            | self.variables
            | files
            | {"PATH": f"{Path(COMMAND).parent}:{os.environ['PATH']}"}
        )
        codes = []
        for step in JOBS[name]["steps"]:
            action, options = (
                step.get("uses", ""),
                {k: filled(str(v)) for k, v in step.get("with", {}).items()},
            )
            if any(codes) and "if" not in step:
                continue
            if "run" in step:
                own = {key: filled(value) for key, value in step.get("env", {}).items()}
                codes.append(
                    subprocess.run(
                        ["bash", "-ec", step["run"]], cwd=workspace, env=variables | own
                    ).returncode
                )
            elif "upload-artifact" in action:
                (self.artifacts / options["name"]).mkdir(parents=True)
                shutil.copy(workspace / options["path"], self.artifacts / options["name"])
            elif "download-artifact" in action:
                found = list(self.artifacts.glob(options.get("name") or options["pattern"]))
                for artifact in found:
                    target = (
                        workspace
                        / options.get("path", "")
                        / (artifact.name if len(found) > 1 else "")
                    )
                    shutil.copytree(artifact, target, dirs_exist_ok=True)
            elif "upload-pages-artifact" in action and (workspace / "site/index.html").exists():
                shutil.copytree(
                    workspace / options["path"], self.pages / "repository", dirs_exist_ok=True
                )
        return codes
