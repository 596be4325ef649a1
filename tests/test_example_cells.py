"""Inputs on which a cell was once false, against what the user's own command gives."""

import json
import shutil

import pytest

from tests.harness import AFTER_RELU, EXAMPLES

pytestmark = pytest.mark.slow
TRUTH = json.loads((EXAMPLES / "cells" / "truth.json").read_text())


@pytest.mark.parametrize("name", TRUTH)
def test_it_gives_its_truth(torchmatrix, name):
    truth = TRUTH[name]
    shutil.copytree(EXAMPLES / "cells" / name, torchmatrix.folder, dirs_exist_ok=True)
    ran = torchmatrix("run", truth["run"], "--torch", AFTER_RELU, **truth.get("env", {}))
    assert [cell["status"] for cell in ran.cells] == truth["statuses"]
    assert [text for text in truth.get("absent", []) if text in ran.everything] == []
    assert all(text in ran.everything for text in truth.get("present", []))
