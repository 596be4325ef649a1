"""Full disks, mistyped names and kills."""

import json
import signal

import pytest

from tests.harness import COMMAND, exhaustive, on_a_small_disk, wait_until


def held(out):
    return [seen["case"] for seen in json.loads((out / "history.json").read_text())["held"]]


@pytest.mark.slow
def test_a_full_temporary_disk_is_an_error_however_the_script_takes_it(torchmatrix, no_torch):
    fills = "import os, sys\ntry: open('big', 'wb').write(bytes(10**7))\nexcept OSError: {}"
    torchmatrix.write("exits.py", fills.format("sys.exit(1)"))
    torchmatrix.write("raises_another.py", fills.format("raise KeyError from None"))
    torchmatrix.write(
        "test_fills.py",
        fills.format("pass") + "\ndef test_a(): open('more', 'wb').write(bytes(10**5))",
    )
    torchmatrix.write(
        "briefly.py", "import os; os.system('head -c 9000000 /dev/zero > big; rm big'); exit(1)"
    )
    torchmatrix.write("then_fails.py", "raise KeyError")
    ran = on_a_small_disk(
        torchmatrix, "size=3m", f"TMPDIR=$SMALL {COMMAND} run . --interpreter {no_torch[1]}"
    )
    assert ran.statuses() == dict.fromkeys(
        ["exits", "raises_another", "test_fills", "briefly"], "error"
    ) | {"then_fails": "fail"}


@pytest.mark.slow
@pytest.mark.parametrize("room", [exhaustive(0), exhaustive(8), 24])
def test_a_full_output_disk_loses_neither_held_verdicts_nor_a_regression(
    torchmatrix, no_torch, room
):
    torchmatrix.write("a.py", "pass")
    torchmatrix.write("b.py", "pass")
    run = f"{COMMAND} run --interpreter {no_torch[1]} --out $SMALL/out"
    script = f"""
        {run} a.py b.py; {run} a.py
        echo 'raise KeyError' > a.py
        head -c {room}k /dev/zero > $SMALL/room; cat /dev/zero > $SMALL/filler; rm $SMALL/room
        echo FULL; {run} a.py; echo "exit $?"
        rm $SMALL/filler
        echo FREE; {run} a.py; cp -r $SMALL/out copy
    """
    ran = on_a_small_disk(torchmatrix, "size=2m", script)
    while_full, afterwards = ran.stdout.partition("FULL")[2].split("FREE")
    assert "newly fails" in while_full and "exit 1" in while_full and "No space left" in ran.stderr
    assert "newly fails" in afterwards
    assert held(torchmatrix.folder / "copy") == ["b"]


@pytest.mark.exhaustive
def test_a_mistyped_baseline_loses_neither(torchmatrix, no_torch):
    script = torchmatrix.write("a.py", "pass")
    torchmatrix("run", "a.py", torchmatrix.write("b.py", "pass"), *no_torch)
    script.write_text("raise KeyError")
    ran = torchmatrix("run", "a.py", "--baseline", "lats-night", *no_torch)
    assert "no earlier run in lats-night" in ran.stderr and "newly fails" in ran.stdout
    assert held(ran.out) == ["b"]


@pytest.mark.slow
@pytest.mark.parametrize("number", [exhaustive(None), exhaustive(signal.SIGINT), signal.SIGKILL])
def test_no_temporary_folder_stays_behind(torchmatrix, no_torch, tmp_path, number):
    temporary, started = tmp_path / "temporary", tmp_path / "started"
    temporary.mkdir()
    seconds = 600 if number else 0
    leaves = f"import tempfile, time\ntempfile.mkdtemp()\nopen('{started}', 'w')\n"
    leaves += f"time.sleep({seconds})"
    process = torchmatrix.start(
        "run", torchmatrix.write("bug.py", leaves), *no_torch, TMPDIR=temporary
    )
    wait_until(started.exists)
    if number:
        process.send_signal(number)
    torchmatrix.finish(process)
    wait_until(lambda: not any(temporary.iterdir()), 10)
