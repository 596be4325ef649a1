"""Reads what one passage says of a machine: its CUDA, Python, GPU, image and packages."""

import re

from packaging.utils import canonicalize_name

from matrix.catalog.gpus import geforce_names, recognise_gpu
from matrix.catalog.releases import CPU, Build
from matrix.issues.environment.passages import Passage

CUDA, PYTHON, GPU, IMAGE = "CUDA", "Python", "GPU", "image"
OF_THE_MACHINE = (CUDA, PYTHON, GPU, IMAGE)
"""Every other field is a package."""

_MARGIN = r"^[^\w\n]{0,40}"
_OWN_CUDA = [
    r"CUDA used to build PyTorch *: *(\d+\.\d|None)",
    # This is in torch's build details. The "CUDA runtime version" of collect_env is the system's.
    r"- CUDA Runtime (\d+\.\d)",
    r"torch\.version\.cuda\W+(\d+\.\d|None)",
    rf"{_MARGIN}(?:\[conda\] )?pytorch[ =]+[\d.]+[ =]+\S*cuda(\d+\.\d)",
    rf"{_MARGIN}(?:\[\w+\] )?nvidia-cuda-runtime(?:-cu\d+)?[=: ]+(\d+\.\d)",
    rf"(?:{_MARGIN}(?:\[conda\] )?|install .*)(?:pytorch-cuda|cudatoolkit)[= ]+(\d+\.\d)",
    r"pytorch/pytorch:[\d.]+-cuda(\d+\.\d)",
]
_CONDA_FORGE_BUILD = (
    rf"{_MARGIN}(?:\[conda\] )?(?:pytorch(?:-gpu)?|libtorch)[ =]+[\d.]+[ =]+cuda(\d{{2,3}})"
    r"(?![\d.])"
)
"""Matches cuda120_py311 or cuda112py39, where PyTorch's own channel has py3.9_cuda11.3."""
_CPU_BUILD = rf"{_MARGIN}(\[conda\] )?pytorch[ =]+[\d.]+[ =]+\S*cpu"
_CUDA_IN_PROSE = (
    r"(?<![\w/-])cuda(?:/cudnn)?(?: ?version)?(?: is)?[ :=]*v?(\d{1,2}\.\d)(?!\d)|\b(cu\d{2,3})\b"
)
_SYSTEM_CUDA = re.compile(
    r"runtime version|CUDA_HOME|nvcc|compil|nvidia-smi|driver|/usr/local|system|(?<!/)cudnn version"
    r"|nvidia-|cuda-\w",
    re.I,
)
_PYTHON = [
    rf"{_MARGIN}Python(?: version)?(?: *:|  +) *(3\.\d+(?:\.\d+)?)",
    r"(?<![\w/-])python(?: ?version)?(?: is)?[ :=]*v?(3\.\d+(?:\.\d+)?)",
]
_PYTHON_IN_A_NAME = r"(?:\bpy|/python)(3\.\d+)"
_GPU_LINE = (
    rf"{_MARGIN}GPU(?: models and configuration(?:: *GPU 0)?| \d[\d,]*)?(?::|  ) *([A-Za-z][^\n(]*)"
)
_NO_GPU = re.compile(r"(?i)Could not|No\b|None|N/?A\b|Yes|True|False|GPU \d|CPU|Name\b")
_IS_CODE = re.compile(r"\w\(|\s[-+*/]?=\s")
_IMAGE = [
    r"(?<![\w/])((?:nvcr\.io/nvidia/pytorch|pytorch/pytorch):\w[\w.-]*\w)",
    r"^(?-i:FROM) (?:--\S+ )?([\w./-]+:\w[\w.-]*)(?: AS \w+)?$",
]
_NUMBER = r"(?P<version>\d+(?:\.\d+)+(?:\.?(?:a|b|rc|post|dev)\d+)*)"
# A line of pip list, pip freeze or conda list, also inside collect_env's output.
# mmcv's has "numpy: 1.2".
_PACKAGE = (
    rf"{_MARGIN}(?P<conda>\[conda\] )?(?:\[pip3?\] )?(?P<name>[A-Za-z][\w.-]*)(?: version)?"
    r"(?: *===? *|=|:? +)"
    rf"{_NUMBER}(?:\+[\w.]+)?(?:=\S+| *;.*| +--hash.*|(?: +\S+){{0,2}}) *$"
)
_PIN = rf"(?<![\w.-])(?P<name>[A-Za-z][\w.-]*)(?:\[[\w,]+\])?==?{_NUMBER}(?![\d.]*\*)"
_IN_PROSE = (
    r"(?<![\w/-])(?P<name>numpy|torchvision|torchaudio)(?: ?version)?(?: is)?[ :=]*v?"
    r"(?P<version>\d\.\d+\.\d+)"
)
_NO_PACKAGES = {
    *("torch", "pytorch", "torch-version", "torch-version-cuda", "python", "version", "release"),
    *("cuda", "cudnn", "cudatoolkit", "driver", "magma", "gcc", "clang", "libc"),
    *("os", "ubuntu", "macos", "windows", "bogomips"),
}
_FLAGS = re.IGNORECASE | re.MULTILINE


def fields_of(passage: Passage) -> dict[str, str]:
    """Returns the fields that a passage gives. A CPU build has "cpu" for its CUDA."""
    text = passage.text
    if not re.search(r"\d", text):
        return {}
    fields = {
        CUDA: _cuda(passage),
        PYTHON: _first(_PYTHON, text),
        GPU: _gpu(text),
        IMAGE: _first(_IMAGE, text),
    }
    if passage.is_list:
        fields[PYTHON] = fields[PYTHON] or _first([_PYTHON_IN_A_NAME], text)
    packages = {
        name: versions[0] for name, versions in packages_of(text).items() if len(versions) == 1
    }
    return {name: value for name, value in fields.items() if value} | packages


def python_in_paths(text: str) -> str | None:
    """Returns the Python that the paths of a traceback show, unless they show several."""
    found = set(re.findall(_PYTHON_IN_A_NAME, text, _FLAGS))
    return found.pop() if len(found) == 1 else None


def packages_of(text: str) -> dict[str, list[str]]:
    """Returns the versions of each package, from the first kind of source that lists it.

    pip comes before conda, since pip's version is the one that is imported.
    """
    listed = list(re.finditer(_PACKAGE, text, _FLAGS))
    commands = re.findall(r"\b(?:pip3?|conda) install .*", text)
    sources = [
        [line for line in listed if not line["conda"]],
        [line for line in listed if line["conda"]],
        [pin for command in commands for pin in re.finditer(_PIN, command)],
        list(re.finditer(_IN_PROSE, text, _FLAGS)),
    ]
    packages: dict[str, list[str]] = {}
    for source in sources:
        versions: dict[str, set[str]] = {}
        for match in source:
            versions.setdefault(canonicalize_name(match["name"]), set()).add(match["version"])
        packages = {name: sorted(found) for name, found in versions.items()} | packages
    return {
        name: versions for name, versions in packages.items() if name not in (*_NO_PACKAGES, IMAGE)
    }


def _cuda(passage: Passage) -> str | None:
    text = passage.text
    tags = (re.search(r"\+(cu\d+|cpu)", mention.rest) for mention in passage.mentions)
    if tag := next(filter(None, tags), None):
        return Build(tag[1]).cuda or CPU
    if digits := _first([_CONDA_FORGE_BUILD], text):
        return Build(f"cu{digits}").cuda
    own = _first(_OWN_CUDA, text)
    if own == "None" or re.search(_CPU_BUILD, text, _FLAGS):
        return CPU
    return own or _cuda_in_prose(text)


def _cuda_in_prose(text: str) -> str | None:
    """Returns the first CUDA that prose names, other than the system's toolkit."""
    for match in re.finditer(_CUDA_IN_PROSE, text, _FLAGS):
        line_start = text.rfind("\n", 0, match.start()) + 1
        if not _SYSTEM_CUDA.search(re.split(r"[,;]", text[line_start : match.end()])[-1]):
            return match[1] or Build(match[2].lower()).cuda
    return None


def _gpu(text: str) -> str | None:
    listed = _first([_GPU_LINE], text)
    if listed and not _NO_GPU.match(listed):
        return listed.strip()
    # Code is left out, since t4 and l4 are also names of variables.
    words = "\n".join(line for line in text.split("\n") if not _IS_CODE.search(line))
    if geforces := geforce_names(words):
        return geforces[0] if len(geforces) == 1 else None
    known = recognise_gpu(words)
    return known.name if known else None


def _first(patterns: list[str], text: str) -> str | None:
    for pattern in patterns:
        if match := re.search(pattern, text, _FLAGS):
            return match[1]
    return None
