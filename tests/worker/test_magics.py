"""The stand-in for IPython behind a notebook's magics."""

import os
from pathlib import Path

import pytest

from matrix.worker.entries.notebook import IPythonShell, NeedsIPython
from matrix.worker.events import Events, read_events


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "events").touch()
    events = Events({"events": str(tmp_path / "events"), "clock": ""})
    return IPythonShell({}, events, is_sandbox=False)


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("echo {size + 1} $size", "3 2"),
        ("echo '{{size}}' '$$size'", "{size} $size"),
        ("echo '{size}' '$unknown'", "{size} $unknown"),  # one failure leaves all of it alone
    ],
)
def test_a_shell_line_gets_the_callers_variables(shell, command, printed):
    names = {"shell": shell, "command": command, "size": 2}
    assert eval("shell.getoutput(command)", names) == [printed]


def test_an_install_is_dropped_and_the_rest_of_its_line_runs(shell):
    # The harmless `echo` would show in the output if the step ran.
    assert shell.getoutput("echo pip install torch && echo after").s == "after"
    assert "--with" in shell.missing_because


def test_a_failed_shell_line_is_no_exception_but_a_failed_bash_cell_is(shell):
    shell.system("exit 3")
    assert shell.user_ns["_exit_code"] == 3
    with pytest.raises(Exception, match="exit status 3"):
        shell.run_cell_magic("sh", "-e", "exit 3")


def test_writefile_replaces_or_appends(shell):
    for line, body in [("a.txt", "1"), ("a.txt", "2"), ("-a a.txt", "3")]:
        shell.run_cell_magic("writefile", line, body)
    assert Path("a.txt").read_text() == "23"


def test_cd_goes_back_and_only_prints_its_errors(shell, capsys):
    start = Path.cwd()
    Path("my data").mkdir()
    shell.magic("%cd -q my\\ data")
    assert Path.cwd() == start / "my data"
    shell.magic("%cd -")
    shell.magic("%cd absent")
    assert Path.cwd() == start and "No such file" in capsys.readouterr().out


def test_env_sets_and_reads(shell, monkeypatch):
    monkeypatch.setenv("NOTEBOOK_MODE", "old")
    shell.run_line_magic("env", "NOTEBOOK_MODE=a=b")
    assert shell.run_line_magic("env", "NOTEBOOK_MODE") == os.environ["NOTEBOOK_MODE"] == "a=b"


def test_timeit_runs_once_whatever_its_options(shell):
    calls = []
    timing = shell.run_line_magic("timeit", "-n 100 -r5 -o calls.append(1)")
    assert (calls, timing.loops) == ([1], 1)


def test_capture_keeps_the_output(shell, capsys):
    shell.run_cell_magic("capture", "--no-display kept", "print('hello')")
    assert (shell.user_ns["kept"].stdout, capsys.readouterr().out) == ("hello\n", "")


def test_only_a_magic_that_matters_ends_the_notebook(shell):
    shell.magic("%matplotlib inline")
    assert "obstacle" not in read_events(Path("events"))
    with pytest.raises(NeedsIPython):
        shell.magic("%store x")
    assert "%store x" in read_events(Path("events"))["obstacle"]
    assert not issubclass(NeedsIPython, Exception)  # or the notebook's own `except` would hide it
