"""Puts the dependencies of `[tool.poetry]` into the standard spelling."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from matrix.targets.requirements import from_path


def poetry_requirements(table: Mapping[str, Any], file: Path, optional: Collection[str] | None = None) -> list[str]:
    """Those that are always needed, or else the `optional` ones that are named. They are not checked."""
    requirements = []
    for name, value in table.items():
        for choice in value if isinstance(value, list) else [value]:
            details = choice if isinstance(choice, dict) else {"version": choice}
            is_wanted = not details.get("optional") if optional is None else name in optional
            if is_wanted and name != "python":
                requirements.append(_requirement(name, details, file.parent))
    return requirements


def poetry_versions(text: str) -> str:
    """Alternatives have no standard spelling, so they become any version from the first."""
    if "|" in text:
        return "".join(f">={lowest}" for lowest in re.findall(r"\d[\d.]*\d|\d", text)[:1])
    clauses = re.findall(r"([<>=!~^]*)\s*(\d[\w.*+]*)", text)
    return ",".join(_clause(operator, version) for operator, version in clauses)


def _requirement(name: str, details: Mapping[str, Any], folder: Path) -> str:
    if "path" in details:
        return from_path(folder / str(details["path"]))
    if extras := details.get("extras"):
        name += f"[{','.join(map(str, extras)) if isinstance(extras, list) else extras}]"
    if "git" in details:
        revision = details.get("rev") or details.get("tag") or details.get("branch")
        source = f" @ git+{details['git']}{f'@{revision}' if revision else ''} "
    elif "url" in details:
        source = f" @ {details['url']} "
    else:
        source = poetry_versions(str(details.get("version", "")))
    pythons = re.findall(r"([<>=!~]+)([^,]+)", poetry_versions(str(details.get("python", ""))))
    markers = [f'python_version {operator} "{version}"' for operator, version in pythons]
    if "markers" in details:
        markers.append(f"({details['markers']})")
    if "platform" in details:
        markers.append(f'sys_platform == "{details["platform"]}"')
    return f"{name}{source}; {' and '.join(markers)}" if markers else f"{name}{source}".strip()


def _clause(operator: str, version: str) -> str:
    if operator not in ("^", "~"):
        return f"{'==' if operator in ('', '=') else operator}{version}"
    numbers = [int(number) for number in re.findall(r"(?:^|\.)(\d+)", version)]
    if operator == "~":
        kept = min(len(numbers), 2)
    else:  # up to the first that is not zero
        kept = next((count for count, number in enumerate(numbers, 1) if number), len(numbers))
    upper = [*numbers[: kept - 1], numbers[kept - 1] + 1]
    return f">={version},<{'.'.join(map(str, upper))}"
