"""`upgrade` on the catalogue's own examples. Each must give its old result on the new version."""

import subprocess

import pytest

from matrix.catalog.changes import TORCH, all_changes, as_script
from tests.harness import AFTER_RELU, NEWEST, OLDEST

pytestmark = [pytest.mark.slow, pytest.mark.exhaustive]
RELEASES = (OLDEST, "1.8.1", "1.9.1", AFTER_RELU, "1.12.0", "1.13.1", "2.0.1")
CANNOT_BE_PROVED = (
    "grad_without_inputs",  # The edit leaves out a call of autograd's, which counts as a step.
    "launch_local_rank",  # It starts another Python, which is not watched.
    "onnx_default_exporter",  # Its code only asks for the default.
)
WITH_AN_EDIT = [
    change
    for change in all_changes()
    if any(not rule.left for rule in change.rules) and change.id not in CANNOT_BE_PROVED
]


def last_result(change):
    """The last version before the change on which the example prints something, and what."""
    if change.is_older_than_all:
        return None, change.portable.prints
    results = [(since, each.prints) for since, each in change.outcomes.items() if each.prints]
    return [(since, prints) for since, prints in results if not change.is_in(since)][-1]


def old_release(change):
    """Takes one that other tests have too, where it can. Without one, `upgrade` has to find it."""
    if change.is_older_than_all:
        return []
    if change.package == "torchvision" and change.is_silent:
        return ["--from", AFTER_RELU]
    if change.package != TORCH:
        return ["--from", OLDEST, "--as-of", "2019-12-01"] if change.is_silent else []
    since, prints = last_result(change)
    fitting = [
        each
        for each in RELEASES
        if not change.is_in(each) and change.outcome_on(each).prints == prints
    ]
    return ["--from", fitting[-1] if fitting else since]


@pytest.mark.parametrize("change", WITH_AN_EDIT, ids=lambda change: change.id)
def test_an_example_gives_its_old_result(torchmatrix, warm_lab, change):
    torchmatrix.write("example.py", as_script(change.code))
    answer = torchmatrix.ask("upgrade", "example.py", *old_release(change), "--json").json
    verdict = "unknown" if change.is_older_than_all else "proved"
    assert answer["verdict"] == verdict, answer["checks"]
    assert change.id in [each["change"] for each in answer["edits"]], answer["patch"]

    patch = answer["patch"].encode()
    subprocess.run(["patch", "-p1"], input=patch, cwd=torchmatrix.folder, check=True)
    packages = ("torchvision", "scipy", "pillow", "pyyaml", "scikit-image", "onnx")
    options = [word for each in packages for word in ("--with", each)]
    python = torchmatrix.python_of(NEWEST, *options, "--python", "3.13")
    ran = subprocess.run([python, "example.py"], cwd=torchmatrix.folder, capture_output=True)
    assert ran.stdout.decode().strip() == last_result(change)[1]
