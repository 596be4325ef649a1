"""Says why an install failed.

What cannot be installed on any day is a CannotRunHere. What went wrong today is a MachineFault.
"""

import re
from collections.abc import Sequence

from matrix.backends.commands import last_words
from matrix.backends.index import NO_SOLUTION
from matrix.catalog.releases import CPU
from matrix.errors import CannotRunHere, MachineFault
from matrix.plan.environment import RELEASE, Environment
from matrix.targets.requirements import COMPANIONS, name_of, versions_of

_LACKS_TORCH = re.compile(r"no version of torch=|Because torch was not found|network was disabled")
_UNREACHABLE = re.compile(
    r"Failed to (?:fetch|download `)|Request failed|error sending request|Git operation failed"
)
_FAILED_BUILD = re.compile(r"Failed to (?:download and )?build `([^`]+)`")
_BROUGHT_IN_BY = re.compile(r"was included because `([^`]+)`")
_NEEDS_A_LATER_PYTHON = re.compile(r"Python>")
_BAD_LOCAL_FILE = re.compile(
    r"(?:Distribution not found at: |Failed to read `[^`]*?)file://([^\s`]+)"
)
_REQUIRED = re.compile(r"(?<!conclude that )you require ([^\s]+)(?: and ([^\s]+))?")
_ERROR_LINE = re.compile(
    r"(?m)^.*(?:\berror\b ?(?:\w+)?:|Error\b|command not found|: not found).*$"
)
_MOST_ERROR_LINES = 4


class Uninstallable(CannotRunHere):
    """One of the `suspects` among the requirements is at fault. Several of them collide."""

    def __init__(self, why: str, suspects: Sequence[str], unbuilt: Sequence[str] = ()) -> None:
        super().__init__(why)
        self.suspects = suspects
        self.unbuilt = unbuilt
        """The package whose build failed, if that is only another's dependency."""
        self.needs_a_later_python = bool(_NEEDS_A_LATER_PYTHON.search(why))


def install_failure(environment: Environment, whole_log: str) -> Exception:
    log = re.split(r"(?m)^error:", whole_log, maxsplit=1)[-1]
    words = " ".join(log.split())
    cause = last_words(words)
    name = f"torch {environment.torch}"
    if _disk_is_full(words):
        return MachineFault(
            f"The disk filled up while installing {name}. Free some, or lower cache_budget."
        )
    if unusable := _unusable_local_file(words):
        return unusable
    if "Git executable not found" in words:
        where = "the PATH"
        if environment.backend == "docker":
            where = "the base image. Set base_image to one that has it"
        return CannotRunHere(
            f"A requirement comes from a git repository, and there is no git in {where}."
        )
    built = _FAILED_BUILD.search(words)
    if built and not _UNREACHABLE.search(words):
        package = name_of(built[1])
        why = _failed_build(environment, built[1], log)
        if package in map(name_of, environment.requirements):
            return Uninstallable(why, [package])
        return Uninstallable(why, list(map(name_of, _BROUGHT_IN_BY.findall(words))), [package])
    if NO_SOLUTION in words and "matching platform tag" in words and "`torch`" in words:
        return CannotRunHere(f"{name} has no wheel for this platform. uv: {cause}")
    if NO_SOLUTION in words and "is missing an upload date" in whole_log:
        return MachineFault(
            f"--as-of needs an index that gives upload times, and this one lacks some. uv: {cause}"
        )
    # A conflict between versions is a dependency's doing. An index that lacks torch is a fault.
    if NO_SOLUTION in words and not _LACKS_TORCH.search(words):
        mentioned = [name_of(text) for pair in _REQUIRED.findall(words) for text in pair]
        required = set(map(name_of, environment.requirements))
        if own := [name for name in dict.fromkeys(mentioned) if name in required]:
            return Uninstallable(f"{_collision(environment, words, mentioned)} uv: {cause}", own)
    advice = "Check the network and the index settings."
    if environment.build == CPU:
        advice += (
            " CPU builds come from torch_index; the setting cpu_wheels = false takes PyPI's build."
        )
    return MachineFault(f"Could not install {name}. {advice} uv: {cause}")


def build_tools_failure(python: str, log: str) -> Exception:
    words = " ".join(log.split())
    cause = last_words(log.partition("error:")[2] or log)
    if _disk_is_full(words):
        return MachineFault(
            "The disk filled up while fetching what the project is built with. Free some."
        )
    if unusable := _unusable_local_file(words):
        return unusable
    is_offline = "network was disabled" in words or _UNREACHABLE.search(words)
    if (NO_SOLUTION in words or _FAILED_BUILD.search(words)) and not is_offline:
        return CannotRunHere(
            f"What it is built with cannot be had for Python {python}. uv: {cause}"
        )
    return MachineFault(
        f"Could not fetch what the project is built with. Check the network. uv: {cause}"
    )


def compiler_errors(log: str) -> str:
    """Returns the log's first lines that name an error, or else its end."""
    lines = list(dict.fromkeys(line.strip() for line in _ERROR_LINE.findall(log)))
    return last_words(" | ".join(lines[:_MOST_ERROR_LINES]) or log[-400:])


def _disk_is_full(words: str) -> bool:
    return "No space left" in words or "quota exceeded" in words


def _unusable_local_file(words: str) -> CannotRunHere | None:
    found = _BAD_LOCAL_FILE.search(words)
    if not found:
        return None
    return CannotRunHere(f"A requirement names {found[1]}, which is missing or cannot be read.")


def _failed_build(environment: Environment, requirement: str, log: str) -> str:
    package = name_of(requirement)
    said = compiler_errors(log.partition("hint:")[0])
    if "file://" in requirement:
        return f"Building {package} from its folder failed: {said}"
    failure = (
        f"{requirement} has no wheel for Python {environment.pythons[0]}, and building it from "
        "source failed"
    )
    return f"{failure}. {_ways_out(environment, package)} The build said: {said}"


def _collision(environment: Environment, words: str, mentioned: list[str]) -> str:
    """Says which requirements collide. One of the user's own must be among those `mentioned`."""
    asked = _as_asked((*environment.requirements, *environment.pins))
    involved = [name for name in dict.fromkeys(mentioned) if name in asked]
    own = [name for name in involved if name in map(name_of, environment.requirements)]
    # An unpinned one comes first, which leaves a pin as its rival.
    first = min(own, key=lambda name: _is_pinned(environment, name))
    python = environment.pythons[0]
    shown = {name: name if name in COMPANIONS else asked[name] for name in involved}
    others = [name for name in involved if name != first]
    if f"{first} was not found in the package registry" in words:
        return (
            f"No version of {first} fits torch {environment.torch}: the index has no such package."
        )
    if "torch" in others:
        sentence = (
            f"No version of {first} fits torch {environment.torch}: "
            f"{shown[first]} needs another torch."
        )
        return f"{sentence} {_ways_out(environment, first)}"
    if others:
        rival = others[-1]
        whose = "" if rival in own else f", which torch {environment.torch} needs,"
        overrule = f"--with '{rival}==VERSION' overrules that pin."
        return (
            f"{shown[first]} and {shown[rival]}{whose} collide. "
            f"{overrule} {_ways_out(environment, first)}"
        )
    if "filtered by `exclude-newer`" in words:
        return (
            f"{shown[first]} and --as-of {environment.as_of} collide. "
            "Name a later day, or use --as-of release."
        )
    if re.search(r"Python(?:>|<)|Python (?:ABI|implementation|version)", words):
        sentence = (
            f"{shown[first]} and Python {python}, which torch {environment.torch} runs on here, "
            "collide."
        )
        return f"{sentence} {_ways_out(environment, first)}"
    every = " and ".join(item for item in environment.requirements if name_of(item) == first)
    return (
        f"No version of {first} fits torch {environment.torch} and meets {every}. "
        f"{_ways_out(environment, first)}"
    )


def _as_asked(requirements: tuple[str, ...]) -> dict[str, str]:
    """Maps each package to its first requirement that names a version, or else to its first."""
    asked: dict[str, str] = {}
    for item in sorted(requirements, key=lambda item: not versions_of(item)):
        asked.setdefault(name_of(item), item)
    return asked


def _is_pinned(environment: Environment, package: str) -> bool:
    requirements = [item for item in environment.requirements if name_of(item) == package]
    return package not in COMPANIONS and any(map(versions_of, requirements))


def _ways_out(environment: Environment, package: str) -> str:
    ways = []
    if environment.as_of != RELEASE:
        ways.append("--as-of release for versions of torch's own time")
    if _is_pinned(environment, package):
        ways.append(f"--with {package} to lift its pin")
    ways.append("--python")
    return f"Try {', or '.join(ways)}."
