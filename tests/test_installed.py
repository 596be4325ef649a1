import json
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.harness import OLDEST, ROOT

pytestmark = pytest.mark.slow


def test_the_wheel_runs_a_bundled_case_from_anywhere(tmp_path):
    def uv(*arguments):
        subprocess.run([find_uv_bin(), "-q", *arguments], check=True, cwd=tmp_path)

    uv(
        "build", "--python", sys.executable, "--out-dir", "dist", ROOT
    )  # the wheel is built from the sdist
    uv("venv", "--python", sys.executable, "venv")
    uv("pip", "install", "--python", "venv", *tmp_path.glob("dist/*.whl"))
    command = [
        tmp_path / "venv/bin/torchmatrix",
        "run",
        "solov2",
        "--torch",
        OLDEST,
        "--device",
        "cpu",
    ]
    subprocess.run([*command, "--backend", "local"], check=True, cwd=tmp_path)
    cells = json.loads((tmp_path / "reports/latest/results.json").read_text())["cells"]
    assert [cell["status"] for cell in cells] == ["pass", "fail", "pass"]
    assert list(tmp_path.glob("venv/lib/*/site-packages/matrix/_bundled/docker/Dockerfile"))
