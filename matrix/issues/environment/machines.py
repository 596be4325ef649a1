"""Picks the machine that a report is about, and gathers only what is said of that one."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from packaging.utils import canonicalize_name
from packaging.version import Version

from matrix.catalog.gpus import geforce_names, recognise_gpu
from matrix.catalog.releases import CPU, Build
from matrix.issues.environment.mentions import Form, Mention, are_alike
from matrix.issues.environment.passages import Passage

CUDA, PYTHON, GPU, IMAGE = "CUDA", "Python", "GPU", "image"
OF_THE_MACHINE = (CUDA, PYTHON, GPU, IMAGE)
"""Every other field is a package."""

_MARGIN = r"^[^\w\n]{0,40}"
_OWN_CUDA = [
    r"CUDA used to build PyTorch *: *(\d+\.\d|None)",
    r"- CUDA Runtime (\d+\.\d)",  # in torch's build details; collect_env's "CUDA runtime version" is the system's
    r"torch\.version\.cuda\W+(\d+\.\d|None)",
    rf"{_MARGIN}(?:\[conda\] )?pytorch[ =]+[\d.]+[ =]+\S*cuda(\d+\.\d)",
    rf"{_MARGIN}(?:\[\w+\] )?nvidia-cuda-runtime(?:-cu\d+)?[=: ]+(\d+\.\d)",
    rf"(?:{_MARGIN}(?:\[conda\] )?|install .*)(?:pytorch-cuda|cudatoolkit)[= ]+(\d+\.\d)",
    r"pytorch/pytorch:[\d.]+-cuda(\d+\.\d)",
]
_CONDA_FORGE_BUILD = rf"{_MARGIN}(?:\[conda\] )?(?:pytorch(?:-gpu)?|libtorch)[ =]+[\d.]+[ =]+cuda(\d{{2,3}})(?![\d.])"
"""As cuda120_py311 or cuda112py39, where PyTorch's own channel has py3.9_cuda11.3."""
_CPU_BUILD = rf"{_MARGIN}(\[conda\] )?pytorch[ =]+[\d.]+[ =]+\S*cpu"
_CUDA_IN_PROSE = (
    r"(?<![\w/-])cuda(?:/cudnn)?(?: ?version)?(?: is)?[ :=]*v?(\d{1,2}\.\d)(?!\d)|\b(cu\d{2,3})\b"
)
_SYSTEM_CUDA = re.compile(
    r"runtime version|CUDA_HOME|nvcc|compil|nvidia-smi|driver|/usr/local|system|(?<!/)cudnn version|nvidia-|cuda-\w",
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
# A line of pip list, pip freeze or conda list, also inside collect_env's output. mmcv's has "numpy: 1.2".
_PACKAGE = (
    rf"{_MARGIN}(?P<conda>\[conda\] )?(?:\[pip3?\] )?(?P<name>[A-Za-z][\w.-]*)(?: version)?(?: *===? *|=|:? +)"
    rf"{_NUMBER}(?:\+[\w.]+)?(?:=\S+| *;.*| +--hash.*|(?: +\S+){{0,2}}) *$"
)
_PIN = rf"(?<![\w.-])(?P<name>[A-Za-z][\w.-]*)(?:\[[\w,]+\])?==?{_NUMBER}(?![\d.]*\*)"
_IN_PROSE = r"(?<![\w/-])(?P<name>numpy|torchvision|torchaudio)(?: ?version)?(?: is)?[ :=]*v?(?P<version>\d\.\d+\.\d+)"
_NO_PACKAGES = {
    *(
        "torch",
        "pytorch",
        "python",
        "cuda",
        "cudnn",
        "cudatoolkit",
        "gcc",
        "clang",
        "libc",
        "os",
        "driver",
    ),
    *(
        "version",
        "release",
        "ubuntu",
        "macos",
        "windows",
        "magma",
        "bogomips",
        "torch-version-cuda",
        "torch-version",
    ),
}
_FLAGS = re.IGNORECASE | re.MULTILINE


def fields_of(passage: Passage) -> dict[str, str]:
    """A CPU build has "cpu" for its CUDA."""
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
    """As a traceback shows it, unless it shows several."""
    found = set(re.findall(_PYTHON_IN_A_NAME, text, _FLAGS))
    return found.pop() if len(found) == 1 else None


def packages_of(text: str) -> dict[str, list[str]]:
    """Each with its versions, from the first kind of source that has it. Of pip and conda, pip has what is imported."""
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
    """Unless its line is about the system's toolkit."""
    for match in re.finditer(_CUDA_IN_PROSE, text, _FLAGS):
        line_start = text.rfind("\n", 0, match.start()) + 1
        if not _SYSTEM_CUDA.search(re.split(r"[,;]", text[line_start : match.end()])[-1]):
            return match[1] or Build(match[2].lower()).cuda
    return None


def _gpu(text: str) -> str | None:
    listed = _first([_GPU_LINE], text)
    if listed and not _NO_GPU.match(listed):
        return listed.strip()
    words = "\n".join(
        line for line in text.split("\n") if not _IS_CODE.search(line)
    )  # t4 and l4 are variables too
    if geforces := geforce_names(words):
        return geforces[0] if len(geforces) == 1 else None
    known = recognise_gpu(words)
    return known.name if known else None


def _first(patterns: list[str], text: str) -> str | None:
    return next(
        (match[1] for pattern in patterns if (match := re.search(pattern, text, _FLAGS))), None
    )


class Claim(NamedTuple):
    """A version of torch, where the text names it."""

    mention: Mention
    passage: Passage

    @property
    def version(self) -> str:
        return self.mention.version


@dataclass
class Gathered:
    fields: dict[str, str] = field(default_factory=dict)
    not_taken: list[str] = field(default_factory=list)
    """What is said of other machines, or of who knows which."""
    has_a_rival: bool = False
    """There is another machine, and nothing says which of the two fails."""


def claims_in(passages: list[Passage]) -> list[Claim]:
    """The likeliest subject of the report first."""
    claims = [Claim(mention, passage) for passage in passages for mention in passage.mentions]
    working = {claim.version for claim in claims if claim.passage.result == "works"}
    failing = {
        claim.version for claim in claims if claim.passage.result == "fails" and _is_sure(claim)
    }

    # People do paste the dump of the environment that they have gone back to.
    versions = {claim.version for claim in claims} if failing else set()
    only_working = {
        each for each in versions if _is_among(each, working) and not _is_among(each, failing)
    }

    def doubt(claim: Claim) -> tuple[int, ...]:
        result = claim.passage.result
        is_good = result == "works" or claim.version in only_working
        is_the_failing_list = claim.passage.is_list and result == "fails"
        is_elsewhere = claim.passage.is_elsewhere and result != "fails"
        form = min(claim.mention.form, Form.PROSE)
        return (
            claim.passage.is_quoted,
            is_good,
            not _is_sure(claim),
            is_elsewhere,
            not is_the_failing_list,
            form,
            not result,
        )

    return sorted(claims, key=doubt)


def known_good(claims: list[Claim], failing: str | None) -> Claim | None:
    """Of those said to work, the newest before the failing one, or else the first after it."""
    working = [
        claim for claim in claims if claim.passage.result == "works" and not claim.passage.is_quoted
    ]
    if failing is None:
        return working[0] if working else None
    working = [claim for claim in working if not are_alike(claim.version, failing)]
    working = [claim for claim in working if _is_sure(claim)] or working
    working.sort(key=lambda claim: Version(claim.version))
    older = [claim for claim in working if Version(claim.version) < Version(failing)]
    return older[-1] if older else next(iter(working), None)


def gather(passages: list[Passage], subject: Claim | None) -> Gathered:
    """A passage is taken whole or not at all, so one that differs in any field adds none of its others."""
    gathered = Gathered()
    surest_first = sorted(
        passages, key=lambda each: (not subject or each is not subject.passage, not each.is_list)
    )
    for passage in surest_first:
        fields = {} if passage.is_quoted else fields_of(passage)
        differs = any(
            not _agree(name, value, gathered.fields.get(name, value))
            for name, value in fields.items()
        )
        is_own = subject is None or _may_be_about(passage, subject)
        if is_own and not differs:
            gathered.fields = fields | gathered.fields
            continue
        news = [
            name
            for name in OF_THE_MACHINE
            if name in fields and fields[name] != gathered.fields.get(name)
        ]
        gathered.not_taken += [f"{name} {fields[name]}" for name in news]
        if (
            subject
            and passage.is_list
            and passage.mentions
            and not passage.result
            and not subject.passage.result
        ):
            gathered.has_a_rival |= (
                differs or bool(news) or not are_alike(passage.mentions[0].version, subject.version)
            )
    return gathered


def _may_be_about(passage: Passage, subject: Claim) -> bool:
    own = subject.passage
    if passage is own:
        return True
    if passage.follows and not passage.mentions:
        return _may_be_about(passage.follows, subject)
    if passage.is_elsewhere != own.is_elsewhere or (passage.result == "works") != (
        own.result == "works"
    ):
        return False
    # A template's bullets often repeat the dump beside them. Two dumps, or two sets of bullets, are two machines.
    if passage.keys & own.keys and passage.is_a_dump == own.is_a_dump:
        return False
    return not passage.mentions or any(
        are_alike(each.version, subject.version) for each in passage.mentions
    )


def _agree(name: str, first: str, second: str) -> bool:
    if name == GPU:
        shorter, longer = sorted(
            (each.lower().replace(" ", "") for each in (first, second)), key=len
        )
        return shorter in longer
    return are_alike(first, second)


def _is_sure(claim: Claim) -> bool:
    return claim.mention.form != Form.UNNAMED and not claim.passage.is_quoted


def _is_among(version: str, versions: set[str]) -> bool:
    return any(are_alike(version, other) for other in versions)
