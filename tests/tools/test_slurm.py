import os
import signal
import subprocess

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, OLDEST, wait_until
from tests.services import slurm

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cluster():
    with slurm() as variables:
        yield variables


@pytest.fixture
def on_cluster(torchmatrix, cluster):
    torchmatrix.variables |= cluster
    torchmatrix.write("torchmatrix.toml", "slurm = { cpus-per-task = 1 }")
    return torchmatrix


def queue(cluster):
    return subprocess.check_output(["squeue", "--noheader"], env=os.environ | cluster, text=True)


@pytest.mark.exhaustive
def test_the_five_cases_run_as_a_job_array(on_cluster):
    ran = on_cluster(
        "run", "--slurm", "main", "--prebuild", "--torch", f"{BEFORE_RELU},{AFTER_RELU}"
    )
    assert (ran.code, len(ran.cells)) == (0, 30), ran.text
    assert "has 2 tasks" in ran.stderr and "[30/30]" in ran.stderr
    assert ran.cell(case="solov2", variant="original", torch=AFTER_RELU)["status"] == "fail"


@pytest.mark.exhaustive
def test_a_killed_task_is_resumed_and_one_that_is_killed_again_is_an_error(on_cluster, tmp_path):
    kills_its_task = f"""
import torch
mark = '{tmp_path}/' + torch.__version__
if not os.path.exists(mark) or torch.__version__ == '{OLDEST}':
    open(mark, 'w')
    harness = int(open('/proc/%d/stat' % os.getsid(0)).read().split()[3])
    os.kill(harness, signal.SIGKILL)
    time.sleep(60)
"""
    on_cluster.case(
        "mine", {"before": f"open('{tmp_path}/log', 'a').write('ran ')", "kills": kills_its_task}
    )
    ran = on_cluster("run", "mine", "--slurm", "main", "--torch", f"{OLDEST},{BEFORE_RELU}")
    assert ran.code == 3, ran.text
    assert {(cell["torch"], cell["status"]) for cell in ran.cells} == {
        (OLDEST, "error"),
        (BEFORE_RELU, "pass"),
    }
    assert (tmp_path / "log").read_text() == "ran ran "


def test_a_project_runs_on_the_nodes_and_its_kept_files_come_together(on_cluster):
    on_cluster.write_all({"src/lib.py": "open('model.pt', 'w')", "train.py": "import lib"})
    options = (
        "--slurm",
        "main",
        "--prebuild",
        "--keep",
        "*.pt",
        "--torch",
        f"{OLDEST},{BEFORE_RELU}",
    )
    ran = on_cluster("run", "--project", ".", "train.py", *options)
    assert ran.code == 0, ran.text
    assert (
        len(list(ran.out.glob("artifacts/train/*/model.pt"))) == 2 and "artifacts: 2." in ran.stdout
    )


def test_ctrl_c_cancels_the_jobs(on_cluster, cluster, tmp_path):
    on_cluster.case("mine", {"waits": f"open('{tmp_path}/started', 'w'); time.sleep(600)"})
    process = on_cluster.start("run", "mine", "--slurm", "main", "--torch", OLDEST)
    wait_until((tmp_path / "started").exists)
    assert queue(cluster)
    process.send_signal(signal.SIGINT)
    assert on_cluster.finish(process).code == 130
    wait_until(lambda: not queue(cluster), 60)


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [(["--slurm", "main", "--device", "cuda"], "gres"), (["--slurm", "nowhere"], "partition")],
)
def test_what_slurm_refuses_is_passed_on(on_cluster, arguments, refusal):
    ran = on_cluster("run", "solov2", "--torch", OLDEST, *arguments)
    assert ran.code == 3
    assert "Slurm refused the job" in ran.stderr and refusal in ran.stderr


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("settings", "megabytes"),
    [("", "2048"), ('memory = "1GiB"', "3072"), ('slurm.mem = "1G"', "1024")],
)
def test_a_task_asks_for_memory(on_cluster, settings, megabytes):
    on_cluster.write("torchmatrix.toml", settings)
    on_cluster.write("bug.py", "import os; print(os.environ['SLURM_MEM_PER_NODE'])")
    assert (
        on_cluster("run", "bug.py", "--slurm", "main", "--torch", OLDEST).cell()["stdout"].strip()
        == megabytes
    )
