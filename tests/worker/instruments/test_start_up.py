"""What happens in a process before it imports torch."""

import importlib
import json
import os
import subprocess
import sys
import types

import pytest

from matrix.worker import seeding
from matrix.worker.hooks import after_each_import, after_import
from matrix.worker.instruments import InstrumentOutput
from matrix.worker.preparation import prepare_children


@pytest.fixture
def module_name(tmp_path, monkeypatch):
    (tmp_path / "late_module.py").write_text("value = 7")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    yield "late_module"
    sys.modules.pop("late_module", None)


@pytest.fixture
def job(tmp_path):
    job = {
        "top": str(tmp_path / "worker/cell/w"),
        "temporary": str(tmp_path / "worker/cell/t"),
        "output": str(tmp_path / "worker/cell/o"),
        "file": str(tmp_path / "worker/cell/file"),
        "worker": str(tmp_path / "worker"),
        "home": "/project",
        "mounted": [],
        "writes": {"caches": [str(tmp_path / "cache")]},
        "prefix": sys.prefix,
        "device": "cpu",
        "cuda_as_cpu": False,
        "note_failed_imports": False,
        "steps": None,
        "batches": None,
    }
    (tmp_path / "worker/cell/o").mkdir(parents=True)
    (tmp_path / "worker/cell/file").touch()
    return job


@pytest.mark.parametrize(("hook", "expected"), [(after_import, [7]), (after_each_import, [7, 7])])
def test_a_hook_waits_until_the_module_has_loaded(module_name, hook, expected):
    values = []
    hook(module_name, lambda module: values.append(module.value))
    assert values == []
    for _ in range(2):
        importlib.import_module(module_name)
        del sys.modules[module_name]
    assert values == expected


def test_a_seed_from_the_clock_is_ignored_and_any_other_is_noted(monkeypatch):
    seeds = []
    random = types.SimpleNamespace(__name__="random", seed=seeds.append, setstate=seeds.append)
    monkeypatch.setattr(seeding, "seeded_by_the_script", set())
    seeding._watch_module(random)
    random.seed(None)
    assert (seeds, seeding.seeded_by_the_script) == ([], set())
    random.seed(0)
    assert (seeds, seeding.seeded_by_the_script) == ([0], {"random"})


@pytest.mark.parametrize(
    ("in_children", "prefix", "expected"),
    [(True, sys.prefix, "1"), (False, sys.prefix, "None"), (True, "/another", "None")],
)
def test_an_instrument_starts_in_a_child_of_this_environment_if_it_asks_to(
    job, tmp_path, monkeypatch, in_children, prefix, expected
):
    blocking = {
        "name": "blocking",
        "options": {},
        "is_seeded": False,
        "imports_torch": False,
        "in_children": in_children,
    }
    job.update(instruments=[blocking], prefix=prefix)
    (tmp_path / "worker/cell/file").write_text(json.dumps(job))
    (tmp_path / "torch.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.delenv("CUDA_LAUNCH_BLOCKING", raising=False)
    monkeypatch.chdir(tmp_path)
    prepare_children(job)
    code = "import os, torch; print(os.environ.get('CUDA_LAUNCH_BLOCKING'))"
    child = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (child.stdout.strip(), child.stderr) == (expected, "")


def test_an_instruments_files_hold_no_paths_of_the_copy(job, tmp_path):
    InstrumentOutput(job).write_json_of_this_process("found", [job["top"] + "/project/train.py"])
    written = tmp_path / f"worker/cell/o/found-{os.getpid()}.json"
    assert json.loads(written.read_text()) == ["train.py"]


@pytest.mark.parametrize(
    ("path", "is_ours"),
    [
        ("worker/cell/w/project/model.pt", False),
        ("worker/cell/t/model.pt", False),
        ("elsewhere/model.pt", False),
        ("cache-of-the-user/model.pt", False),
        ("worker/cell/events", True),
        ("cache/kernel.so", True),
    ],
)
def test_the_workers_files_and_caches_are_no_results(job, tmp_path, path, is_ours):
    assert InstrumentOutput(job).is_ours(tmp_path / path) == is_ours
