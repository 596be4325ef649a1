"""--resume keeps a cell only while all that it read is as it was."""

import pytest

READS = {
    "variable": "assert os.environ.get('WIDTH', '4') == '4'",
    "variable_in_c": "assert not ctypes.CDLL(None).getenv(b'WIDTH')",
    "file": "assert open(OUTSIDE + '/width').read() == '4'",
    "file_in_a_child": "assert os.system(f'grep -q 4 {OUTSIDE}/width') == 0",
    "absence": "assert not os.path.exists(OUTSIDE + '/flag')",
    "listing": "assert len(os.listdir(OUTSIDE)) == 1",
    "log_beside_it": "assert open('last' + '.l' + 'og').read() == '4'",
    "nothing": "pass",
}


def recalled(ran):
    return {name for name in READS if f" {name} original" not in ran.stderr}


@pytest.fixture
def outside(torchmatrix, tmp_path):
    folder = tmp_path / "outside"
    folder.mkdir()
    (folder / "width").write_text("4")
    torchmatrix.write("last.log", "4")
    for name, code in READS.items():
        torchmatrix.write(f"{name}.py", f"import ctypes, os\nOUTSIDE = {str(folder)!r}\n{code}")
    return folder


@pytest.mark.exhaustive
def test_a_changed_variable_runs_the_cells_again_and_a_new_login_does_not(
    torchmatrix, no_torch, outside
):
    assert torchmatrix("run", ".", *no_torch).code == 0
    ran = torchmatrix("run", ".", "--resume", *no_torch, SSH_CONNECTION="another", SLURM_JOB_ID=7)
    assert recalled(ran) == set(READS)
    ran = torchmatrix("run", ".", "--resume", *no_torch, WIDTH=5)
    assert {name for name, status in ran.statuses().items() if status == "fail"} == {
        "variable",
        "variable_in_c",
    }
    assert "variables have changed" in ran.stderr


@pytest.mark.exhaustive
def test_a_changed_path_runs_again_just_the_cells_that_read_it(torchmatrix, no_torch, outside):
    assert torchmatrix("run", ".", *no_torch).code == 0
    (outside / "width").write_text("5")
    (outside / "flag").touch()
    torchmatrix.write("last.log", "5")
    ran = torchmatrix("run", ".", "--resume", *no_torch)
    passing = {name for name, status in ran.statuses().items() if status == "pass"}
    assert passing == recalled(ran) == {"variable", "variable_in_c", "nothing"}
    assert f"{outside}/width has changed" in ran.stderr


def test_a_link_that_is_moved_to_a_twin_counts(torchmatrix, no_torch, outside):
    twins = {outside / "four": "4", outside / "five": "5"}
    for _ in range(100):  # until they are written in one tick of the kernel's clock
        for path, text in twins.items():
            path.write_text(text)
        if len({path.stat().st_ctime_ns for path in twins}) == 1:
            break
    (outside / "width").unlink()
    (outside / "width").symlink_to("four")
    assert torchmatrix("run", "file.py", *no_torch).cell()["status"] == "pass"
    (outside / "width").unlink()
    (outside / "width").symlink_to("five")
    assert torchmatrix("run", "file.py", "--resume", *no_torch).cell()["status"] == "fail"


@pytest.mark.exhaustive
def test_a_file_deep_in_mounted_data_counts(torchmatrix, no_torch):
    torchmatrix.write_all({"data/a/b/width": "4", "data/large": bytes(21 * 10**6)})
    torchmatrix.write("train.py", "assert open('data/a/b/width').read() == '4'")
    command = ("run", "--project", ".", "train.py", "--resume", *no_torch)
    assert torchmatrix(*command).cell()["status"] == "pass"
    assert " train original" not in torchmatrix(*command).stderr
    torchmatrix.write("data/a/b/width", "5")
    assert torchmatrix(*command).cell()["status"] == "fail"


def test_where_reads_cannot_be_measured_no_cell_is_kept(torchmatrix, no_torch):
    torchmatrix.lacking = ("notifications",)
    torchmatrix.write("train.py", "pass")
    torchmatrix("run", "train.py", *no_torch)
    assert (
        "not known which files it read"
        in torchmatrix("run", "train.py", "--resume", *no_torch).stderr
    )
