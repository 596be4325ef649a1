"""Runs the real command in a scratch project."""

import json
import os
import pty
import shutil
import subprocess
import sys
import textwrap
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.warm_lab import call_on

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "tests" / "examples"
COMMAND = str(Path(sys.executable).with_name("torchmatrix"))
# The releases that tests use. They come from the user's own cache, which runs share.
OLDEST, BEFORE_RELU, AFTER_RELU, NEWEST = "1.4.0", "1.9.1", "1.10.0", "2.16.0"


@dataclass
class Ran:
    code: int
    stdout: str
    stderr: str
    out: Path

    @property
    def text(self):
        return self.stdout + self.stderr

    @property
    def everything(self):
        """All that it printed and wrote."""
        return self.text + "".join(
            path.read_text() for path in self.out.rglob("*") if path.is_file()
        )

    @property
    def results(self):
        assert (self.out / "results.json").exists(), self.text
        return json.loads((self.out / "results.json").read_text())

    @property
    def cells(self):
        return self.results["cells"]

    @property
    def json(self):
        assert self.stdout, self.stderr
        return json.loads(self.stdout)

    def cell(self, **wanted):
        (cell,) = [cell for cell in self.cells if wanted.items() <= cell.items()]
        return cell

    def statuses(self, by="case"):
        return {cell[by]: cell["status"] for cell in self.cells}

    def assert_refused(self, *fragments):
        assert self.code == 2, self.text
        assert "Traceback" not in self.text
        for fragment in fragments:
            assert fragment in self.stderr


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.out = folder / "reports" / "latest"
        # No GPU unless a test asks, and none of the developer's own settings, so that all get the
        # same cells.
        self.variables = {
            "CUDA_VISIBLE_DEVICES": "",
            "PYTHONDONTWRITEBYTECODE": None,
            "TORCHMATRIX_CPU_WHEELS": "no",
        }
        self.lab = None
        """The warm lab, in a test that uses that fixture."""
        self.lacking = ()
        """What the command is to find missing from the kernel, as tests/lacking.py names it."""

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        )
        return path

    def case(self, name, variants, toml=""):
        """A case folder whose variants are snippets of code."""
        code = {variant: textwrap.dedent(snippet) for variant, snippet in variants.items()}
        self.write(
            f"{name}/repro.py", f"import os, signal, sys, time\nexec({code!r}[sys.argv[2]])\n"
        )
        tables = "".join(
            f"[variants.{variant}]\n" for variant in variants if f"[variants.{variant}]" not in toml
        )
        self.write(f"{name}/case.toml", f'title = "{name}"\n{textwrap.dedent(toml)}\n{tables}')
        return name

    def example(self, name):
        """Copies that folder's files here, with this folder's path in the place of @HERE@."""
        for file in filter(Path.is_file, (EXAMPLES / name).rglob("*")):
            contents = file.read_bytes().replace(b"@HERE@", bytes(self.folder))
            self.write(file.relative_to(EXAMPLES / name), contents)

    def write_all(self, files):
        for name, text in files.items():
            self.write(name, text)

    def snapshot(self):
        """What is in the folder, apart from the report."""
        paths = (
            path
            for path in self.folder.rglob("*")
            if not path.is_relative_to(self.folder / "reports")
        )
        return {path: (path.lstat().st_size, path.lstat().st_mtime_ns) for path in paths}

    def python_of(self, release, *options):
        ran = self(
            "shell",
            "--torch",
            release,
            *options,
            "--",
            "python",
            "-c",
            "import sys; print(sys.executable)",
        )
        assert ran.code == 0, ran.text
        return Path(ran.stdout.strip())

    def environment(self, **variables):
        merged = os.environ | self.variables | variables
        return {name: str(value) for name, value in merged.items() if value is not None}

    def start(self, *arguments, **variables):
        launcher = (
            [sys.executable, ROOT / "tests" / "lacking.py", ",".join(self.lacking)]
            if self.lacking
            else []
        )
        return subprocess.Popen(
            [*launcher, COMMAND, *map(str, arguments)],
            cwd=self.folder,
            env=self.environment(**variables),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def finish(self, process):
        try:
            stdout, stderr = process.communicate(timeout=1200)
        finally:
            process.kill()
        words = process.args
        out = self.folder / words[words.index("--out") + 1] if "--out" in words else self.out
        return Ran(process.returncode, stdout, stderr, out)

    def at_a_terminal(self, typed, *arguments, **variables):
        """Its `stdout` is all that the screen showed."""
        ours, theirs = pty.openpty()
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        process = subprocess.Popen(
            [COMMAND, *arguments], cwd=self.folder, env=self.environment(**variables), **streams
        )
        os.close(theirs)
        os.write(ours, typed)
        shown = b""
        with (
            os.fdopen(ours, "rb", buffering=0) as screen,
            pytest.raises(OSError),
        ):  # that is how a terminal ends
            while True:
                shown += screen.read(4096)
        return Ran(process.wait(), shown.decode(), "", self.out)

    def __call__(self, *arguments, **variables):
        return self.finish(self.start(*arguments, **variables))

    def ask(self, *arguments):
        """Runs a tool on the warm lab if the test has one, and else as the real command."""
        return self._call_warm(*arguments) if self.lab else self(*arguments)

    def _call_warm(self, *arguments):
        code, stdout = call_on(self.lab, self.folder, arguments)
        return Ran(code, stdout, "", self.out)


def exhaustive(*values):
    """A further sample, which the usual run leaves out."""
    return pytest.param(*values, marks=pytest.mark.exhaustive)


def on_a_small_disk(torchmatrix, limits, script):
    """Runs shell commands with a file system of those limits at $SMALL."""
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("needs a mount namespace, for a small disk")
    (torchmatrix.folder / "small").mkdir()
    command = [
        "unshare",
        "-rm",
        "sh",
        "-c",
        f"mount -t tmpfs -o {limits} none small || exit; {script}",
    ]
    variables = torchmatrix.environment(SMALL=torchmatrix.folder / "small")
    done = subprocess.run(
        command, cwd=torchmatrix.folder, env=variables, capture_output=True, text=True, timeout=600
    )
    return Ran(done.returncode, done.stdout, done.stderr, torchmatrix.out)


def wait_until(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)
    return value


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False
