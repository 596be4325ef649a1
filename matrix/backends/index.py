"""Asks the package index through uv, with the user's index, proxy and certificate settings."""

import configparser
import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from packaging.version import Version
from uv import find_uv_bin

from matrix import cancellation
from matrix.backends.commands import clean_variables, last_words, run_helper
from matrix.catalog.releases import NIGHTLY, Release, is_nightly, known_release, known_releases
from matrix.errors import MachineFault
from matrix.files import read_text, read_toml, write_atomically
from matrix.plan.environment import short_hash

_INDEXES = (
    "UV_DEFAULT_INDEX",
    "UV_INDEX_URL",
    "UV_INDEX",
    "UV_EXTRA_INDEX_URL",
    "UV_FIND_LINKS",
    "UV_NO_INDEX",
)
_PASSED_ON = re.compile(
    r"UV_(INDEX.*|DEFAULT_INDEX|EXTRA_INDEX_URL|FIND_LINKS|NO_INDEX|OFFLINE|HTTP_.*|CONCURRENT_.*"
    r"|SYSTEM_CERTS|NATIVE_TLS|INSECURE_HOST|KEYRING_PROVIDER)|SSL_CERT_(FILE|DIR)|SSL_CLIENT_CERT"
    r"|(HTTPS?|ALL|NO)_PROXY|(https?|all|no)_proxy"
)
_VARIABLE_OF_SETTING = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "no-index": "UV_NO_INDEX",
    "index-strategy": "UV_INDEX_STRATEGY",
    "keyring-provider": "UV_KEYRING_PROVIDER",
    "allow-insecure-host": "UV_INSECURE_HOST",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
    "http-proxy": "HTTP_PROXY",
    "https-proxy": "HTTPS_PROXY",
    "no-proxy": "NO_PROXY",
}

INSTALL_SECONDS = 3600
NO_SOLUTION = "No solution found"

_DAY = 24 * 3600
_PythonsByVersion = dict[str, list[str]]


def run_uv(
    *arguments: str | Path,
    cache: Path | None = None,
    seconds: float = INSTALL_SECONDS,
    stdin: str = "",
    defaults: Mapping[str, str] | None = None,
    overrides: Mapping[str, str] | None = None,
) -> subprocess.CompletedProcess[str]:
    """Runs uv with the user's index settings.

    Those win over `defaults`, and lose to `overrides`.
    """
    settings = index_settings()
    command: list[str | Path] = [find_uv_bin(), "--no-config", "--no-python-downloads"]
    command += ["--color", "never", "--no-progress"]
    command += ["--cache-dir", str(cache)] if cache else ["--no-cache"]
    command += arguments
    if settings.pop("UV_NO_INDEX", None) and arguments[0] == "pip":
        command.append("--no-index")  # uv has no variable for this one
    variables = {**(defaults or {}), **clean_variables(), **settings, **(overrides or {})}
    return run_helper(command, seconds=seconds, variables=variables, stdin=stdin)


def wheel_versions(
    requirements: Iterable[str],
    python: str,
    *options: str,
    cache: Path | None = None,
    is_patient: bool = True,
) -> list[str] | None:
    """Returns each package's newest version with a wheel for that Python, or None if one has none.

    It reads only the index's lists of files, and raises MachineFault if it cannot.
    """
    arguments = ["pip", "compile", "-", "--no-deps", "--no-header", "--no-annotate"]
    arguments += ["--only-binary", ":all:", "--python", sys.executable]
    arguments += ["--python-version", python, *options]
    if sys.platform != "linux" and "--python-platform" not in options:
        arguments += ["--python-platform", "linux"]
    result = run_uv(
        *arguments,
        stdin="\n".join(requirements),
        cache=cache,
        seconds=300 if is_patient else 30,
        defaults=None if is_patient else {"UV_HTTP_RETRIES": "0", "UV_HTTP_TIMEOUT": "10"},
    )
    if result.returncode == 0:
        pins = [line for line in result.stdout.splitlines() if "==" in line]
        return [pin.partition("==")[2].split()[0] for pin in pins]
    if NO_SOLUTION not in result.stderr or "network was disabled" in result.stderr:
        raise MachineFault(last_words(result.stderr))
    return None


def newest_version(requirement: str, python: str) -> str | None:
    """Returns the newest version with a wheel.

    It gives up quickly on an index that does not answer.
    """
    found = wheel_versions([requirement], python, is_patient=False)
    return found[0].partition("+")[0] if found else None


def all_versions(
    name: str,
    limits: Sequence[str],
    python: str,
    most: int,
    options: Sequence[str] = ("--prerelease", "disallow"),
) -> list[str]:
    """Returns the `most` newest releases within the limits that have a wheel, oldest first."""
    versions: list[str] = []
    # With a cache, the index is asked only once.
    with tempfile.TemporaryDirectory(prefix="tmx-") as cache:
        while len(versions) < most:
            older = f"{name}<{versions[0]}" if versions else name
            found = wheel_versions([*limits, older], python, *options, cache=Path(cache))
            if not found:
                break
            versions.insert(0, found[0].partition("+")[0])
    return versions


def build_index(torch_index: str, version: str, build: str) -> str:
    """The address of the index that has this build of a release, or of a nightly."""
    channel = "/nightly" if is_nightly(version) else ""
    return f"{torch_index.rstrip('/')}{channel}/{build}"


def nightly_versions(torch_index: str, build: str, most: int) -> list[str]:
    """Returns the `most` newest nightlies, oldest first. Raises MachineFault if there is none."""
    pythons = known_releases()[-1].pythons
    python = pythons[len(pythons) // 2]  # the oldest may be dropped, and the newest come late
    page = f"{build_index(torch_index, NIGHTLY, build)}/torch/"
    options = ["--no-index", "--find-links", page, "--prerelease", "allow"]
    advice = "The setting torch_index names the index."
    try:
        found = list(filter(is_nightly, all_versions("torch", [], python, most, options)))
    except MachineFault as problem:
        raise MachineFault(
            f"PyTorch's nightly index cannot be read: {problem} {advice}"
        ) from problem
    if not found:
        raise MachineFault(f"PyTorch's nightly index has no {build} build of torch. {advice}")
    return found


def newest_releases(cache: Path) -> tuple[list[Release], str | None]:
    """Returns the index's newest release, and all that are newer than the catalog's.

    The second value is a note for the user if the index gave no answer. An answer is kept for a
    day.
    """
    memo = cache / "latest-torch.json"
    index = short_hash(sorted(item for item in index_settings().items() if "INDEX" in item[0]))
    try:
        remembered = json.loads(memo.read_text())
        releases = _as_releases(remembered["found"])
        if remembered["index"] == index and 0 <= time.time() - memo.stat().st_mtime < _DAY:
            return releases, None
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        releases = [known_releases()[-1]]
    try:
        found = _ask_index()
    except MachineFault:
        last = releases[-1].version
        return releases, f"The index named no latest release, so the last known is used: {last}."
    with contextlib.suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
        write_atomically(memo, json.dumps({"index": index, "found": found}))
    return _as_releases(found), None


def _ask_index() -> _PythonsByVersion:
    pythons = known_releases()[-1].pythons
    found: _PythonsByVersion = {}
    with cancellation.threads() as pool:
        for python, versions in zip(pythons, pool.map(_versions_for, pythons), strict=True):
            for version in versions:
                found.setdefault(version, []).append(python)
    if not found:
        raise MachineFault("the index offers no torch")
    return found


def _versions_for(python: str) -> list[str]:
    """Lists torch's versions, from the newest down to the first that the catalog has."""
    versions: list[str] = []
    requirement = "torch"
    while version := newest_version(requirement, python):
        if Version(version).is_prerelease:
            break
        versions.append(version)
        if Version(version) <= known_releases()[-1].version:
            break
        requirement = f"torch<{version}"
    return versions


def _as_releases(found: _PythonsByVersion) -> list[Release]:
    releases = []
    for version, pythons in found.items():
        releases.append(known_release(version) or Release(Version(version), tuple(pythons)))
    return sorted(releases, key=lambda release: release.version) or [known_releases()[-1]]


def index_settings() -> dict[str, str]:
    """Returns the user's index settings as variables for uv.

    uv's variables win over its files, and those over pip's settings. Indexes come from uv or from
    pip, never from both.
    """
    from_uv = _uv_files()
    from_uv |= {name: value for name, value in os.environ.items() if _PASSED_ON.fullmatch(name)}
    if "UV_INDEX_URL" in os.environ and "UV_DEFAULT_INDEX" not in os.environ:
        from_uv.pop("UV_DEFAULT_INDEX", None)
    from_pip = _pip_settings()
    if from_uv.keys() & set(_INDEXES):
        from_pip = {name: value for name, value in from_pip.items() if name not in _INDEXES}
    elif "UV_EXTRA_INDEX_URL" in from_pip:
        from_pip["UV_INDEX_STRATEGY"] = "unsafe-best-match"  # as pip treats them
    defaults = {"UV_SYSTEM_CERTS": "1"} if Path("/etc/ssl/certs").is_dir() else {}
    return defaults | from_pip | from_uv


def _config_files(name: str, *others: Path | str) -> list[Path]:
    """Returns the readable files of that name. A later one overrides an earlier one."""
    system = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    user = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    files = [*(Path(folder, name) for folder in system), *map(Path, others), Path(user, name)]
    return [file for file in files if os.access(file, os.R_OK)]


def _uv_files() -> dict[str, str]:
    chosen = os.environ.get("UV_CONFIG_FILE")
    files = [Path(chosen)] if chosen else _config_files("uv/uv.toml", "/etc/uv/uv.toml")
    if os.environ.get("UV_NO_CONFIG"):
        return {}
    settings: dict[str, Any] = {}
    for file in files:
        table = read_toml(file)
        settings |= table | table.get("pip", {})
    variables = _as_variables(settings)
    for index in settings.get("index", []):
        url = f"{index['name']}={index['url']}" if "name" in index else index["url"]
        if index.get("default"):
            variables["UV_DEFAULT_INDEX"] = url
        elif not index.get("explicit"):
            variables["UV_INDEX"] = f"{variables.get('UV_INDEX', '')} {url}".strip()
    return variables


def _pip_settings() -> dict[str, str]:
    files = _config_files("pip/pip.conf", "/etc/pip.conf", Path.home() / ".pip" / "pip.conf")
    if chosen := os.environ.get("PIP_CONFIG_FILE"):
        files = [] if chosen == os.devnull else [*files, Path(chosen)]
    sections: dict[str, dict[str, str]] = {"global": {}, "install": {}}
    for file in filter(Path.is_file, files):
        parser = configparser.RawConfigParser(strict=False)
        try:
            parser.read_string(read_text(file))
        except configparser.Error:
            continue  # pip itself cannot use it either
        for section in filter(parser.has_section, sections):
            for key, value in parser.items(section):
                sections[section][key.replace("_", "-")] = value.strip()
    settings = sections["global"] | sections["install"]  # whichever file each is in
    for name, value in os.environ.items():
        if name.startswith("PIP_") and value:
            settings[name.removeprefix("PIP_").lower().replace("_", "-")] = value
    lists = {}
    for key in settings.keys() & {"find-links", "extra-index-url"}:
        # pip passes over a folder that is missing, where uv would stop.
        lists[key] = [url for url in settings[key].split() if _may_exist(url)]
    lists["trusted-host"] = settings.get("trusted-host", "").split()
    return _as_variables(settings | lists)


def _may_exist(url: str) -> bool:
    return url.startswith("http") or Path(url.removeprefix("file://")).exists()


def _as_variables(settings: dict[str, Any]) -> dict[str, str]:
    variables = {}
    for key, name in _VARIABLE_OF_SETTING.items():
        value = settings.get(key)
        if value and str(value).lower() not in ("false", "no", "off", "0"):
            separator = "," if name in ("UV_FIND_LINKS", "NO_PROXY") else " "
            variables[name] = separator.join(value) if isinstance(value, list) else str(value)
    return variables
