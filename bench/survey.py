"""Times the survey of one warm release, `api NAME`, and a keystroke on the API page."""

import gzip
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench.tools import program, python_of, table, timed

_PAGE = Path(__file__).parents[1] / "reports" / "published" / "api.html"
_RELEASES = ("1.4.0", "1.10.0", "2.0.1", "2.16.0")
_ROUNDS = 5
_EXECUTABLE_STACK = {"GLIBC_TUNABLES": "glibc.rtld.execstack=2"}
_TYPE = """(text) => {
  const field = document.getElementById("name");
  const started = performance.now();
  field.value = text;
  field.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return performance.now() - started;
}"""


def measure() -> list[str]:
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for release in _RELEASES:
            survey = [program("torchmatrix"), "survey", "--backend", "local", "--torch", release]
            timed([*survey, "--only", "exp"], folder)  # installs it, and generates the samples
            floor = timed([python_of(release), "-c", "import torch"], folder, _EXECUTABLE_STACK)
            seconds = timed(survey, folder)
            rows.append([release, *(f"{each:.1f} s" for each in (seconds, floor, seconds - floor))])
        look_up = [program("torchmatrix"), "api", "F.softplus"]
        seconds = statistics.median(timed(look_up, folder) for _ in range(_ROUNDS))
    size = len(gzip.compress(_PAGE.read_bytes())) / 10**6
    return [
        *table(["torch", "Survey", "`import torch`", "Beyond it"], rows),
        "",
        f"`api NAME` takes {seconds:.2f} s. The page is {size:.2f} MB compressed.",
        _slowest_keystroke(),
    ]


def _slowest_keystroke() -> str:
    chromium = shutil.which("chromium")
    if not chromium:
        return "Typing was not measured: chromium is not installed."
    typed = "torch.nn.functional.interpolate"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(_PAGE.as_uri())
        slowest = max(page.evaluate(_TYPE, typed[: end + 1]) for end in range(len(typed)))
    return f"The slowest keystroke of `{typed}` takes {slowest:.0f} ms."
