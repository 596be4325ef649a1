import json

import pytest

from matrix.issues.environment.reading import read_report
from tests.harness import EXAMPLES

REPORTS = EXAMPLES / "reports"
KEYS = ("torch", "cuda", "python", "gpu")
EXPECTED = json.loads((REPORTS / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_each_example(torchmatrix, name):
    known = EXPECTED[name]
    plan = torchmatrix("plan", "solov2", "--like", REPORTS / name, "--json").json
    for key in (*KEYS, "image", "known_good"):
        assert plan["like"][key] == known.get(key), key
    if "packages" in known:
        assert plan["like"]["packages"] == (known["packages"] or {})
    assert {cell["torch"] for cell in plan["cells"]} == {known["torch"]}


@pytest.mark.parametrize(
    "name", ["torch_collect_env.txt", "mmcv_collect_env.txt", "lightning_env.txt"]
)
@pytest.mark.parametrize("saved_as", ["windows", "quoted in markdown"])
def test_dumps(torchmatrix, name, saved_as):
    text = (REPORTS / name).read_text()
    quoted = "".join(f"> {line}\n" for line in text.splitlines())
    forms = {
        "windows": text.replace("\n", "\r\n").encode("utf-16"),
        "quoted in markdown": f"## Environment\n```\n{quoted}".encode(),
    }
    torchmatrix.write("report.txt", forms[saved_as])
    known = EXPECTED[name]
    plan = torchmatrix("plan", "solov2", "--like", "report.txt", "--json").json
    assert [plan["like"][key] for key in KEYS] == [known[key] for key in KEYS]
    builds = {(cell["torch"], cell["cuda"]) for cell in plan["cells"]}
    assert builds == {(known["torch"], known["cuda"])}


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
        (
            "pytorch-lightning==1.5.0\ntorch==1.10.0+cu113\ntorchvision==0.11.1",
            ("1.10.0", "11.3", None, None),
        ),
        (
            "nvidia-cuda-runtime-cu12  12.1.105\nfunctorch  1.13.0\ntorch     2.2.1",
            ("2.2.1", "12.1", None, None),
        ),
        ("torch1.13, cuda 11.7", ("1.13", "11.7", None, None)),
        (
            "| **PyTorch** | 2.0.1 |\n| Python | 3.10 |\n| GPU | RTX 3090 |",
            ("2.0.1", None, "3.10", "RTX 3090"),
        ),
        (
            "It works on torch 1.8, but fails on PyTorch v1.10.0 with my T4.",
            ("1.10.0", None, None, "T4"),
        ),
        ("PyTorch version: 2.1.0+cpu\nCUDA runtime version: 11.5.119", ("2.1.0", None, None, None)),
        ("works on PyTorch 1.9.1, fails on 1.10.0", ("1.10.0", None, None, None)),
        ("PyTorch 1.9 works but 1.10 doesn't", ("1.10", None, None, None)),
        ("after upgrading from torch 1.9 to torch 1.10 I get an error", ("1.10", None, None, None)),
        ("no error with torch 1.4, error with torch 1.5", ("1.5", None, None, None)),
        ("  - pytorch=1.10.0=py3.8_cuda11.3_cudnn8.2.0_0", ("1.10.0", "11.3", "3.8", None)),
        ("pytorch  2.1.2  cuda120_py311h25b6552_301  conda-forge", ("2.1.2", "12.0", None, None)),
        (
            "- cudatoolkit=11.8.0=h4ba93d1_13\n- pytorch=1.12.1=cuda112py39hb0b7ed5_201",
            ("1.12.1", "11.2", None, None),
        ),
        ("torch 1.12.1, and nvcc says CUDA 11.8", ("1.12.1", None, None, None)),
    ],
)
def test_other_forms(text, expected):
    assert tuple(getattr(read_report(text), key) for key in KEYS) == expected


def test_it_says_which_version_it_took_and_how_the_build_differs(torchmatrix):
    torchmatrix.write(
        "report.md", "Fine with torch 1.7.1. Broken with torch1.13, cuda 11.8, python 3.6"
    )
    ran = torchmatrix("plan", "solov2", "--like", "report.md")
    assert "also names torch 1.7.1; 1.13 was taken" in ran.stderr
    assert "no build for CUDA 11.8; the nearest is cu117" in ran.stderr
    assert "1.13.1+cu117-py3.7" in ran.stdout


def test_with_no_version_it_says_so(torchmatrix):
    torchmatrix.write("report.md", "torchvision 0.9 is broken, please help")
    torchmatrix("plan", "--like", "report.md").assert_refused("names no torch version")


def test_nvidias_image_is_the_column(torchmatrix):
    ran = torchmatrix("plan", "solov2", "--like", REPORTS / "ngc_from.txt")
    assert ran.stdout.startswith("pytorch:23.10-py3-")
    assert "that image, as it is" in ran.stderr


def test_another_image_is_only_suggested(torchmatrix):
    torchmatrix.write("Dockerfile", "FROM someone/trainer:3\nRUN pip install einops==0.6.0")
    ran = torchmatrix("plan", "--like", "Dockerfile")
    ran.assert_refused("names no torch version", "--image someone/trainer:3")


def test_a_version_that_only_a_comment_has_is_not_taken(torchmatrix):
    torchmatrix.write(
        "report.md", "It crashes.\n\n**other** commented on Jun 1, 2023\n\nSame on torch 2.0.1"
    )
    ran = torchmatrix("plan", "--like", "report.md")
    ran.assert_refused("names no torch version", "comments from line 3")


@pytest.mark.parametrize(
    ("text", "failing", "working"),
    [
        ("After upgrading from 1.9 to 1.10, torch raises this.", "1.10", "1.9"),
        (
            "After upgrading PyTorch from 1.13.1 to 2.0.1 my code that worked stops.",
            "2.0.1",
            "1.13.1",
        ),
        ("I updated to torch 2.1 from 2.0.1 and now it hangs", "2.1", "2.0.1"),
        ("Regression: torch 1.9.1 -> 1.10.0", "1.10.0", "1.9.1"),
        ("pytorch1.4 → pytorch1.5 RuntimeError: it was modified", "1.5", "1.4"),
        ("We migrated from torch==1.12.1 to torch==2.0.0.", "2.0.0", "1.12.1"),
        ("Since moving to PyTorch 2.0 (was 1.13) the loss is NaN", "2.0", "1.13"),
        ("Downgrading torch from 2.1.0 to 2.0.1 fixes it.", "2.1.0", "2.0.1"),
        ("Upgrading from torch 1.12 to 1.13 solved the problem.", "1.12", "1.13"),
        ("After downgrading from torch 2.0 to 1.13 I get an error.", "1.13", "2.0"),
        ("It fails on torch 2.1. Downgrading to 2.0 did not help.", "2.1", None),
        ("It works in torch 1.8 and 1.9, but not in 1.10.", "1.10", "1.9"),
        ("torch 1.8 and 1.9 work, 1.10 fails", "1.10", "1.9"),
        ("This happens with torch 2.2 but not with 2.1.", "2.2", "2.1"),
        ("With torch 2.0.1 it works on the CPU but fails on the GPU.", "2.0.1", None),
        ("On torch 2.0.1, it fails after upgrading numpy from 1.26 to 2.0.", "2.0.1", None),
        (
            "Set torch version to 1.8.1.\n\n"
            "_torch_ was updated to version 1.9.0, and there are errors.",
            "1.9.0",
            None,
        ),
        ("I see it in the backward pass with torch 2.1.", "2.1", None),
        ("With torch 2.0.1 the forward works but backward crashes.", "2.0.1", None),
        ("A rate of 0.3 works, but with 1.0 it fails in torch.optim.", None, None),
        ("Name: torch\nVersion: 2.1.2", "2.1.2", None),
        ("It worked with torch 1.9.", None, "1.9"),
        ("I use torch 2.7.\nUnpicklingError: In PyTorch 2.6, we changed the default", "2.7", None),
        ("It fails on torch 2.1 and works on torch 2.0.\n\nPyTorch version: 2.0.1", "2.1", "2.0"),
        (
            "- PyTorch Version (e.g., 1.0):\n- PyTorch: [e.g. 1.4]\n<!-- torch 1.5 -->\n"
            "PyTorch: e.g. 2.0",
            None,
            None,
        ),
        ("### PyTorch version\n\n2.1.0\n\n### Python version\n\n3.10", "2.1.0", None),
        (">>> torch.__version__\n'1.12.1+cu113'", "1.12.1", None),
    ],
)
def test_which_release_fails_and_which_works(text, failing, working):
    reported = read_report(text)
    assert (reported.known_bad, reported.known_good) == (failing, working)


WORKING = (
    "PyTorch version: 1.9.0\nCUDA used to build PyTorch: 10.2\nPython version: 3.7.9\n"
    "GPU 0: Tesla T4\nnumpy==1.19.5"
)
FAILING = "PyTorch version: 1.10.0\nPython version: 3.9.7"


@pytest.mark.parametrize(
    "text",
    [
        f"Working machine:\n```\n{WORKING}\n```\nFailing machine:\n```\n{FAILING}\n```",
        f"### Broken\n\n{FAILING}\n\n### Works\n\n{WORKING}",
        f"It works here:\n\n{WORKING.replace('1.9.0', '1.10.0')}\n\nbut not here:\n\n{FAILING}",
        f"{FAILING}\n\nOn my other laptop:\n\nCollecting environment information...\n{WORKING}",
        f"{FAILING}\n\n{WORKING}",
        "It works on my laptop (torch 1.9, CUDA 10.2, a T4). "
        "On the server, torch 1.10.0 with Python 3.9.7 fails.",
        "torch 1.10.0 fails with Python 3.9.7. My old machine is fine. "
        "It has CUDA 10.2 and numpy 1.19.5.",
        "I upgraded from torch 1.9.0 (CUDA 10.2, Python 3.7) to torch 1.10.0 (Python 3.9.7).",
        "Works: torch 1.9.0, CUDA 10.2, T4\nFails: torch 1.10.0, Python 3.9.7",
        "| | Works | Fails |\n|-|-|-|\n| torch | 1.9.0 | 1.10.0 |\n| Python | 3.7.9 | 3.9.7 |\n"
        "| CUDA | 10.2 | |",
        "| torch | Python | CUDA | Result |\n|-|-|-|-|\n| 1.9.0 | 3.7.9 | 10.2 | OK |\n"
        "| 1.10.0 | 3.9.7 | | error |",
    ],
)
def test_two_machines_are_never_joined(text):
    reported = read_report(text)
    assert tuple(getattr(reported, key) for key in KEYS) == ("1.10.0", None, "3.9.7", None)
    assert reported.packages == {}
    assert "may be another machine's" in " ".join(reported.doubts)


def test_bullets_that_repeat_a_dump_are_the_same_machine():
    reported = read_report(f"- PyTorch version: 1.9.0\n- Python version: 3.7\n\n{WORKING}")
    assert reported.gpu == "Tesla T4"
    assert reported.packages == {"numpy": "1.19.5"}
    assert reported.doubts == []


def test_it_says_when_it_cannot_tell_which_machine_fails(torchmatrix):
    torchmatrix.write("report.txt", f"{FAILING}\n\n{WORKING}")
    assert "does not say which fails" in torchmatrix("plan", "--like", "report.txt").stderr


@pytest.mark.parametrize(
    ("words", "gpu"),
    [
        ("on a 4070ti", "RTX 4070 Ti"),
        ("RTX4070TiSuper", "RTX 4070 Ti Super"),
        ("on my 3090", "RTX 3090"),
        ("gtx1080ti", "GTX 1080 Ti"),
        ("I have a gtx1080ti, an rtx2080ti and an rtx3090", None),
        ("\n| GPU  Name    Persistence-M |\n|   0  Tesla T4   On |", "T4"),
        ("with 4090 samples of 1080 pixels", None),
        ("\nt4 = torch.ones(3)", None),
    ],
)
def test_gpus_as_people_write_them(words, gpu):
    assert read_report(f"torch 2.0.1, {words}").gpu == gpu


def package(name, version, more=""):
    return f'[[package]]\nname = "{name}"\nversion = "{version}"\n{more}\n'


LOCKED = (
    package("kornia", "0.7.0", '[package.extras]\ndev = ["torch (==1.9.1)"]')
    + package("numpy", "1.26.4")
    + package("nvidia-cuda-runtime-cu12", "12.1.105")
    + package("torch", "2.2.1", 'python-versions = ">=3.8.0"')
)
PIPENV = {
    "numpy": {"version": "==1.26.4"},
    "torch": {"version": "==2.2.1+cu121", "markers": "python_version >= '3.8'"},
}
CONDA = "https://conda.anaconda.org/{}/linux-64/{}.conda\n"
LOCK_FILES = {
    "poetry.lock": LOCKED + '[metadata]\npython-versions = "~3.10"',
    "uv.lock": 'version = 1\nrequires-python = "==3.10.*"\n' + LOCKED,
    "Pipfile.lock": json.dumps(
        {"_meta": {"requires": {"python_version": "3.10"}}, "default": PIPENV}
    ),
    "explicit.txt": "@EXPLICIT\n"
    + CONDA.format("conda-forge", "numpy-1.26.4-py310hb13e2d6_0")
    + CONDA.format("pytorch", "pytorch-2.2.1-py3.10_cuda12.1_cudnn8.9.2_0"),
    "conda-forge.lock": "@EXPLICIT\n"
    + CONDA.format("conda-forge", "python-3.10-hd12c33a_0_cpython")
    + CONDA.format("conda-forge", "numpy-1.26.4-py310hb13e2d6_0")
    + CONDA.format("conda-forge", "pytorch-2.2.1-cuda121_mkl_py310h1c118fa_304"),
    "environment.yml": (
        "dependencies:\n- python=3.10\n- numpy=1.26.4=py310_0\n- pytorch=2.2.1\n- pytorch-cuda=12.1"
    ),
    "hashes.txt": (
        "# with Python 3.10\nnumpy==1.26.4 \\\n    --hash=sha256:03\ntorch==2.2.1+cu121 ; os_name"
    ),
    "Dockerfile": "FROM python:3.10-slim\nRUN pip install \\\n    torch==2.2.1+cu121 numpy==1.26.4",
}


@pytest.mark.parametrize("name", LOCK_FILES)
def test_lock_files(torchmatrix, name):
    torchmatrix.write(name, LOCK_FILES[name])
    like = torchmatrix("plan", "solov2", "--like", name, "--json").json["like"]
    assert [like[key] for key in KEYS] == ["2.2.1", "12.1", "3.10", None]
    assert like["installed"] == {"numpy": "1.26.4"}


def test_a_package_that_is_locked_twice_is_not_guessed():
    reported = read_report('requires-python = ">=3.9"\n' + package("numpy", "2.0.2") + LOCKED)
    assert (reported.torch, reported.python) == ("2.2.1", None)
    assert "numpy" not in reported.packages
    assert "several versions of numpy" in " ".join(reported.doubts)
    with_two_builds = read_report(LOCKED + package("torch", "2.2.1+cpu"))
    assert "several builds of torch" in " ".join(with_two_builds.doubts)
