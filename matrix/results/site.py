"""Downloads the last run from a published site, the one store that every nightly run can reach."""

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from matrix.catalog.api import API_FILE, ApiData, parse_api
from matrix.errors import BadInput
from matrix.results.folder import HISTORY, PAGE, RESULTS, parse_history, parse_results
from matrix.results.history import Baseline, History
from matrix.results.redaction import without_password

_TIMEOUT_SECONDS = 60
_LARGEST_FILE = 512 * 10**6


def download_baseline(site: str) -> Baseline:
    """Only a 404 means that there is no baseline.

    Any other failure stops the command, so that no history is replaced.
    """
    base = _base_of(site)
    with _session_for(base) as session:
        results = _download(session, f"{base}/{RESULTS}")
        history = _download(session, f"{base}/{HISTORY}")
    shown = without_password(base)
    return Baseline(
        None if results is None else parse_results(results, f"{shown}/{RESULTS}"),
        History(runs=[]) if history is None else parse_history(history, f"{shown}/{HISTORY}"),
    )


def download_api(site: str) -> ApiData | None:
    base = _base_of(site)
    with _session_for(base) as session:
        data = _download(session, f"{base}/{API_FILE}")
    return None if data is None else parse_api(data, f"{without_password(base)}/{API_FILE}")


def _base_of(site: str) -> str:
    return site.removesuffix(PAGE).removesuffix(RESULTS).rstrip("/")


def _session_for(base: str) -> requests.Session:
    session = requests.Session()
    retries = Retry(3, backoff_factor=0.5, status_forcelist=(502, 503, 504))
    session.mount(base, HTTPAdapter(max_retries=retries))
    return session


def _download(session: requests.Session, url: str) -> bytes | None:
    data = bytearray()
    try:
        with session.get(url, timeout=_TIMEOUT_SECONDS, stream=True) as response:
            if response.status_code == requests.codes.not_found:
                return None
            response.raise_for_status()
            for chunk in response.iter_content(1 << 20):
                data += chunk
                if len(data) > _LARGEST_FILE:
                    raise BadInput(
                        f"{without_password(url)} is larger than the limit of "
                        f"{_LARGEST_FILE // 10**6} MB."
                    )
    except requests.RequestException as problem:
        cause = without_password(f"{url}: {problem}")
        raise BadInput(
            f"Cannot read the baseline at {cause}. Nothing was written; try again."
        ) from problem
    return bytes(data)
