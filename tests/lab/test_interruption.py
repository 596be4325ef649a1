import random
import signal
import time

import pytest

from tests.harness import AFTER_RELU, OLDEST, is_alive, wait_until

pytestmark = pytest.mark.slow

RUN = ("run", "mine", "--torch", OLDEST)


def counting(log, name):
    return f"open('{log}', 'a').write('{name} ')\n"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_no_child_and_the_last_report_and_the_finished_cells(
    torchmatrix, tmp_path, number
):
    log, block, pids = tmp_path / "log", tmp_path / "block", tmp_path / "pids"
    waits = f"""
if os.path.exists('{block}'):
    import subprocess
    child = subprocess.Popen(['sleep', '600'], start_new_session=True)
    open('{pids}', 'w').write('%d %d %d' % (os.getsid(0), os.getpid(), child.pid))
    child.wait()
"""
    torchmatrix.case(
        "mine", {"first": counting(log, "first"), "second": counting(log, "second") + waits}
    )
    report = (torchmatrix(*RUN).out / "index.html").read_bytes()
    log.unlink()
    block.touch()
    process = torchmatrix.start(*RUN)
    children = wait_until(lambda: pids.exists() and pids.read_text().split())
    process.send_signal(number)
    assert torchmatrix.finish(process).code == (-9 if number == signal.SIGKILL else 130)
    wait_until(lambda: not any(map(is_alive, children)), 10)
    assert (torchmatrix.out / "index.html").read_bytes() == report
    block.unlink()
    assert torchmatrix(*RUN, "--resume").statuses("variant") == {"first": "pass", "second": "pass"}
    assert log.read_text() == "first second second "


@pytest.mark.exhaustive
def test_resume_runs_again_what_has_changed(torchmatrix, tmp_path):
    log = tmp_path / "log"
    torchmatrix.write("same.py", counting(log, "same"))
    torchmatrix.write("edited.py", counting(log, "edited") + "import helper")
    torchmatrix.write("helper.py", "")
    run = ("run", "same.py", "edited.py", "--torch", OLDEST, "--resume")
    assert torchmatrix(*run).code == 0
    log.unlink()
    torchmatrix.write("helper.py", "raise KeyError")
    assert torchmatrix(*run).statuses() == {"same": "pass", "edited": "fail"}
    assert "same" not in log.read_text()
    torchmatrix.write("data.txt", "")  # which it may read under a name that it computes
    torchmatrix(*run)
    assert "same" in log.read_text()


@pytest.mark.exhaustive
def test_killed_at_ten_random_moments_it_ends_as_an_undisturbed_run(torchmatrix):
    endings = ["pass", "raise KeyError", "os.abort()"]
    torchmatrix.case("mine", {f"v{n}": f"time.sleep(0.1); {endings[n % 3]}" for n in range(24)})
    moments = random.Random(0)
    for _ in range(10):
        process = torchmatrix.start(*RUN, "--resume")
        process.stderr.readline()
        time.sleep(moments.uniform(0, 1.5))
        process.kill()
        torchmatrix.finish(process)
    resumed = torchmatrix(*RUN, "--resume")
    assert resumed.statuses("variant") == torchmatrix(*RUN, "--out", "undisturbed").statuses(
        "variant"
    )
    assert len(resumed.cells) == 24


def test_two_runs_cannot_share_an_output_folder(torchmatrix, tmp_path):
    torchmatrix.case("mine", {"waits": f"open('{tmp_path}/started', 'w'); time.sleep(600)"})
    first = torchmatrix.start(*RUN)
    try:
        wait_until((tmp_path / "started").exists)
        torchmatrix(*RUN).assert_refused("Another run is writing to")
    finally:
        first.terminate()
        torchmatrix.finish(first)


@pytest.mark.exhaustive
def test_resume_runs_again_when_a_module_that_is_loaded_by_name_has_changed(torchmatrix):
    torchmatrix.write("main.py", "import importlib, sys\nimportlib.import_module(sys.argv[1])")
    for code, status in (("", "pass"), ("raise KeyError", "fail")):
        torchmatrix.write("model.py", code)
        assert (
            torchmatrix("run", "main.py", "--torch", OLDEST, "--resume", "--", "model").cell()[
                "status"
            ]
            == status
        )


@pytest.mark.exhaustive
def test_an_edit_during_a_run_makes_no_boundary(torchmatrix):
    helper = torchmatrix.write("helper.py", "OK = True")
    torchmatrix.write(
        "bug.py", f"import helper\nopen({str(helper)!r}, 'w').write('OK = False')\nassert helper.OK"
    )
    assert torchmatrix("run", "bug.py", "--torch", f"{OLDEST},{AFTER_RELU}", "--jobs", 1).code == 0


def test_a_reader_that_goes_away_costs_neither_the_report_nor_the_exit_code(torchmatrix):
    torchmatrix.write("bug.py", "print(1)")
    with torchmatrix.start("run", "bug.py", "--torch", OLDEST, "--out", "out") as run:
        run.stdout.close()
        run.stderr.close()
    assert run.returncode == 0 and (torchmatrix.folder / "out" / "index.html").exists()
