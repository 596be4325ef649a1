"""Reads the environment out of what people paste into a bug report."""

import itertools
import json
import re
from typing import Any

from matrix.catalog.releases import CPU
from matrix.files import parse_toml
from matrix.issues.environment.machines import (
    CUDA,
    GPU,
    IMAGE,
    OF_THE_MACHINE,
    PYTHON,
    Claim,
    Gathered,
    claims_in,
    gather,
    known_good,
    packages_of,
    python_in_paths,
)
from matrix.issues.environment.mentions import Form, are_alike
from matrix.issues.environment.passages import passages_of
from matrix.issues.environment.reported import Reported, some_of
from matrix.issues.markdown import opening_post


def read_report(text: str) -> Reported:
    locked = as_package_list(text)
    post = opening_post(locked or text)
    plain = tidy(post.text)
    passages = passages_of(plain)
    claims = claims_in(passages)
    if not re.search(r"(?i)torch", plain):  # its bare numbers are of something else
        claims = []
    subject = claims[0] if claims else None
    gathered = gather(passages, subject)
    fields = gathered.fields
    torch = subject.version if subject else None
    is_said_to_work = subject is not None and subject.passage.result == "works"
    good = known_good(claims, None if is_said_to_work else torch)
    named = {
        claim.version
        for claim in claims
        if claim.mention.form != Form.UNNAMED and not claim.passage.is_quoted
    }
    has_one_machine = not gathered.not_taken and not gathered.has_a_rival
    tracebacks = "\n".join(
        each.text for each in passages if each.result != "works" and "File " in each.text
    )

    doubts = [*post.notes, *_doubts(subject, good, gathered)]
    if locked:
        doubts += _about_forks(locked)
    return Reported(
        torch=torch,
        cuda=None if fields.get(CUDA) == CPU else fields.get(CUDA),
        python=fields.get(PYTHON)
        or python_in_paths(plain if has_one_machine and not locked else tracebacks),
        gpu=fields.get(GPU),
        is_cpu_build=fields.get(CUDA) == CPU,
        is_said_to_work=is_said_to_work,
        other_torches=sorted(
            version for version in named if torch and not are_alike(version, torch)
        ),
        packages={name: version for name, version in fields.items() if name not in OF_THE_MACHINE},
        image=fields.get(IMAGE),
        known_good=good.version if good else None,
        doubts=doubts,
    )


def _doubts(subject: Claim | None, good: Claim | None, gathered: Gathered) -> list[str]:
    doubts = []
    claims = [claim for claim in (subject, good) if claim]
    if unnamed := sorted({claim.version for claim in claims if claim.mention.form == Form.UNNAMED}):
        doubts.append(
            f"It gives {' and '.join(unnamed)} with no package's name. That torch is meant is a guess."
        )
    if subject and subject.passage.is_quoted:
        doubts.append(
            f"Only an error or a warning names {subject.version}, so it may not be the reporter's."
        )
    if subject and re.match(r"\.?(?:dev|a\d|rc\d)", subject.mention.rest):
        doubts.append(
            f"Its torch is {subject.version}{subject.mention.rest.rstrip('.')}, a build between releases."
        )
    if gathered.has_a_rival:
        doubts.append(
            "It describes more than one environment, and does not say which fails. Only one was read."
        )
    if gathered.not_taken:
        doubts.append(
            f"Not taken, since that may be another machine's: {some_of(gathered.not_taken)}."
        )
    return doubts


def _about_forks(locked: str) -> list[str]:
    """A lock file may hold a version for each Python or platform."""
    forked = [name for name, versions in packages_of(locked).items() if len(versions) > 1]
    doubts = (
        [f"It locks several versions of {some_of(forked)}, so none of them was taken."]
        if forked
        else []
    )
    torches = list(dict.fromkeys(re.findall(r"(?m)^(?:py)?torch==?(\S+)", locked)))
    if len(torches) > 1:
        doubts.append(
            f"It locks several builds of torch: {some_of(torches)}. Choose with --torch and --cuda."
        )
    return doubts


_LONGEST_LINE = 2000
_FOR_EXAMPLE = r"(?:e\.? ?g\b\.?|for example|for instance|example:|ex[.:])"
_NUMBER = r"v?\d+\.\d[\w.+]*"
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in [
        (rf" ?[(\[<]{_FOR_EXAMPLE}[^)\]>\n]{{0,200}}[)\]>]", ""),
        (rf"(?<=[:,] ){_FOR_EXAMPLE}[^:\n]{{0,40}}$|,? {_FOR_EXAMPLE}[^:\n]{{0,40}}(?=:)", ""),
        (r"(?<![\w.])_([a-z]+)_(?![\w.])", r"\1"),  # emphasis
        (r"\\\n", " "),  # a command that goes on
        (
            r"^(?:>>> |In \[\d+\]: ).*(torch\.(?:__version__|version\.cuda))\)?\n(?:Out\[\d+\]: )?'?(?=\d)",
            r"\1: ",
        ),
        (
            rf"^(?:#+ )?((?:py)?torch|python|cuda|numpy)(?: version)?[:?]?\n{{1,2}}(?={_NUMBER}$)",
            r"\1: ",
        ),  # a form
        (r'^name = "([\w.-]+)"\nversion = "([^"\n]+)"', r"\1==\2"),  # a part of a lock file
        (r"^Name: ([\w.-]+)\nVersion: ", r"\1=="),  # pip show
        (r"^\W{0,3}GPU:\n- (?=\w+ \w)", "GPU: "),  # Lightning's
        (r"^- available: +(True|False)\n- version: +(?=\d|None)", "torch.version.cuda: "),
        (rf"\b(python|cuda|numpy) (?:from )?{_NUMBER} ?(?:to|->|→) ?(?:\1 )?(?={_NUMBER})", r"\1 "),
    ]
]
_IS_TORCH = re.compile(r"(?i)(?:py)?torch(?: version)?")


def tidy(text: str) -> str:
    text = (
        text.replace("\t", "  ").replace("\xa0", " ").replace("\uff1a", ":").replace("\u2019", "'")
    )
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
    """A table may set several machines side by side, or one below the other. Each becomes a list of its own."""
    if (
        len(rows) > 1
        and any(map(_IS_TORCH.fullmatch, rows[0]))
        and not re.search(r"\d\.\d", "".join(rows[0]))
    ):
        machines = [list(zip(rows[0], row, strict=False)) for row in rows[1:]]
    elif any(
        _IS_TORCH.fullmatch(row[0]) and len(re.findall(r"(?:^|\|)v?\d\.\d", "|".join(row))) > 1
        for row in rows
    ):
        columns = range(1, min(map(len, rows)))
        machines = [[(row[0], row[column]) for row in rows] for column in columns]
    else:
        return ["  ".join(row).strip() for row in rows]
    lines = []
    for cells in machines:
        remarks = " ".join(value for _, value in cells if not re.search(r"\d", value))
        lines += [
            "",
            f"## Machine {remarks}",
            *(f"{name}: {value}" for name, value in cells if re.search(r"\d", value)),
        ]
    return [*lines, "##"]


_CONDA_FILE = re.compile(r"/(?:linux-64|noarch)/([\w.-]+)-(\d[\w.]*)-([\w.]+)\.(?:conda|tar\.bz2)")
_WHEEL_FILE = re.compile(r"/(\w+)-(\d[\w.+%]*)-[\w.-]*(?:linux[\w.]*x86_64|any)\.whl")
_IS_CONDA_LOCK = re.compile(r"(?m)^(?:@EXPLICIT|packages?:)$")
_ONE_PYTHON = re.compile(r"(?:==|~)?(3\.\d+(?:\.\d+)?)(?:\.\*)?")


def as_package_list(text: str) -> str | None:
    """None for a text that is no lock file."""
    try:
        if re.search(r"(?m)^\[\[packages?\]\]", text):
            return _from_toml(parse_toml(text))
        if text.lstrip().startswith("{"):
            return _from_pipenv(json.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None  # a part of one, or something else
    return _from_conda(text) if _IS_CONDA_LOCK.search(text) else None


def _from_toml(lock: dict[str, Any]) -> str:
    """Poetry's, uv's, PDM's or pylock.toml."""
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
    return _with_python(
        lines, requires.get("python_full_version") or requires.get("python_version", "")
    )


def _from_conda(text: str) -> str | None:
    """An explicit list, conda-lock's or pixi's. All three have each file's address."""
    lines = [f"{name}={version}={build}" for name, version, build in _CONDA_FILE.findall(text)]
    lines += [
        f"{name}=={version.replace('%2B', '+')}" for name, version in _WHEEL_FILE.findall(text)
    ]
    return "\n".join(dict.fromkeys(lines)) or None


def _with_python(lines: list[str], pythons: str) -> str:
    """A range of Pythons does not say which one was used."""
    if python := _ONE_PYTHON.fullmatch(pythons):
        lines = [*lines, f"Python: {python[1]}"]
    return "\n".join(lines)
