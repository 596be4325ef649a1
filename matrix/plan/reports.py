"""Reads the environment out of what people paste into a bug report."""

import re
from dataclasses import dataclass, field

from matrix.catalog.gpus import recognise_gpu
from matrix.catalog.releases import CPU, Build
from matrix.targets.requirements import name_of

_VERSION = r"(?P<version>[0-2]\.\d{1,2}(?:\.\d{1,2})?)(?!\d)(?P<rest>[\w.+]*)"
_NAME = r"(?<![\w/-])(?:py)?torch"
_TORCH = [  # the surest source first
    rf"^[^\w\n]{0, 40}PyTorch(?: version)?(?::|  +) *v?{_VERSION}",  # collect_env, mmcv, detectron2
    rf"{_NAME} *===? *{_VERSION}",  # pip freeze
    rf"^[^\w\n]{0, 40}(?:\[\w+\] )?(?:py)?torch +{_VERSION}(?: +\S+){{0,2}} *$",  # pip list, conda list
    rf"(?<![\w-])torch-{_VERSION}",  # a wheel's name
    rf"{_NAME}(?:\.__version__| ?version| ver\.?)?(?: *\([^)\n]*\))?(?: is| was| of)?[ :=|'\"(]*v?{_VERSION}",
]
_OWN_CUDA = [
    r"CUDA used to build PyTorch: *(\d+\.\d|None)",
    r"- CUDA Runtime (\d+\.\d)",  # in torch's build details; collect_env's "CUDA runtime version" is the system's
    r"torch\.version\.cuda\W+(\d+\.\d)",
    r"^[^\w\n]{0,40}(?:\[conda\] )?pytorch[ =]+[\d.]+[ =]+\S*cuda(\d+\.\d)",
    r"^[^\w\n]{0,40}(?:\[\w+\] )?nvidia-cuda-runtime(?:-cu\d+)?[= ]+(\d+\.\d)",
    r"^[^\w\n]{0,40}(?:\[conda\] )?(?:pytorch-cuda|cudatoolkit)[= ]+(\d+\.\d)",
]
_SYSTEM_CUDA = re.compile(
    r"runtime version|CUDA_HOME|nvcc|compil|nvidia-smi|driver|/usr/local|system|cudnn version|nvidia-|cuda-\w", re.I
)
_PYTHON = [
    r"^[^\w\n]{0,40}Python(?: version)?(?::|  +) *(3\.\d+(?:\.\d+)?)",
    r"(?<![\w/-])python(?: ?version)?(?: is)?[ :=|]*v?(3\.\d+(?:\.\d+)?)",
    r"(?:\bpy|/python)(3\.\d+)",
]
_GPU_LINE = r"^[^\w\n]{0,40}GPU(?: \d[\d,]*| models and configuration: *(?:GPU 0)?)(?::| ) *([A-Za-z][^\n(]*)"
_BARE = re.compile(rf"\b(?:on|in|with|to|but|from|since|and) v?{_VERSION}", re.IGNORECASE)
# A line of pip list, pip freeze or conda list, also inside collect_env's output. mmcv's has "numpy: 1.2".
_PACKAGE = (
    r"^[^\w\n]{0,40}(?P<conda>\[conda\] )?(?:\[pip3?\] )?(?P<name>[A-Za-z][\w.-]*)(?: version)?(?: *===? *|:? +)"
    r"(?P<version>\d+(?:\.\d+)+(?:\.?(?:a|b|rc|post|dev)\d+)*)(?:\+[\w.]+)?(?: +\S+){0,2} *$"
)
_NO_PACKAGES = {"torch", "pytorch", "python", "cuda", "cudnn", "cudatoolkit", "gcc", "clang", "libc", "os", "driver"}
_NUMPY_IN_PROSE = r"(?<![\w/-])numpy(?: ?version)?(?: is)?[ :=]*v?([12]\.\d+\.\d+)"
_FLAGS = re.IGNORECASE | re.MULTILINE


@dataclass(frozen=True)
class Reported:
    """What a text says. None where it is silent."""

    torch: str | None = None
    cuda: str | None = None
    python: str | None = None
    gpu: str | None = None
    is_cpu_build: bool = False
    is_said_to_work: bool = False
    other_torches: list[str] = field(default_factory=list)
    packages: dict[str, str] = field(default_factory=dict)
    """All that it lists, but for torch and Python."""


def read_report(text: str) -> Reported:
    text = re.sub(r"[*`]|\x1b\[[\d;]*m", "", text.replace("\t", "  ").replace("\xa0", " ").replace("\uff1a", ":"))
    lines = (line[:2000].replace("|", " ").strip() for line in text.splitlines())  # | is from Markdown tables
    text = re.sub(" {3,}", "  ", "\n".join(lines))
    mentions = _mentions(text)
    if not mentions:
        return Reported()
    torch = mentions[0]["version"]
    tags = [re.search(r"\+(cu\d+|cpu)", match["rest"]) for match in mentions if match["version"] == torch]
    tag = next((match[1] for match in tags if match), None)
    own = Build(tag).cuda if tag else _first(_OWN_CUDA, text)
    is_cpu_build = (
        tag == CPU or own == "None" or bool(re.search(r"^[^\w\n]{0,40}(\[conda\] )?pytorch +\S+ +\S*cpu", text, _FLAGS))
    )
    others = {match["version"] for match in mentions if not f"{torch}.".startswith(f"{match['version']}.")}
    return Reported(
        torch=torch,
        cuda=None if is_cpu_build else own or _cuda_in_prose(text, mentions[0]),
        python=_first(_PYTHON, text),
        gpu=_gpu(text),
        is_cpu_build=is_cpu_build,
        is_said_to_work=_is_called_good(mentions[0]),
        other_torches=sorted(others),
        packages=_packages(text),
    )


def _packages(text: str) -> dict[str, str]:
    """Where pip and conda disagree, pip has what Python imports."""
    packages: dict[str, str] = {}
    for line in sorted(re.finditer(_PACKAGE, text, _FLAGS), key=lambda line: bool(line["conda"])):
        packages.setdefault(name_of(line["name"]), line["version"])
    if numpy := _first([_NUMPY_IN_PROSE], text):
        packages.setdefault("numpy", numpy)
    return {name: version for name, version in packages.items() if name not in _NO_PACKAGES}


def _mentions(text: str) -> list[re.Match[str]]:
    """Each torch version in the text, the likeliest subject of the report first."""
    named = [match for pattern in _TORCH for match in re.finditer(pattern, text, _FLAGS)]
    # In "works on torch 1.8, fails on 1.10", the name carries over.
    first_in_sentence: dict[int, int] = {}  # by the sentence's end, so that each is searched once
    for mention in named:
        end = _sentence_end(text, mention.end())
        first_in_sentence[end] = min(mention.end(), first_in_sentence.get(end, end))
    bare = [match for end, start in first_in_sentence.items() for match in _BARE.finditer(text, start, end)]
    return sorted([*named, *bare], key=_is_called_good)


def _sentence_end(text: str, start: int) -> int:
    end = re.compile(r"\n|[.!?] |$").search(text, start)
    return end.start() if end else len(text)


def _is_called_good(mention: re.Match[str]) -> bool:
    text, start, end = mention.string, mention.start(), mention.end("version")
    before = re.split(r"[,;\n]|\. |\bbut\b|\band\b", text[max(start - 60, 0) : start].lower())[-1]
    after = re.split(r"[,;\n]|\. |\bbut\b|\band\b", text[end : end + 60].lower())[0]
    if re.search(r"\bno (?:error|problem|issue)", before + after) or re.search(
        r"(?:upgrad|updat|mov)\w+ from\W*$", before
    ):
        return True
    praised = re.search(r"\bwork(?:s|ed)\b|\bfine\b|downgrad\w+ to|\bok\b", f"{before} {after}")
    return bool(praised) and not re.search(r"not |n't|no longer", f"{before} {after}")


def _first(patterns: list[str], text: str) -> str | None:
    return next((match[1] for pattern in patterns if (match := re.search(pattern, text, _FLAGS))), None)


def _cuda_in_prose(text: str, torch: re.Match[str]) -> str | None:
    """The one nearest after torch's version, unless its line is about the system's toolkit."""
    found = re.finditer(
        r"(?<![\w/-])cuda(?:/cudnn)?(?: ?version)?(?: is)?[ :=]*v?(\d{1,2}\.\d)(?!\d)|\b(cu\d{2,3})\b", text, _FLAGS
    )
    for match in sorted(found, key=lambda match: match.start() < torch.start()):
        line_start = text.rfind("\n", 0, match.start()) + 1
        if not _SYSTEM_CUDA.search(re.split(r"[,;]", text[line_start : match.end()])[-1]):
            return match[1] or Build(match[2].lower()).cuda
    return None


def _gpu(text: str) -> str | None:
    listed = _first([_GPU_LINE], text)
    if listed and not re.match(r"Could not|No CUDA|None|N/A", listed):
        return listed.strip()
    known = recognise_gpu(text)
    return known.name if known else None
