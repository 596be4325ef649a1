"""Notes each Python of a command that dies while nothing handles that.

A shell passes over the exit code of a command in a pipe, in the background or before a `;`. So
does a Python that starts another and throws the result away. Any other parent, such as
Perl, may have handled it, so that is not noted.
"""

from __future__ import annotations

import contextlib
import dis
import functools
import os
import re
import signal
import sys
from pathlib import Path
from typing import Any, Callable, Iterator, NoReturn

from ..events import Events, read_events
from ..hooks import after_import
from ..libc import LIBC
from .shell_syntax import make_may_ignore_failure, may_handle_failure

SHELL = "TORCHMATRIX_SHELL"
"""A variable that holds the id of the command's own process."""
FAMILY = "TORCHMATRIX_IN_PYTHON"
"""One that holds the id of the outermost Python around this process."""
_SHELLS = ("sh", "bash", "dash", "zsh", "ksh")
_LAUNCHERS = ("timeout", "time", "xargs", "flock", "mpirun", "mpiexec", "srun")
"""They fail if their command does, and leave the rest to their own parent."""
_MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
_ONLY_A_PYTHON = re.compile(r"(\S*/)?python[\d.]*( [^|&;\n]*)?")
_PASSED_ON = {
    signal.SIGTERM,
    signal.SIGINT,
    signal.SIGHUP,
    signal.SIGQUIT,
    signal.SIGUSR1,
    signal.SIGUSR2,
}
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE = 1, 4


def leave_a_witness(job: dict[str, Any], events: Events) -> None:
    """Returns in a fork. This process stays to see how that ends, and then ends in the same way."""
    if os.environ.get(SHELL) == str(os.getpid()):  # its ending is the command's
        return
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGCHLD, *_PASSED_ON})
    child = os.fork()
    if child == 0:
        LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        return
    code = 1
    try:
        os.closerange(0, 1024)  # the other end of a pipe must not wait for us
        code, was_stopped = _wait_for(child)
        if code and not was_stopped and not _may_be_handled(job):
            events.add("deaths", {"family": str(child), "code": code})
    finally:
        _end_with(code)


def _wait_for(child: int) -> tuple[int, bool]:
    """Its exit code, or minus its signal, and whether the command stopped it on purpose, as it might a server."""
    was_stopped = False
    while True:
        received = signal.sigwaitinfo({signal.SIGCHLD, *_PASSED_ON})
        if received.si_signo != signal.SIGCHLD:
            was_stopped = _program(_arguments_of(received.si_pid)) != "timeout"
            os.kill(child, received.si_signo)
        ended, status = os.waitpid(child, os.WNOHANG)
        if ended:
            return _code_of(status), was_stopped


def _code_of(status: int) -> int:
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)


def _end_with(code: int) -> NoReturn:
    if code < 0:
        LIBC.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)  # one core dump is enough
        with contextlib.suppress(OSError):  # SIGKILL has no handler
            signal.signal(-code, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        os.kill(os.getpid(), -code)
    os._exit(code)


def _may_be_handled(job: dict[str, Any]) -> bool:
    """By what started this process, or by something further out, as in `sh run.sh || true`."""
    try:
        outside = set(_ancestors_of(int(os.environ[SHELL])))
        child = os.getpid()
        for parent in _ancestors_of(child):
            if parent in outside:
                break
            if _may_handle(parent, _arguments_of(child), job):
                return True
            child = parent
    except OSError:
        return True
    return False


def _ancestors_of(pid: int) -> Iterator[int]:
    while pid > 1:
        pid = int(Path(f"/proc/{pid}/stat").read_bytes().rsplit(b")", 1)[1].split()[1])
        yield pid


def _may_handle(parent: int, child_arguments: list[str], job: dict[str, Any]) -> bool:
    arguments = _arguments_of(parent)
    program = _program(arguments)
    if program in _SHELLS:
        if arguments == child_arguments:  # a subshell, whose source has been read already
            return False
        source = _shell_source(parent, arguments, job)
        return not source or may_handle_failure(source, child_arguments)
    if program in ("make", "gmake"):
        makefile = _makefile(parent, arguments)
        ignores_all = "i" in os.environ.get("MAKEFLAGS", "").partition(" ")[0]
        return ignores_all or not makefile or make_may_ignore_failure(makefile, child_arguments)
    return program not in _LAUNCHERS


def _shell_source(pid: int, arguments: list[str], job: dict[str, Any]) -> str:
    """Empty if it cannot be found."""
    if any(word.startswith("-") and word.endswith("c") for word in arguments[1:]):
        return "\n".join(arguments[1:])
    files = [
        Path(folder, word) for word in arguments[1:] for folder in (job["cwd"], f"/proc/{pid}/cwd")
    ]
    return next((file.read_text(errors="replace") for file in files if file.is_file()), "")


def _makefile(pid: int, arguments: list[str]) -> str:
    """Empty if it cannot be found, or if an option may name another."""
    if any(re.match(r"-[a-zA-Z]*f|--file|--makefile", word) for word in arguments[1:]):
        return ""
    files = [Path(f"/proc/{pid}/cwd", name) for name in _MAKEFILES]
    return next((file.read_text(errors="replace") for file in files if file.is_file()), "")


def _arguments_of(pid: int) -> list[str]:
    with contextlib.suppress(OSError):
        return os.fsdecode(Path(f"/proc/{pid}/cmdline").read_bytes()).split("\0")[:-1]
    return []


def _program(arguments: list[str]) -> str:
    return Path(arguments[0]).name if arguments else ""


def watch_discarded_results(job: dict[str, Any], events: Events) -> None:
    """Where a Python takes its child's exit code, what that means is its own business."""

    def watching(start: Callable[..., Any], code_of: Callable[[Any], int]) -> Callable[..., Any]:
        @functools.wraps(start)
        def start_and_note(*arguments: Any, **keywords: Any) -> Any:
            if not _caller_discards_the_result(job["top"]):
                return start(*arguments, **keywords)
            uncaught_before = _count(job, "uncaught")
            result = start(*arguments, **keywords)
            # The exit code may be another program's, as in `python a.py | grep loss`.
            is_a_pythons = _count(job, "uncaught") > uncaught_before or _is_only_a_python(arguments)
            if code_of(result) and is_a_pythons:
                events.add(
                    "deaths",
                    {
                        "family": os.environ[FAMILY],
                        "code": code_of(result),
                        "after": uncaught_before,
                    },
                )
            return result

        return start_and_note

    def watch_subprocess(module: Any) -> None:
        module.call = watching(module.call, int)
        module.run = watching(module.run, lambda done: done.returncode)

    os.system = watching(os.system, _code_of)
    after_import("subprocess", watch_subprocess)
    after_import(
        "multiprocessing.process", lambda module: _watch_processes(module.BaseProcess, job, events)
    )


def _is_only_a_python(arguments: tuple[Any, ...]) -> bool:
    """Of a call that starts a command, which is a shell's line or a list of words."""
    command = arguments[0] if arguments else ""
    if isinstance(command, (list, tuple)):
        command = command[0]
    return bool(_ONLY_A_PYTHON.fullmatch(re.sub(r"\d?>&\d", "", str(command))))


def _watch_processes(process_class: Any, job: dict[str, Any], events: Events) -> None:
    """The user's `join` counts, unless their code then reads `exitcode`."""
    join, exitcode = process_class.join, process_class.exitcode

    @functools.wraps(join)
    def join_and_note(process: Any, *arguments: Any, **keywords: Any) -> None:
        join(process, *arguments, **keywords)
        code = exitcode.fget(process)
        was_stopped = code in (-signal.SIGTERM, -signal.SIGKILL)
        if (
            code
            and not was_stopped
            and sys._getframe(1).f_code.co_filename.startswith(_own_prefixes(job["top"]))
        ):
            events.add("deaths", {"family": None, "code": code, "pid": process.pid})

    def read_and_note(process: Any) -> Any:
        code = exitcode.fget(process)
        if code:
            events.add("handled", process.pid)
        return code

    process_class.join = join_and_note
    process_class.exitcode = property(read_and_note)


def _caller_discards_the_result(top: str) -> bool:
    frame = sys._getframe(2)
    if not frame.f_code.co_filename.startswith(_own_prefixes(top)):
        return False
    following = (each for each in dis.get_instructions(frame.f_code) if each.offset > frame.f_lasti)
    return next(following).opname == "POP_TOP"


def _own_prefixes(top: str) -> tuple[str, ...]:
    """Before Python 3.9, a script's path stays as it was typed."""
    main = getattr(sys.modules["__main__"], "__file__", "<string>")
    return (top,) if main.startswith("/") else (top, main)


def _count(job: dict[str, Any], name: str) -> int:
    return len(read_events(Path(job["events"])).get(name, []))
