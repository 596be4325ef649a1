"""A library that we did not write, from its source distribution, against plain pytest in the same environments."""

import shutil
import subprocess
import sys
import tarfile
from xml.etree import ElementTree

import pytest

from tests.harness import AFTER_RELU, NEWEST, OLDEST

pytestmark = pytest.mark.slow
LIBRARY, VERSION = "torch_ppr", "0.0.8"


@pytest.mark.exhaustive
def test_its_suite_agrees_with_plain_pytest_test_by_test(torchmatrix, tmp_path):
    download = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "--no-deps",
        "--no-binary",
        LIBRARY,
        f"{LIBRARY}=={VERSION}",
    ]
    subprocess.run(download, cwd=tmp_path, check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        archive.extractall(tmp_path, filter="data")
    source = tmp_path / f"{LIBRARY}-{VERSION}"
    ran = torchmatrix("run", "--project", source, "--torch", f"{OLDEST},{AFTER_RELU},{NEWEST}")
    assert ran.results["supported"] == {LIBRARY: [NEWEST]}, ran.text
    for release in (OLDEST, AFTER_RELU, NEWEST):
        ours = {
            cell["variant"].rpartition("::")[2]: cell["status"]
            for cell in ran.cells
            if cell["torch"] == release
        }
        assert len(ours) == 18 and ours == plain_pytest(
            torchmatrix, source, release, tmp_path / release
        )


def plain_pytest(torchmatrix, source, release, copy):
    shutil.copytree(source, copy)
    pytest_command = f"cd {copy} && PYTHONPATH=src python -m pytest --junitxml=plain.xml"
    torchmatrix("shell", "--project", source, "--torch", release, "--", "sh", "-c", pytest_command)
    statuses = {"failure": "fail", "error": "fail", "skipped": "skipped"}
    tests = ElementTree.parse(copy / "plain.xml").iter("testcase")
    return {
        test.get("name"): next(
            (statuses[part.tag] for part in test if part.tag in statuses), "pass"
        )
        for test in tests
    }
