"""Turns Markdown, tables and lock files into plain lines such as `torch: 1.10.0`."""

import itertools
import json
import re
from typing import Any

from matrix.files import parse_toml

_LONGEST_LINE = 2000
_FOR_EXAMPLE = r"(?:e\.? ?g\b\.?|for example|for instance|example:|ex[.:])"
_NUMBER = r"v?\d+\.\d[\w.+]*"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in [
        # A template's examples.
        (rf" ?[(\[<]{_FOR_EXAMPLE}[^)\]>\n]{{0,200}}[)\]>]", ""),
        (rf"(?<=[:,] ){_FOR_EXAMPLE}[^:\n]{{0,40}}$|,? {_FOR_EXAMPLE}[^:\n]{{0,40}}(?=:)", ""),
        # Emphasis.
        (r"(?<![\w.])_([a-z]+)_(?![\w.])", r"\1"),
        # A command that goes on in the next line.
        (r"\\\n", " "),
        # A session that prints a version.
        (
            r"^(?:>>> |In \[\d+\]: ).*(torch\.(?:__version__|version\.cuda))\)?\n"
            r"(?:Out\[\d+\]: )?'?(?=\d)",
            r"\1: ",
        ),
        # A form, with each answer below its question.
        (
            rf"^(?:#+ )?((?:py)?torch|python|cuda|numpy)(?: version)?[:?]?\n{{1,2}}(?={_NUMBER}$)",
            r"\1: ",
        ),
        # A part of a lock file.
        (r'^name = "([\w.-]+)"\nversion = "([^"\n]+)"', r"\1==\2"),
        # The output of `pip show`.
        (r"^Name: ([\w.-]+)\nVersion: ", r"\1=="),
        # Lightning's report.
        (r"^\W{0,3}GPU:\n- (?=\w+ \w)", "GPU: "),
        (r"^- available: +(True|False)\n- version: +(?=\d|None)", "torch.version.cuda: "),
        # An upgrade, of which the later version counts.
        (rf"\b(python|cuda|numpy) (?:from )?{_NUMBER} ?(?:to|->|→) ?(?:\1 )?(?={_NUMBER})", r"\1 "),
    ]
]
_IS_TORCH = re.compile(r"(?i)(?:py)?torch(?: version)?")
_PLAIN_CHARACTERS = str.maketrans({"\t": "  ", "\xa0": " ", "\uff1a": ":", "\u2019": "'"})

_CONDA_FILE = re.compile(r"/(?:linux-64|noarch)/([\w.-]+)-(\d[\w.]*)-([\w.]+)\.(?:conda|tar\.bz2)")
_WHEEL_FILE = re.compile(r"/(\w+)-(\d[\w.+%]*)-[\w.-]*(?:linux[\w.]*x86_64|any)\.whl")
_IS_CONDA_LOCK = re.compile(r"(?m)^(?:@EXPLICIT|packages?:)$")
_ONE_PYTHON = re.compile(r"(?:==|~)?(3\.\d+(?:\.\d+)?)(?:\.\*)?")


def tidy(text: str) -> str:
    """Removes markup, and rewrites the many layouts of a version as one."""
    text = text.translate(_PLAIN_CHARACTERS)
    text = re.sub(r"(?m)^ *(?:```|~~~)[\w-]* *$", "", text)
    text = re.sub(r"[*`]|\x1b\[[\d;]*m|</?(?:details|summary|b|br|p|pre|code)>", "", text)
    lines = [
        re.sub(r"^(?:> ?(?!>> ))+", "", line[:_LONGEST_LINE].strip()).strip()
        for line in text.split("\n")
    ]
    text = re.sub(" {3,}", "  ", "\n".join(_without_tables(lines)))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text


def _without_tables(lines: list[str]) -> list[str]:
    plain = []
    for is_table, group in itertools.groupby(lines, key=lambda line: line.startswith("|")):
        if is_table:
            rows = [
                [cell.strip() for cell in line[1:].removesuffix("|").split("|")] for line in group
            ]
            plain += _table_as_lines([row for row in rows if "".join(row).strip("-: ")])
        else:
            plain += [line.replace("|", " ") for line in group]
    return plain


def _table_as_lines(rows: list[list[str]]) -> list[str]:
    """Makes a list of each machine in a table, whether they are in its rows or its columns."""
    if _has_a_machine_in_each_row(rows):
        machines = [list(zip(rows[0], row, strict=False)) for row in rows[1:]]
    elif any(map(_lists_several_torches, rows)):
        columns = range(1, min(map(len, rows)))
        machines = [[(row[0], row[column]) for row in rows] for column in columns]
    else:
        return ["  ".join(row).strip() for row in rows]
    lines = []
    for cells in machines:
        remarks = " ".join(value for _, value in cells if not re.search(r"\d", value))
        lines += ["", f"## Machine {remarks}"]
        lines += [f"{name}: {value}" for name, value in cells if re.search(r"\d", value)]
    return [*lines, "##"]


def _has_a_machine_in_each_row(rows: list[list[str]]) -> bool:
    if len(rows) <= 1:
        return False
    header = rows[0]
    return any(map(_IS_TORCH.fullmatch, header)) and not re.search(r"\d\.\d", "".join(header))


def _lists_several_torches(row: list[str]) -> bool:
    versions = re.findall(r"(?:^|\|)v?\d\.\d", "|".join(row))
    return bool(_IS_TORCH.fullmatch(row[0])) and len(versions) > 1


def as_package_list(text: str) -> str | None:
    """Returns a lock file's packages, one a line, or None if the text is no lock file."""
    try:
        if re.search(r"(?m)^\[\[packages?\]\]", text):
            return _from_toml(parse_toml(text))
        if text.lstrip().startswith("{"):
            return _from_pipenv(json.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None  # It is only a part of a lock file, or something else.
    return _from_conda(text) if _IS_CONDA_LOCK.search(text) else None


def _from_toml(lock: dict[str, Any]) -> str:
    """Reads the lock file of Poetry, uv or PDM, or a pylock.toml."""
    packages = lock.get("package") or lock["packages"]
    lines = [
        f"{package['name']}=={package['version']}" for package in packages if "version" in package
    ]
    pythons = lock.get("requires-python") or lock.get("metadata", {}).get("python-versions", "")
    return _with_python(lines, pythons)


def _from_pipenv(lock: dict[str, Any]) -> str:
    packages = lock.get("develop", {}) | lock["default"]
    lines = [
        f"{name}{package['version']}" for name, package in packages.items() if "version" in package
    ]
    requires = lock.get("_meta", {}).get("requires", {})
    python = requires.get("python_full_version") or requires.get("python_version", "")
    return _with_python(lines, python)


def _from_conda(text: str) -> str | None:
    """Reads the addresses of the files in conda's explicit list, conda-lock's or pixi's."""
    lines = [f"{name}={version}={build}" for name, version, build in _CONDA_FILE.findall(text)]
    lines += [
        f"{name}=={version.replace('%2B', '+')}" for name, version in _WHEEL_FILE.findall(text)
    ]
    return "\n".join(dict.fromkeys(lines)) or None


def _with_python(lines: list[str], pythons: str) -> str:
    """Adds the Python if the lock file names just one. A range does not say which was used."""
    if python := _ONE_PYTHON.fullmatch(pythons):
        lines = [*lines, f"Python: {python[1]}"]
    return "\n".join(lines)
