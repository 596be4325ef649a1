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
    r"|(?<![\w.-])(?:\dx)?)(?P<number>(?:10|16|[2-5]0)[5-9]0)(?P<suffix>(?: ?ti)?(?: ?super)?)(?!\w|\.\d)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Gpu:
    """A model of GPU. What is unknown rules nothing out, and is left to the self-test."""

    name: str
    capability: str | None
    driver: str | None = None

    @property
    def sm(self) -> int | None:
        return int(self.capability.replace(".", "")) if self.capability else None


@cache
def _facts() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text())


def known_gpus() -> list[Gpu]:
    return [Gpu(name, capability) for name, capability in _facts()["capabilities"].items()]


def recognise_gpu(text: str) -> Gpu | None:
    """The model in a name such as `Tesla V100-SXM2-16GB` or `rtx4090`."""
    for gpu in known_gpus():
        if re.search(
            rf"(?<![a-z0-9]){gpu.name.replace(' ', '[ _-]?')}(?!\d|[a-z](?!i))", text, re.IGNORECASE
        ):
            return gpu
    return None


def geforce_names(text: str) -> list[str]:
    """RTX 4070 Ti for `4070ti`. A number alone is a card only after words such as "on my"."""
    names = []
    for match in _GEFORCE.finditer(text):
        if match["brand"] or match["suffix"] or match["owner"]:
            series = "GTX" if match["number"].startswith("1") else "RTX"
            suffixes = re.findall("ti|super", match["suffix"].lower())
            names.append(" ".join([series, match["number"], *map(str.capitalize, suffixes)]))
    return list(dict.fromkeys(names))


def named_gpu(text: str, driver: str | None = None) -> Gpu:
    if driver and not re.fullmatch(r"\d+(\.\d+){0,2}", driver):
        raise BadInput(f"{driver!r} is not a driver version. Write one like 535.129.03.")
    if match := re.fullmatch(r"(?:sm_?)?(\d{1,2})\.?(\d)", text.strip().lower()):
        return Gpu(f"sm_{match[1]}{match[2]} GPU", f"{match[1]}.{match[2]}", driver)
    if gpu := recognise_gpu(text) or recognise_gpu(" ".join(geforce_names(f"GPU {text}"))):
        return Gpu(gpu.name, gpu.capability, driver)
    names = {gpu.name.lower(): gpu.name for gpu in known_gpus()}
    raise BadInput(
        f"The catalog has no GPU {text!r}. {did_you_mean(text, names)} Or give its compute capability, as 8.6."
    )


def driver_floor(cuda: str) -> str | None:
    floors: dict[str, str] = _facts()["drivers"]
    return floors.get(cuda) or floors.get(cuda.split(".")[0])


def obstacle(release: Release, build: Build, gpu: Gpu) -> str | None:
    """Why this build cannot run on this GPU, or None if it can."""
    if build.name == CPU:
        return "this is a CPU-only build"
    # A kernel for X.y runs on X.z where z >= y. PTX is no way out: compiling it takes minutes, and
    # the old cuBLAS and cuDNN beside it can then give wrong results.
    if (
        gpu.sm
        and build.cubins
        and not any(sm // 10 == gpu.sm // 10 and sm <= gpu.sm for sm in build.cubins)
    ):
        return f"built for sm_{build.cubins[0]} to sm_{build.cubins[-1]}; this {gpu.name} is sm_{gpu.sm}"
    floor = driver_floor(build.cuda) if build.cuda else None
    if gpu.driver and floor and Version(gpu.driver) < Version(floor):
        return f"CUDA {build.cuda} needs driver {floor} or later; this machine has {gpu.driver}"
    for entry in _facts()["broken"]:
        if (entry["environment"], entry["capability"]) == (
            f"{release.version}+{build.name}",
            gpu.capability,
        ):
            return str(entry["reason"])
    return None


def runnable_builds(release: Release, gpu: Gpu) -> list[Build]:
    """The nearest to the default build first."""
    default = release.builds.index(release.default_build)
    nearest_first = sorted(
        release.builds, key=lambda build: abs(release.builds.index(build) - default)
    )
    return [build for build in nearest_first if not obstacle(release, build, gpu)]


def way_out(release: Release, gpu: Gpu) -> str:
    """What to run on this GPU instead."""
    if builds := runnable_builds(release, gpu):
        return (
            f"{release.version}+{builds[0].name} runs on it"
            if builds[0].name
            else "use a CUDA build"
        )
    runnable = [other for other in known_releases() if runnable_builds(other, gpu)]
    if not runnable:
        return "no release in the catalog runs on it"
    word, other = (
        ("oldest", runnable[0])
        if release.version < runnable[-1].version
        else ("newest", runnable[-1])
    )
    return f"the {word} release that runs on it is {other.version}+{runnable_builds(other, gpu)[0].name}"
