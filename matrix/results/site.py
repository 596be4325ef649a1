"""Reads the last run back from a published site, which is the one store that every night can reach."""

import re
from pathlib import Path

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from matrix.errors import BadInput
from matrix.results.folder import HISTORY, PAGE, RESULTS

_SECONDS = 60
_LARGEST = 512 * 10**6


def download_run(site: str, folder: Path) -> None:
    """Only a 404 means that there is none. Anything else stops the command, so that no history is replaced."""
    base = site.removesuffix(PAGE).removesuffix(RESULTS).rstrip("/")
    with requests.Session() as session:
        session.mount(base, HTTPAdapter(max_retries=Retry(3, backoff_factor=0.5, status_forcelist=(502, 503, 504))))
        for name in (RESULTS, HISTORY):
            try:
                with session.get(f"{base}/{name}", timeout=_SECONDS, stream=True) as response:
                    if response.status_code != requests.codes.not_found:
                        response.raise_for_status()
                        _save(response, folder / name)
            except requests.RequestException as problem:
                cause = re.sub(r"//[^/\s]*@", "//", f"{base}/{name}: {problem}")
                raise BadInput(f"Cannot read the baseline at {cause}. Nothing was written; try again.") from problem


def _save(response: requests.Response, path: Path) -> None:
    with path.open("wb") as file:
        for data in response.iter_content(1 << 20):
            file.write(data)
            if file.tell() > _LARGEST:
                raise BadInput(f"The baseline's {path.name} is larger than the limit of {_LARGEST // 10**6} MB.")
