import json

import pytest

from matrix.plan.reports import read_report
from tests.harness import EXAMPLES

REPORTS = EXAMPLES / "reports"
KEYS = ("torch", "cuda", "python", "gpu")


@pytest.mark.parametrize("name", ["torch_collect_env.txt", "mmcv_collect_env.txt"])
@pytest.mark.parametrize("saved_as", ["plain", "windows", "quoted in markdown"])
def test_dumps(torchmatrix, name, saved_as):
    text = (REPORTS / name).read_text()
    forms = {
        "plain": text.encode(),
        "windows": text.replace("\n", "\r\n").encode("utf-16"),
        "quoted in markdown": ("## Environment\n```\n" + "".join(f"> {line}\n" for line in text.splitlines())).encode(),
    }
    torchmatrix.write("report.txt", forms[saved_as])
    known = json.loads((REPORTS / "expected.json").read_text())[name]
    plan = torchmatrix("plan", "solov2", "--like", "report.txt", "--json").json
    assert plan["like"] == {key: known[key] for key in (*KEYS, "packages")}
    assert {(cell["torch"], cell["cuda"]) for cell in plan["cells"]} == {(known["torch"], known["cuda"])}


DETECTRON2 = """
Python                  3.8.10 (default, Jun  4 2021, 15:09:15) [GCC 7.5.0]
CUDA compiler           CUDA 11.4
PyTorch                 1.9.0 @/opt/lib/python3.8/site-packages/torch
GPU available           Yes
GPU 0,1                 Tesla V100-SXM2-16GB (arch=7.0)
CUDA_HOME               /usr/local/cuda-11.4
torchvision             0.10.0 @/opt/lib/python3.8/site-packages/torchvision
  - CUDA Runtime 10.2
"""
CONDA_LIST = """
cudatoolkit               11.3.1               h2bc3f7f_2
ipython                   3.2.0                    pypi_0    pypi
python                    3.9.12               h12debd9_0
pytorch                   1.11.0          py3.9_cuda11.3_cudnn8.2.0_0    pytorch
pytorch-mutex             1.0                        cuda    pytorch
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (DETECTRON2, ("1.9.0", "10.2", "3.8.10", "Tesla V100-SXM2-16GB")),
        (CONDA_LIST, ("1.11.0", "11.3", "3.9.12", None)),
        ("pytorch-lightning==1.5.0\ntorch==1.10.0+cu113\ntorchvision==0.11.1", ("1.10.0", "11.3", None, None)),
        ("nvidia-cuda-runtime-cu12  12.1.105\nfunctorch  1.13.0\ntorch     2.2.1", ("2.2.1", "12.1", None, None)),
        ("torch1.13, cuda 11.7", ("1.13", "11.7", None, None)),
        ("| **PyTorch** | 2.0.1 |\n| Python | 3.10 |\n| GPU | RTX 3090 |", ("2.0.1", None, "3.10", "RTX 3090")),
        ("It works on torch 1.8, but fails on PyTorch v1.10.0 with my T4.", ("1.10.0", None, None, "T4")),
        ("PyTorch version: 2.1.0+cpu\nCUDA runtime version: 11.5.119", ("2.1.0", None, None, None)),
        ("works on PyTorch 1.9.1, fails on 1.10.0", ("1.10.0", None, None, None)),
        ("PyTorch 1.9 works but 1.10 doesn't", ("1.10", None, None, None)),
        ("after upgrading from torch 1.9 to torch 1.10 I get an error", ("1.10", None, None, None)),
        ("no error with torch 1.4, error with torch 1.5", ("1.5", None, None, None)),
        ("  - pytorch=1.10.0=py3.8_cuda11.3_cudnn8.2.0_0", ("1.10.0", "11.3", "3.8", None)),
        ("torch 1.12.1, and nvcc says CUDA 11.8", ("1.12.1", None, None, None)),
    ],
)
def test_other_forms(text, expected):
    assert tuple(getattr(read_report(text), key) for key in KEYS) == expected


def test_it_says_which_version_it_took_and_how_the_build_differs(torchmatrix):
    torchmatrix.write("report.md", "Fine with torch 1.7.1. Broken with torch1.13, cuda 11.8, python 3.6")
    ran = torchmatrix("plan", "solov2", "--like", "report.md")
    assert "also names torch 1.7.1; 1.13 was taken" in ran.stderr
    assert "no build for CUDA 11.8; the nearest is cu117" in ran.stderr
    assert "1.13.1+cu117-py3.7" in ran.stdout


def test_with_no_version_it_says_so(torchmatrix):
    torchmatrix.write("report.md", "torchvision 0.9 is broken, please help")
    torchmatrix("plan", "--like", "report.md").assert_refused("names no torch version")
