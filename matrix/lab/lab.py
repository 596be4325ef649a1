"""`observe`: the one call that every tool is built on."""

import contextlib
import functools
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self, TypeVar

from matrix.backends.interface import Access
from matrix.backends.machine import Machine
from matrix.judge.signatures import has_in_place_error
from matrix.lab.artifacts import Keep
from matrix.lab.building import install_project, with_what_it_requires
from matrix.lab.inputs import Inputs
from matrix.lab.instrument import Instrument
from matrix.lab.progress import Progress
from matrix.lab.session import ObserveOptions, Replaced, Session
from matrix.lab.worker_client import WorkerLost
from matrix.observation import Observation
from matrix.plan.cells import CPU_DEVICE, Device
from matrix.plan.environment import Environment
from matrix.results.redaction import Redactor
from matrix.targets.project import Project
from matrix.targets.secret_files import secrets_given_to
from matrix.targets.target import Target

_MOST_RUNS_FOR_A_CLEAN_EXIT = 3
_SLOWEST_FIRST_IMPORT = 120
"""Seconds. The first import of a new environment's torch also compiles it, and reads it from a cold disk."""
Result = TypeVar("Result")


class WorkerKey(NamedTuple):
    """What one worker serves."""

    environment: Environment
    gpu: str | None = None
    network: bool = False
    project: Project | None = None

    @classmethod
    def serving(cls, target: Target, environment: Environment, gpu: str | None) -> Self:
        return cls(environment, gpu, target.conditions.network, target.project)


class _OpenSessions(threading.local):
    def __init__(self) -> None:
        self.by_key: dict[WorkerKey, Session] = {}
        self.held = contextlib.ExitStack()


class Lab:
    """Keeps a warm worker for each environment that a thread has used, until that thread releases them."""

    def __init__(
        self, machine: Machine, progress: Progress | None = None, *, is_strict: bool = True
    ) -> None:
        """A strict lab's runs change no file outside their copy. `run`'s may make new ones outside the project."""
        self.machine = machine
        self._is_strict = is_strict
        self.progress = progress or Progress()
        self.redactor = Redactor(machine.cache.root)
        self._open = _OpenSessions()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()

    def observe(
        self,
        target: Target,
        environment: Environment,
        device: Device = CPU_DEVICE,
        instruments: Sequence[Instrument] = (),
        *,
        fresh: bool = False,
        keep: Keep | None = None,
        inputs: Inputs | None = None,
    ) -> Observation:
        """Runs the target there, and tells what happened. Raises MachineFault or CannotRunHere if it cannot.

        That costs a fork, unless the target could tell the difference or a `fresh` process is asked for.
        """

        def run(session: Session) -> Observation:
            fork = not fresh and target.can_fork
            is_strict = self._is_strict or bool(instruments)
            options = ObserveOptions(instruments, keep, inputs, is_strict)
            return _reliable_run(session, target, device.name, options, fork=fork)

        self.redactor.learn(secrets_given_to(target))
        key = WorkerKey.serving(target, environment, device.gpu)
        try:
            return self._with_session(key, run)
        except WorkerLost:
            return self._with_session(key, run)

    def session(self, key: WorkerKey, *, import_torch: bool = False) -> Session:
        """For what the environment holds, and for a shell in it. With `import_torch`, that is proved to work."""

        def checked(session: Session) -> Session:
            if import_torch:
                session.import_torch()
            return session

        return self._with_session(key, checked)

    def release(self) -> None:
        """Ends this thread's workers, and frees their GPUs and their room in the cache."""
        keys = list(self._open.by_key)
        self._open.by_key.clear()
        self._open.held.close()
        for key in keys:
            self.progress.done(key.environment.id)

    def _with_session(self, key: WorkerKey, work: Callable[[Session], Result]) -> Result:
        try:
            return work(self._open.by_key.get(key) or self._open_session(key))
        except Replaced as why:
            self.progress.step(key.environment.id, str(why))
            self.release()
            return work(self._open_session(key))

    def _open_session(self, key: WorkerKey) -> Session:
        session = self._start(key, key.environment)
        if key.project:
            whole = with_what_it_requires(key.environment, key.project, session)
            if whole != key.environment:
                self.release()
                session = self._start(key, whole)
        self._open.by_key[key] = session
        return session

    def _start(self, key: WorkerKey, environment: Environment) -> Session:
        if key.gpu or (self._open.by_key and self.machine.download_size(environment) != 0):
            self.release()  # or it might wait for a GPU, or for room, that this very thread holds
        say = functools.partial(self.progress.step, environment.id)
        with contextlib.ExitStack() as held:
            place = held.enter_context(self.machine.provide(environment, say))
            gpu_id = held.enter_context(self.machine.take_gpu(environment.backend, key.gpu, say))
            say("starting")
            access = Access(
                gpu_id, key.network, tuple(key.project.tree.mounted) if key.project else ()
            )
            session = Session(environment, place, access, self.machine.settings, self.redactor)
            held.callback(session.end_worker)
            if key.project:
                store = self.machine.cache.projects
                session.installation = install_project(
                    key.project, environment, session, store, say
                )
            self._open.held.enter_context(held.pop_all())
        return session


OpenLab = Callable[[Machine, Progress], Lab]
"""How a tool gets its lab. `triage` gives it one that remembers the runs of the tools before."""


def _reliable_run(
    session: Session, target: Target, device: str, options: ObserveOptions, *, fork: bool
) -> Observation:
    """Leaves out the endings that come from how we ran it, or from the state of the environment."""
    if device == "cuda":
        session.require_sound_gpu()
    if target.conditions.seconds < _SLOWEST_FIRST_IMPORT:
        session.import_torch()
    observe = functools.partial(session.observe, target, device, options)
    seen = observe(fork=fork)
    if fork and seen.oom_kill and not seen.succeeded:  # a fork's huge pages can take more memory
        seen = observe(fork=False)
    deaths = 0
    while (
        seen.died_at_exit and deaths + 1 < _MOST_RUNS_FOR_A_CLEAN_EXIT
    ):  # torch's threads now and then abort there
        deaths += 1
        seen = observe(fork=False)
    seen.deaths_at_exit = deaths
    if not seen.succeeded:
        _rule_out_the_environment(session, seen)
    return seen


def _rule_out_the_environment(session: Session, seen: Observation) -> None:
    is_found_by_torch = has_in_place_error(seen) or (
        seen.error and seen.error.type == "WrongResult"
    )
    if seen.context.forked and is_found_by_torch:
        return  # the check is slow, and a surprise is run again in a fresh process
    session.check_for_damage(
        has_bad_bytecode="_compile_bytecode" in (seen.error.traceback if seen.error else "")
    )
    if not seen.imported_torch:
        session.import_torch()
