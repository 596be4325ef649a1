"""Asks the index for the newest releases, at most once a day."""

import contextlib
import json
import time
from pathlib import Path

from packaging.version import Version

from matrix import cancellation
from matrix.backends.index_settings import index_settings
from matrix.backends.uv_command import newest_version
from matrix.catalog.releases import Release, known_release, known_releases
from matrix.errors import MachineFault
from matrix.files import write_atomically
from matrix.plan.environment import short_hash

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
    releases = [known_release(version) or Release(Version(version), tuple(found[version])) for version in found]
    return sorted(releases, key=lambda release: release.version) or [known_releases()[-1]]
