"""What a survey keeps in its folder as it goes, so that it can be resumed and its shards joined."""

import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Any

from matrix.files import all_or_none
from matrix.plan.environment import short_hash

RECORDS = "records"


class RecordStore:
    """A record's file is named after all that it rests on, so an outdated one is never read."""

    def __init__(self, folder: Path, *, resume: bool) -> None:
        self._folder = folder
        self._resume = resume
        self._written: set[Path] = set()

    def has(self, name: str, basis: object) -> bool:
        path = self._path(name, basis)
        return (self._resume or path in self._written) and path.exists()

    def load(self, name: str, basis: object) -> Any:
        """Returns None if there is no such record, or only a damaged one."""
        if not self.has(name, basis):
            return None
        try:
            return json.loads(gzip.decompress(self._path(name, basis).read_bytes()))
        except (OSError, EOFError, ValueError, zlib.error):
            return None

    def save(self, name: str, basis: object, record: object) -> None:
        path = self._path(name, basis)
        self._folder.mkdir(parents=True, exist_ok=True)
        with all_or_none() as drafts:
            drafts.write_bytes(path, gzip.compress(json.dumps(record).encode(), compresslevel=1))
        self._written.add(path)

    def _path(self, name: str, basis: object) -> Path:
        plain = re.sub(r"[^\w.+-]", "-", name)[:120]
        return self._folder / f"{plain}-{short_hash(name, basis, length=12)}.json.gz"
