"""Well-known packages other than torch: the look-up over packages.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any


def packages_of(module: str) -> tuple[str, ...]:
    """Returns the packages that may provide a top-level module, the likeliest first."""
    return tuple(_table()["other_name"].get(module, [module]))


def modules_of(package: str) -> tuple[str, ...]:
    """Returns the top-level modules that a package provides."""
    named = [module for module, packages in _table()["other_name"].items() if package in packages]
    return tuple(named or [package.replace("-", "_")])


def package_title(package: str) -> str:
    """Returns its name as its makers write it."""
    return str(_table()["titles"].get(package, package))


def well_known_package(module: str) -> str | None:
    """Returns the package that is safe to install for a top-level module, if there is one."""
    if module in _table()["other_name"] or module in _table()["same_name"]:
        return packages_of(module)[0].lower().replace("_", "-")
    return None


def ceilings_for(code: str) -> tuple[str, ...]:
    """Returns a requirement such as `pyyaml<6` for each removed form that the code uses."""
    code = re.sub(r"(?m)^\s*#.*", "", code)
    ceilings = _table()["ceilings"]
    return tuple(each["requirement"] for each in ceilings if re.search(each["pattern"], code))


def release_page(package: str, minor: str) -> str:
    """Returns the address of the notes on a release, or an empty string if that is not known."""
    return str(_table()["release_pages"].get(package, "")).format(minor)


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
