"""`upgrade` on the catalogue's own examples. Each must give its old result on the new version."""

import subprocess

import pytest
from packaging.version import Version

from matrix.catalog.changes import TORCH, all_changes, as_script
from tests.harness import AFTER_RELU, NEWEST, OLDEST

pytestmark = [pytest.mark.slow, pytest.mark.exhaustive]
RELEASES = (OLDEST, "1.8.1", "1.9.1", AFTER_RELU, "1.12.0", "1.13.1", "2.0.1")
WITH_AN_EDIT = [each for each in all_changes() if any(not rule.left for rule in each.rules)]


def old_release(change):
    """Where it can, this takes a release that other tests have too. Else `upgrade` finds one."""
    if change.package != TORCH or change.is_older_than_all:
        return []
    for release in reversed(RELEASES):
        if Version(release) < Version(change.release):
            if change.outcome_on(release).prints == change.before.prints:
                return ["--from", release]
            break
    return ["--from", next(k for k, v in change.outcomes.items() if v is change.before)]


@pytest.mark.parametrize("change", WITH_AN_EDIT, ids=lambda change: change.id)
def test_an_example_gives_its_old_result(torchmatrix, warm_lab, change):
    torchmatrix.write("example.py", as_script(change.code))
    answer = torchmatrix.ask("upgrade", "example.py", *old_release(change), "--json").json
    has_an_old_side = not change.is_older_than_all
    assert answer["verdict"] == ("proved" if has_an_old_side else "unknown"), answer
    assert change.id in [each["change"] for each in answer["edits"]], answer

    patch = answer["patch"].encode()
    subprocess.run(["patch", "-p1"], input=patch, cwd=torchmatrix.folder, check=True)
    packages = ("torchvision", "scipy", "pillow", "pyyaml", "scikit-image", "onnx")
    options = [word for each in packages for word in ("--with", each)]
    python = torchmatrix.python_of(NEWEST, *options, "--python", "3.13")
    ran = subprocess.run([python, "example.py"], cwd=torchmatrix.folder, capture_output=True)
    assert ran.stdout.decode().strip() == change.before.prints
