"""Each scenario runs on CUDA and on the CPU, so that its code is checked on machines with no GPU.

`nox -s gpu` loads no other conftest.py, whose libraries a GPU machine may lack.
"""

import os
import subprocess
import textwrap
from pathlib import Path

import pytest

from tests.harness import AFTER_RELU, Project

HEADER = """import os, sys
import torch
import torch.nn.functional as F
from torch import nn
DEVICE = {device!r}
IS_SECOND = sys.prefix.endswith("second")
torch.manual_seed(0)
"""
WHERE_TORCH_IS = "import importlib.util as util; print(util.find_spec('torch').origin)"


class Machine:
    """A Python that has torch, and one device. Nothing can be downloaded."""

    def __init__(self, folder, python, device):
        self.python = python
        self.device = device
        self.project = Project(folder / "project")
        self.project.folder.mkdir()
        offline = {"UV_OFFLINE": 1, "UV_NO_INDEX": 1, "UV_FIND_LINKS": None}
        self.project.variables |= {"TORCHMATRIX_CACHE": folder / "cache", **offline}
        if device == "cuda":
            del self.project.variables["CUDA_VISIBLE_DEVICES"]
        self._folder = folder

    def write(self, name, *parts):
        code = "".join(map(textwrap.dedent, parts))
        return self.project.write(name, HEADER.format(device=self.device) + code)

    def write_edited(self, name, original, old, new):
        code = (self.project.folder / original).read_text()
        assert code.count(old) == 1
        self.project.write(name, code.replace(old, new))

    def second_python(self):
        """Another environment with the same torch. A script knows it by IS_SECOND."""
        prefix = self._folder / "second"
        subprocess.run([self.python, "-m", "venv", "--without-pip", prefix], check=True)
        origin = subprocess.check_output([self.python, "-c", WHERE_TORCH_IS], text=True)
        (site,) = prefix.glob("lib/*/site-packages")
        (site / "first.pth").write_text(str(Path(origin).parents[1]))
        return prefix / "bin" / "python"

    def run(self, command, *arguments, device=None):
        where = ("--interpreter", self.python, "--device", device or self.device)
        return self.project(command, *where, *arguments)

    def ask(self, command, *arguments, device=None):
        return self.run(command, *arguments, "--json", device=device).json

    def ask_of_two(self, command, *arguments):
        return self.ask(command, *arguments, "--interpreter", self.second_python())


@pytest.fixture
def cpu_release():
    """A test that needs another one parametrises this."""
    return AFTER_RELU


@pytest.fixture(params=["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def machine(request, tmp_path, cpu_release):
    python = os.environ.get("TORCHMATRIX_TESTS_PYTHON")
    if request.param == "cuda" and not python:
        pytest.skip("needs an NVIDIA GPU: run `./nox -s gpu`")
    return Machine(tmp_path, python or Project(tmp_path).python_of(cpu_release), request.param)
