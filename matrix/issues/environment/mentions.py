"""Finds the versions of torch in a line or a sentence."""

import enum
import re
from dataclasses import dataclass

from matrix.catalog.releases import known_releases

_VERSION = r"(?P<version>[0-2]\.\d{1,2}(?:\.\d{1,2})?)(?!\d)(?P<rest>[\w.+]*)"
_NAME = r"(?<![\w/-])(?:py)?torch"


class Form(enum.IntEnum):
    """How a version of torch is written, the surest form first."""

    DUMP = enum.auto()
    PIN = enum.auto()
    LIST = enum.auto()
    FILE = enum.auto()
    PROSE = enum.auto()
    CARRIED_OVER = enum.auto()
    """A bare number after a named torch, like 1.10 in "works on torch 1.8, fails on 1.10"."""
    UNNAMED = enum.auto()
    """A bare number, as in "it worked on 1.8.1". It may be about another package."""


_NAMED = [
    (form, re.compile(pattern, re.IGNORECASE))
    for form, pattern in [
        (Form.DUMP, rf"^\W{{0,40}}PyTorch(?: version)?(?: ?\(GPU\?\))?(?: *:|  +) *v?{_VERSION}"),
        (Form.PIN, rf"{_NAME} *===? *{_VERSION}"),
        (Form.LIST, rf"^\W{{0,40}}(?:\[\w+\] )?(?:py)?torch:? +{_VERSION}(?: +\S+){{0,2}} *$"),
        (Form.FILE, rf"(?:(?<![\w-])torch-|\bpytorch/pytorch:){_VERSION}"),
        (
            Form.PROSE,
            rf"{_NAME}(?:\.__version__| ?version| ver\.?)?(?: *\([^)\n]{{0,80}}\))?"
            rf"(?: is| was| of| nightly| from| to)?[ :='\"(]*v?{_VERSION}",
        ),
    ]
]
_BARE = re.compile(
    r"(?:^|[,;(] ?|(?:->|→|=>) ?"
    r"|\b(?:on|in|with|to|but|from|since|and|or|under|using|was|while|until|than) )"
    rf"(?:version |v)?{_VERSION}(?! ?(?:%|[GMK]i?B|ms\b|s\b|sec|times))",
    re.IGNORECASE,
)
_NAMES_TORCH = re.compile(rf"{_NAME}(?![\w-]|\.\w)", re.IGNORECASE)
_OTHER_SUBJECT = re.compile(
    r"(?i)\b(?:numpy|torch(?:vision|audio|text|metrics)|transformers|lightning|mmcv|scipy|onnx"
    r"|triton|tensorflow)\b"
    r"|\b(?:upgrad|updat|downgrad|bump)\w+ "
    r"(?!(?:py)?torch|from|to|it\b|my\b|the\b|our\b|back\b)[a-z][\w-]+"
)


@dataclass(frozen=True)
class Mention:
    version: str
    rest: str
    """What follows the number, such as +cu118."""
    form: Form
    position: int


def mentions_in(text: str, *, is_prose: bool) -> list[Mention]:
    found: dict[int, Mention] = {}
    for form, pattern in _NAMED:
        for match in pattern.finditer(text):
            found.setdefault(match.start("version"), _mention(match, form))
    if is_prose:
        for match in _BARE.finditer(text):
            position = match.start("version")
            if position not in found and (bare_form := _form_of_bare(match)):
                found[position] = _mention(match, bare_form)
    return [found[position] for position in sorted(found)]


def are_alike(first: str, second: str) -> bool:
    """Whether two versions may be the same one, as 1.10 and 1.10.2 may."""
    return f"{first}.".startswith(f"{second}.") or f"{second}.".startswith(f"{first}.")


def _mention(match: re.Match[str], form: Form) -> Mention:
    return Mention(match["version"], match["rest"], form, match.start("version"))


def _form_of_bare(match: re.Match[str]) -> Form | None:
    """Returns None unless the number may be torch's. It belongs to the package named last."""
    before = match.string[max(match.start() - 200, 0) : match.start("version")]
    torch = max((each.end() for each in _NAMES_TORCH.finditer(before)), default=-1)
    other = max((each.end() for each in _OTHER_SUBJECT.finditer(before)), default=-1)
    if other > torch or not _could_be_a_release(match["version"]):
        return None
    if torch >= 0:
        return Form.CARRIED_OVER
    is_short = match["version"].count(".") == 1
    if is_short and re.match(r"(?i)(?:with|using|was|than) \d", match[0]):
        return None  # It could be a setting, such as a learning rate.
    return Form.UNNAMED


def _could_be_a_release(version: str) -> bool:
    major, minor = map(int, version.split(".")[:2])
    if major == 2:
        return minor <= known_releases()[-1].version.minor + 4
    if major == 1:
        return minor <= 13
    return minor in (3, 4)
