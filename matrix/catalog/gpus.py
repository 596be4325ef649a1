"""Which builds run on which GPU."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from packaging.version import Version

from matrix.catalog.releases import CPU, Build, Release, known_releases
from matrix.errors import BadInput, did_you_mean

_GEFORCE = re.compile(
    r"(?:(?P<brand>\b(?:[rg]tx|geforce|nvidia)[ _-]?)"
    r"|(?P<owner>\b(?:(?:on|with|using|have) (?:an?|my)|my|gpus?:?|gpu is) +)"
    r"|(?<![\w.-])(?:\dx)?)"
    r"(?P<number>(?:10|16|[2-5]0)[5-9]0)(?P<suffix>(?: ?ti)?(?: ?super)?)(?!\w|\.\d)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Gpu:
    """A model of GPU.

    An unknown capability or driver rules nothing out, and leaves that to the self-test.
    """

    name: str
    capability: str | None
    driver: str | None = None

    @property
    def sm(self) -> int | None:
        return int(self.capability.replace(".", "")) if self.capability else None


def known_gpus() -> list[Gpu]:
    return [Gpu(name, capability) for name, capability in _facts()["capabilities"].items()]


def recognise_gpu(text: str) -> Gpu | None:
    """Finds the model in a name such as `Tesla V100-SXM2-16GB` or `rtx4090`."""
    for gpu in known_gpus():
        name = gpu.name.replace(" ", "[ _-]?")
        if re.search(rf"(?<![a-z0-9]){name}(?!\d|[a-z](?!i))", text, re.IGNORECASE):
            return gpu
    return None


def geforce_names(text: str) -> list[str]:
    """Returns the GeForce cards in a text, such as RTX 4070 Ti for `4070ti`.

    A number alone counts as a card only after words such as "on my".
    """
    names = []
    for match in _GEFORCE.finditer(text):
        if match["brand"] or match["suffix"] or match["owner"]:
            series = "GTX" if match["number"].startswith("1") else "RTX"
            suffixes = re.findall("ti|super", match["suffix"].lower())
            names.append(" ".join([series, match["number"], *map(str.capitalize, suffixes)]))
    return list(dict.fromkeys(names))


def named_gpu(text: str, driver: str | None = None) -> Gpu:
    """Parses a GPU as a user gives it: a model's name or a compute capability."""
    if driver and not re.fullmatch(r"\d+(\.\d+){0,2}", driver):
        raise BadInput(f"{driver!r} is not a driver version. Write one like 535.129.03.")
    if match := re.fullmatch(r"(?:sm_?)?(\d{1,2})\.?(\d)", text.strip().lower()):
        return Gpu(f"sm_{match[1]}{match[2]} GPU", f"{match[1]}.{match[2]}", driver)
    if gpu := recognise_gpu(text) or recognise_gpu(" ".join(geforce_names(f"GPU {text}"))):
        return Gpu(gpu.name, gpu.capability, driver)
    names = {gpu.name.lower(): gpu.name for gpu in known_gpus()}
    raise BadInput(
        f"The catalog has no GPU {text!r}. "
        f"{did_you_mean(text, names)} Or give its compute capability, as 8.6."
    )


def obstacle(release: Release, build: Build, gpu: Gpu) -> str | None:
    """Why this build cannot run on this GPU, or None if it can."""
    if build.name == CPU:
        return "this is a CPU-only build"
    # A kernel for X.y runs on X.z where z >= y. PTX is no way out: compiling it takes minutes, and
    # the old cuBLAS and cuDNN beside it can then give wrong results.
    if gpu.sm and build.cubins:
        has_kernels = any(sm // 10 == gpu.sm // 10 and sm <= gpu.sm for sm in build.cubins)
        if not has_kernels:
            oldest, newest = build.cubins[0], build.cubins[-1]
            return f"built for sm_{oldest} to sm_{newest}; this {gpu.name} is sm_{gpu.sm}"
    floor = _driver_floor(build.cuda) if build.cuda else None
    if gpu.driver and floor and Version(gpu.driver) < Version(floor):
        return f"CUDA {build.cuda} needs driver {floor} or later; this machine has {gpu.driver}"
    environment = f"{release.version}+{build.name}"
    for entry in _facts()["broken"]:
        if entry["environment"] == environment and entry["capability"] == gpu.capability:
            return str(entry["reason"])
    return None


def runnable_builds(release: Release, gpu: Gpu) -> list[Build]:
    """Returns the builds that run on this GPU, the nearest to the default build first."""
    default = release.builds.index(release.default_build)
    nearest_first = sorted(
        release.builds, key=lambda build: abs(release.builds.index(build) - default)
    )
    return [build for build in nearest_first if not obstacle(release, build, gpu)]


def way_out(release: Release, gpu: Gpu) -> str:
    """Says what to run on this GPU instead of a build that cannot."""
    if builds := runnable_builds(release, gpu):
        if not builds[0].name:
            return "use a CUDA build"
        return f"{release.version}+{builds[0].name} runs on it"
    runnable = [other for other in known_releases() if runnable_builds(other, gpu)]
    if not runnable:
        return "no release in the catalog runs on it"
    if release.version < runnable[-1].version:
        word, other = "oldest", runnable[0]
    else:
        word, other = "newest", runnable[-1]
    build = runnable_builds(other, gpu)[0]
    return f"the {word} release that runs on it is {other.version}+{build.name}"


def _driver_floor(cuda: str) -> str | None:
    floors: dict[str, str] = _facts()["drivers"]
    return floors.get(cuda) or floors.get(cuda.split(".")[0])


@cache
def _facts() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
