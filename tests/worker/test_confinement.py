"""No run changes the user's files, on machines that offer each of the kernel's means, or none."""

import json
import os
import tempfile
import uuid
from pathlib import Path

import pytest

from tests.harness import AFTER_RELU, exhaustive

FULL, UBUNTU = (), ("mounts",)
ONLY_LANDLOCK, ONLY_NOTIFICATIONS = ("mounts", "notifications"), ("mounts", "landlock")
NOTHING = ("mounts", "notifications", "landlock")
CHANGES = {
    "overwrite": "open(FILE, 'w').write('new')",
    "append": "open(FILE, 'a').write('new')",
    "new_file": "open(FILE + '.new', 'x')",
    "folder": "os.makedirs(FOLDER + '/a/b')",
    "remove": "os.remove(FILE)",
    "rename": "os.rename(FILE, FILE + '.old')",
    "truncate": "os.truncate(FILE, 0)",
    "in_c": "assert ctypes.CDLL(None).creat(FILE.encode(), 0o644) >= 0",
    "in_a_shell": "assert os.system(f'echo new > {FILE}') == 0",
    "through_a_link": "os.symlink(FILE, 'link'); open('link', 'w')",
    "from_its_folder": "os.chdir(FOLDER); open('best.pt', 'w')",
    "tree": "shutil.rmtree(FOLDER + '/runs')",
}
UNSEEN_BY_LANDLOCK = {
    "mode": "os.chmod(FILE, 0)",
    "time": "os.utime(FILE, (0, 0))",
    "swallowed": "try: open(FILE, 'w')\nexcept OSError: sys.exit(3)",
}


def opening(folder):
    return f"import ctypes, os, shutil, sys\nFOLDER = {str(folder)!r}\nFILE = FOLDER + '/best.pt'\n"


def precious_files(folder):
    (folder / "runs").mkdir(parents=True)
    (folder / "runs" / "log").write_text("a week of logs")
    (folder / "best.pt").write_text("a week of training")
    return folder


def state_of(folder):
    return {
        path: (path.lstat().st_mode, path.lstat().st_size, path.lstat().st_mtime_ns)
        for path in folder.rglob("*")
    }


@pytest.fixture
def elsewhere():
    """Outside the temporary folders, in which `run` may do as it likes."""
    with tempfile.TemporaryDirectory(dir=Path.home(), prefix="torchmatrix-test-") as folder:
        yield Path(folder)


@pytest.mark.exhaustive
@pytest.mark.parametrize("lacking", [FULL, UBUNTU, ONLY_LANDLOCK], ids=str)
def test_no_absolute_path_changes_the_project_and_no_refusal_is_a_fail(
    torchmatrix, no_torch, lacking
):
    torchmatrix.lacking = lacking
    folder = precious_files(torchmatrix.folder / "store")
    changes = CHANGES if lacking == ONLY_LANDLOCK else CHANGES | UNSEEN_BY_LANDLOCK
    if lacking == ONLY_LANDLOCK:
        # That script's error does not name the cause, so the refusal would go unseen.
        changes = {name: code for name, code in changes.items() if name != "in_c"}
    for name, code in changes.items():
        torchmatrix.write(f"{name}.py", opening(folder) + code)
    before = state_of(folder)
    ran = torchmatrix("run", ".", *no_torch)

    assert state_of(folder) == before
    assert ran.statuses() == dict.fromkeys(changes, "pass" if lacking == FULL else "skipped")
    assert all("--allow-write" in cell["reason"] for cell in ran.cells)


def test_a_script_reads_back_what_it_wrote_and_its_own_bugs_stay_its_own(torchmatrix, no_torch):
    folder = precious_files(torchmatrix.folder / "store")
    scripts = {
        "reads_back": "open(FILE, 'w').write('new'); assert open(FILE).read() == 'new'",
        "then_fails": (
            "assert open(FILE).read() != 'new'; open(FILE, 'w').write('new'); raise KeyError"
        ),
        "no_folder": "open(FOLDER + '/absent/best.pt', 'w')",
        "made_twice": "os.mkdir(FOLDER)",
        "two_names": "open(FOLDER + '/new.pt', 'w'); open('store/new.pt')",
        "two_names_reversed": "open('store/other.pt', 'w'); open(FOLDER + '/other.pt')",
    }
    for name, code in scripts.items():
        torchmatrix.write(f"{name}.py", opening(folder) + code)
    ran = torchmatrix("run", ".", *no_torch)
    assert ran.statuses() == {
        "reads_back": "pass",
        "then_fails": "fail",
        "no_folder": "fail",
        "made_twice": "fail",
        "two_names": "skipped",
        "two_names_reversed": "skipped",
    }


@pytest.mark.exhaustive
def test_a_refusal_excuses_no_test_before_it(torchmatrix, no_torch):
    torchmatrix.lacking = UBUNTU
    tests = (
        "import pytest\n"
        "def test_before(): assert 0\n"
        "def test_saves(): open(FILE, 'w')\n"
        "def test_after(): pass"
    )
    torchmatrix.write("test_it.py", opening(precious_files(torchmatrix.folder / "store")) + tests)
    statuses = torchmatrix("run", "test_it.py", *no_torch).statuses("variant")
    assert statuses == {"test_before": "fail", "test_saves": "skipped", "test_after": "pass"}


@pytest.mark.exhaustive
@pytest.mark.parametrize("lacking", [FULL, UBUNTU], ids=str)
def test_run_adds_files_outside_the_project_and_replaces_none(
    torchmatrix, no_torch, elsewhere, lacking
):
    torchmatrix.lacking = lacking
    precious_files(elsewhere)
    scripts = {
        "adds": (
            "for n in '12': open(FOLDER + '/out', 'w').write(n)\n"
            "open(FOLDER + '/runs/log', 'a').write('!')"
        ),
        "adds_again": "open(FOLDER + '/out', 'w').write('3')",
        "replaces": CHANGES["overwrite"],
        "empties": "open(FILE, 'a+').truncate(0)",
    }
    for name, code in scripts.items():
        torchmatrix.write(f"{name}.py", opening(elsewhere) + code)
    ran = torchmatrix("run", ".", *no_torch)

    on_old_files = "pass" if lacking == FULL else "skipped"
    assert list(map(ran.statuses().get, scripts)) == ["pass", "pass", on_old_files, on_old_files]
    contents = [(elsewhere / name).read_text() for name in ("out", "runs/log", "best.pt")]
    assert contents == ["3", "a week of logs!", "a week of training"]
    allowed = torchmatrix("run", "replaces.py", "--allow-write", elsewhere, *no_torch)
    assert allowed.cell()["reason"] is None
    assert (elsewhere / "best.pt").read_text() == "new"


def test_a_script_that_starts_again_does_not_trip_over_its_first_start(
    torchmatrix, no_torch, elsewhere, tmp_path
):
    precious_files(elsewhere)
    (tmp_path / "old").write_text("a week of notes")
    saves = f"\nopen({str(torchmatrix.folder / 'best.pt')!r}, 'w')"
    scripts = {
        "folder": "os.makedirs(FOLDER + '/a/b'); open(FOLDER + '/a/b/log', 'x').write('1')" + saves,
        "asks_first": "assert not os.path.exists(FOLDER + '/c'); os.mkdir(FOLDER + '/c')" + saves,
        "temporary": f"os.mkdir({str(tmp_path / 'run')!r})" + saves,
        "draft": "open(FILE + '.tmp', 'x'); os.replace(FILE + '.tmp', FILE)",
        "moves": (
            f"for old in glob.glob({str(tmp_path / 'old')!r}):\n"
            f"    shutil.move(old, FOLDER + '/moved'){saves}"
        ),
    }
    for name, code in scripts.items():
        torchmatrix.write(f"{name}.py", f"import glob\n{opening(elsewhere)}{code}")
    ran = torchmatrix("run", ".", *no_torch)

    assert ran.statuses() == dict.fromkeys(scripts, "pass")
    files = {
        str(path.relative_to(elsewhere)): path.read_text()
        for path in elsewhere.rglob("*")
        if path.is_file()
    }
    before = {"best.pt": "a week of training", "runs/log": "a week of logs"}
    assert files == {**before, "a/b/log": "1", "moved": "a week of notes"}


@pytest.mark.parametrize("lacking", [FULL, UBUNTU, ONLY_LANDLOCK, ONLY_NOTIFICATIONS], ids=str)
def test_a_tools_run_changes_nothing_outside_its_copy(
    torchmatrix, no_torch, tmp_path, elsewhere, lacking
):
    torchmatrix.lacking = lacking
    folders = [precious_files(tmp_path / "checkout"), precious_files(elsewhere)]
    tries = "".join(f"try: {code}\nexcept Exception: pass\n" for code in CHANGES.values())
    torchmatrix.write(
        "train.py", "".join(opening(folder) + tries for folder in folders) + "print('ran')"
    )
    before = list(map(state_of, folders))
    ran = torchmatrix("shrink", "train.py", "--json", *no_torch)
    assert (ran.json["outcome"], list(map(state_of, folders))) == ("passes", before)


@pytest.mark.parametrize("lacking", [FULL, exhaustive(UBUNTU)], ids=str)
def test_a_tools_run_has_the_temporary_folders_and_the_caches(
    torchmatrix, no_torch, tmp_path, lacking
):
    torchmatrix.lacking = lacking
    shared = Path("/tmp", f"torchmatrix-test-{uuid.uuid4()}")
    script = f"""
        import multiprocessing, os, tempfile
        multiprocessing.Lock(), tempfile.mkstemp()
        tempfile.TemporaryFile(dir="/tmp"), open("/dev/stdout", "w")
        os.mkdir({str(shared)!r})
        caches = os.path.expanduser("~/.cache/torch/hub"), os.environ["HF_HOME"]
        for folder in ({str(shared)!r}, *caches):
            os.makedirs(folder + "/inner", exist_ok=True)
            open(folder + "/inner/draft", "w").write("weights")
            os.replace(folder + "/inner/draft", folder + "/model")
    """
    torchmatrix.write("train.py", script)
    (tmp_path / "home").mkdir()
    variables = {
        "HOME": tmp_path / "home",
        "XDG_CACHE_HOME": None,
        "HF_HOME": tmp_path / "hub" / "models",
    }
    for _ in range(2):
        ran = torchmatrix("shrink", "train.py", "--json", *no_torch, **variables)
        assert ran.json["outcome"] == "passes"
    assert not shared.exists()
    assert (tmp_path / "home/.cache/torch/hub/model").exists()
    assert (tmp_path / "hub/models/model").exists()


def test_a_tool_may_save_beside_old_files_in_a_temporary_folder(torchmatrix, no_torch):
    torchmatrix.lacking = UBUNTU
    with tempfile.TemporaryDirectory(dir="/tmp", prefix="torchmatrix-test-") as name:
        folder = precious_files(Path(name))
        before = state_of(folder)
        torchmatrix.write("train.py", opening(folder) + "open(FOLDER + '/a.pt', 'w')")
        assert torchmatrix("shrink", "train.py", "--json", *no_torch).json["outcome"] == "passes"
        assert state_of(folder) == before


@pytest.mark.exhaustive
@pytest.mark.slow
def test_run_can_explain_a_script_that_saved_to_a_temporary_folder(torchmatrix):
    torchmatrix.lacking = UBUNTU
    with tempfile.TemporaryDirectory(dir="/tmp", prefix="torchmatrix-test-") as folder:
        script = f"""
            import torch
            y = torch.ones(2, requires_grad=True).sigmoid()
            torch.save(y, {folder!r} + "/a.pt")
            y += 1
            y.sum().backward()
        """
        torchmatrix.write("bug.py", script)
        cell = torchmatrix("run", "bug.py", "--explain", "--torch", AFTER_RELU).cell()
        assert cell["explanation"]["findings"]


@pytest.mark.exhaustive
def test_runs_side_by_side_take_turns_at_one_temporary_name(torchmatrix, no_torch, tmp_path):
    torchmatrix.lacking = UBUNTU
    shared = f"/tmp/torchmatrix-test-{uuid.uuid4()}"
    torchmatrix.write(
        "train.py",
        f"import os, time\nos.mkdir({shared!r})\ntime.sleep(1)\nopen({shared!r} + '/a', 'w')",
    )
    twin = no_torch[1].with_name("python3")
    ran = torchmatrix("bisect", "train.py", "--json", *no_torch, "--interpreter", twin)
    assert (ran.code, ran.json["transitions"]) == (0, [])
    assert "skipped" not in ran.text and "fail" not in ran.stderr and not os.path.lexists(shared)


def test_with_no_means_edited_code_runs_only_if_the_user_says_so(torchmatrix, no_torch):
    torchmatrix.lacking = NOTHING
    torchmatrix.write("bug.py", "unused = 1\nraise KeyError")
    torchmatrix("shrink", "bug.py", *no_torch).assert_refused("edited copies", "--allow-write /")
    allowed = torchmatrix("shrink", "bug.py", "--json", "--allow-write", "/", *no_torch)
    assert allowed.json["outcome"] == "shrunk"
    ran = torchmatrix("run", "bug.py", *no_torch)
    assert ran.cell()["status"] == "fail" and "may have reached your files" in ran.stdout


def test_a_signal_during_a_watched_call_is_not_the_scripts_error(torchmatrix, no_torch):
    script = """
        import os, signal
        signal.signal(signal.SIGALRM, lambda *_: None)
        signal.setitimer(signal.ITIMER_REAL, 0.0002, 0.0002)
        for _ in range(20000):
            os.stat(".")
        signal.setitimer(signal.ITIMER_REAL, 0)
    """
    torchmatrix.write("ticks.py", script)
    cell = torchmatrix("run", "ticks.py", *no_torch).cell()
    assert (cell["status"], cell["flaky"]) == ("pass", False)


@pytest.mark.slow
@pytest.mark.parametrize("lacking", [FULL, exhaustive(UBUNTU)], ids=str)
def test_shrink_leaves_the_results_file_that_its_original_rewrites(torchmatrix, lacking):
    torchmatrix.lacking = lacking
    torchmatrix.example("verdicts/shrink_loss")
    ran = torchmatrix(
        "shrink", "train.py", "--torch", AFTER_RELU, "--out", "r.py", "--budget", "25", "--json"
    )
    assert json.loads((torchmatrix.folder / "results.json").read_text()) == [0.91, 0.72, 0.55]
    assert ran.json["outcome"] == ("shrunk" if lacking == FULL else "unknown")


@pytest.mark.exhaustive
@pytest.mark.slow
@pytest.mark.parametrize("lacking", [FULL, UBUNTU], ids=str)
def test_torch_save_does_not_replace_the_projects_checkpoint(torchmatrix, lacking):
    torchmatrix.lacking = lacking
    torchmatrix.example("verdicts/abs_write")
    cell = torchmatrix("run", "--project", ".", "train.py", "--torch", AFTER_RELU).cell()
    assert (torchmatrix.folder / "best.pt").read_text() == "a week of training\n"
    assert cell["status"] == ("pass" if lacking == FULL else "skipped")
