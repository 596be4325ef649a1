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
from matrix.catalog.releases import Release, known_release, known_releases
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
_FROM_KEY = {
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


def index_settings() -> dict[str, str]:
    """uv's variables win over its files, and those over pip's. Indexes come from uv or pip, never both."""
    from_uv = _uv_files() | {
        name: value for name, value in os.environ.items() if _PASSED_ON.fullmatch(name)
    }
    if "UV_INDEX_URL" in os.environ and "UV_DEFAULT_INDEX" not in os.environ:
        from_uv.pop("UV_DEFAULT_INDEX", None)
    from_pip = _pip_settings()
    if from_uv.keys() & set(_INDEXES):
        from_pip = {name: value for name, value in from_pip.items() if name not in _INDEXES}
    elif "UV_EXTRA_INDEX_URL" in from_pip:
        from_pip["UV_INDEX_STRATEGY"] = "unsafe-best-match"  # as pip treats them
    has_system_store = Path("/etc/ssl/certs").is_dir()
    return ({"UV_SYSTEM_CERTS": "1"} if has_system_store else {}) | from_pip | from_uv


def _config_files(name: str, *others: Path | str) -> list[Path]:
    """The weakest first."""
    system = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")
    user = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    files = [*(Path(folder, name) for folder in system), *map(Path, others), Path(user, name)]
    return [file for file in files if os.access(file, os.R_OK)]


def _uv_files() -> dict[str, str]:
    chosen = os.environ.get("UV_CONFIG_FILE")
    files = [Path(chosen)] if chosen else _config_files("uv/uv.toml", "/etc/uv/uv.toml")
    settings: dict[str, Any] = {}
    for file in [] if os.environ.get("UV_NO_CONFIG") else files:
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
            sections[section] |= {
                key.replace("_", "-"): value.strip() for key, value in parser.items(section)
            }
    settings = sections["global"] | sections["install"]  # whichever file each is in
    for name, value in os.environ.items():
        if name.startswith("PIP_") and value:
            settings[name.removeprefix("PIP_").lower().replace("_", "-")] = value
    # pip passes over a folder that is missing, where uv would stop.
    lists = {
        key: settings[key].split() for key in settings.keys() & {"find-links", "extra-index-url"}
    }
    lists = {key: list(filter(_may_exist, urls)) for key, urls in lists.items()}
    lists["trusted-host"] = settings.get("trusted-host", "").split()
    return _as_variables(settings | lists)


def _may_exist(url: str) -> bool:
    return url.startswith("http") or Path(url.removeprefix("file://")).exists()


def _as_variables(settings: dict[str, Any]) -> dict[str, str]:
    variables = {}
    for key, name in _FROM_KEY.items():
        value = settings.get(key)
        if value and str(value).lower() not in ("false", "no", "off", "0"):
            separator = "," if name in ("UV_FIND_LINKS", "NO_PROXY") else " "
            variables[name] = separator.join(value) if isinstance(value, list) else str(value)
    return variables


INSTALL_SECONDS = 3600
NO_SOLUTION = "No solution found"


def run_uv(
    *arguments: str | Path,
    cache: Path | None = None,
    seconds: float = INSTALL_SECONDS,
    stdin: str = "",
    defaults: Mapping[str, str] | None = None,
    overrides: Mapping[str, str] | None = None,
) -> subprocess.CompletedProcess[str]:
    settings = index_settings()
    command = [
        find_uv_bin(),
        "--no-config",
        "--no-python-downloads",
        "--color",
        "never",
        "--no-progress",
    ]
    command += ["--cache-dir", str(cache)] if cache else ["--no-cache"]
    # uv has no variable for this one.
    flags = ["--no-index"] if settings.pop("UV_NO_INDEX", None) and arguments[0] == "pip" else []
    variables = {**(defaults or {}), **clean_variables(), **settings, **(overrides or {})}
    return run_helper(
        [*command, *arguments, *flags], seconds=seconds, variables=variables, stdin=stdin
    )


def wheel_versions(
    requirements: Iterable[str],
    python: str,
    *options: str,
    cache: Path | None = None,
    is_patient: bool = True,
) -> list[str] | None:
    """For each package, the newest version with a wheel for that Python. None unless they all have one.

    It reads only the index's lists of files, and raises MachineFault if it cannot.
    """
    is_elsewhere = sys.platform != "linux" and "--python-platform" not in options
    result = run_uv(
        *(
            "pip",
            "compile",
            "-",
            "--no-deps",
            "--no-header",
            "--no-annotate",
            "--only-binary",
            ":all:",
        ),
        *("--python", sys.executable, "--python-version", python, *options),
        *(["--python-platform", "linux"] if is_elsewhere else []),
        stdin="\n".join(requirements),
        cache=cache,
        seconds=300 if is_patient else 30,
        defaults=None if is_patient else {"UV_HTTP_RETRIES": "0", "UV_HTTP_TIMEOUT": "10"},
    )
    if result.returncode == 0:
        return [
            line.partition("==")[2].split()[0]
            for line in result.stdout.splitlines()
            if "==" in line
        ]
    if NO_SOLUTION not in result.stderr or "network was disabled" in result.stderr:
        raise MachineFault(last_words(result.stderr))
    return None


def newest_version(requirement: str, python: str) -> str | None:
    """Gives up quickly on an index that does not answer."""
    found = wheel_versions([requirement], python, is_patient=False)
    return found[0].partition("+")[0] if found else None


def all_versions(name: str, limits: Sequence[str], python: str, most: int) -> list[str]:
    """The `most` newest releases that have a wheel for that Python and are within the limits. Oldest first."""
    versions: list[str] = []
    with tempfile.TemporaryDirectory(
        prefix="tmx-"
    ) as cache:  # so that the index is asked only once
        while len(versions) < most:
            older = f"{name}<{versions[0]}" if versions else name
            found = wheel_versions(
                [*limits, older], python, "--prerelease", "disallow", cache=Path(cache)
            )
            if not found:
                break
            versions.insert(0, found[0].partition("+")[0])
    return versions


_DAY = 24 * 3600
Found = dict[str, list[str]]
"""The Pythons of each version."""


def newest_releases(cache: Path) -> tuple[list[Release], str | None]:
    """The index's newest release and all that are newer than the catalog, and a note if it gave no answer."""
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
        return (
            releases,
            f"The index named no latest release, so the last known is used: {releases[-1].version}.",
        )
    with contextlib.suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
        write_atomically(memo, json.dumps({"index": index, "found": found}))
    return _as_releases(found), None


def _ask_index() -> Found:
    pythons = known_releases()[-1].pythons
    found: Found = {}
    with cancellation.threads() as pool:
        for python, versions in zip(pythons, pool.map(_versions_for, pythons), strict=True):
            for version in versions:
                found.setdefault(version, []).append(python)
    if not found:
        raise MachineFault("the index offers no torch")
    return found


def _versions_for(python: str) -> list[str]:
    """From the newest down to the first that the catalog has."""
    versions: list[str] = []
    while version := newest_version(f"torch<{versions[-1]}" if versions else "torch", python):
        if not Version(version).is_prerelease:
            versions.append(version)
        if Version(version).is_prerelease or Version(version) <= known_releases()[-1].version:
            break
    return versions


def _as_releases(found: Found) -> list[Release]:
    releases = [
        known_release(version) or Release(Version(version), tuple(found[version]))
        for version in found
    ]
    return sorted(releases, key=lambda release: release.version) or [known_releases()[-1]]
