"""A published library's suite gives the same results as under plain pytest."""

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
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary", LIBRARY]
    download.append(f"{LIBRARY}=={VERSION}")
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
        assert len(ours) == 18
        assert ours == plain_pytest(torchmatrix, source, release, tmp_path / release)


def plain_pytest(torchmatrix, source, release, copy):
    shutil.copytree(source, copy)
    pytest_command = f"cd {copy} && PYTHONPATH=src python -m pytest --junitxml=plain.xml"
    torchmatrix("shell", "--project", source, "--torch", release, "--", "sh", "-c", pytest_command)
    statuses = {"failure": "fail", "error": "fail", "skipped": "skipped"}
    results = {}
    for test in ElementTree.parse(copy / "plain.xml").iter("testcase"):
        marked = (statuses[part.tag] for part in test if part.tag in statuses)
        results[test.get("name")] = next(marked, "pass")
    return results
