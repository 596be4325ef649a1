"""`observe`: the one call that every tool is built on."""

import contextlib
import functools
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

from matrix import cancellation
from matrix.backends.interface import Access
from matrix.backends.machine import Machine
from matrix.judge.signatures import has_in_place_error
from matrix.lab.artifacts import Keep
from matrix.lab.building import install_project, with_build_requirements
from matrix.lab.inputs import Inputs
from matrix.lab.instrument import Instrument
from matrix.lab.missing_packages import MissingPackages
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
"""In seconds. The first import of torch also compiles it, and reads it from a cold disk."""
_Result = TypeVar("_Result")


class WorkerKey(NamedTuple):
    """What one worker serves."""

    environment: Environment
    gpu: str | None = None
    network: bool = False
    project: Project | None = None

    @classmethod
    def serving(cls, target: Target, environment: Environment, gpu: str | None) -> Self:
        return cls(environment, gpu, target.conditions.network, target.project)


@dataclass(frozen=True)
class PendingRun:
    """A run that has been asked for, and not yet made."""

    target: Target
    environment: Environment
    device: Device
    options: ObserveOptions
    fresh: bool


class EarlierRuns:
    """The plain runs that one tool has made, for the next tool to reuse.

    A tool gets each run at most once. So when it repeats a run, to see whether that is flaky, it
    always gets another one. And a fork never stands in for a fresh process.
    """

    def __init__(self) -> None:
        self._runs: dict[Hashable, list[Observation]] = defaultdict(list)
        self._taken: Counter[Hashable] = Counter()

    def offer_again(self) -> None:
        """Call this before each tool."""
        self._taken.clear()

    def take(self, cell: Hashable, *, fresh: bool) -> Observation | None:
        keys = [(cell, True)]
        if not fresh:
            keys.append((cell, False))
        for key in keys:
            index = self._taken[key]
            if index < len(self._runs[key]):
                self._taken[key] += 1
                return self._runs[key][index].model_copy(deep=True)
        return None

    def add(self, cell: Hashable, seen: Observation, *, fresh: bool) -> None:
        self._runs[cell, fresh].append(seen.model_copy(deep=True))
        self._taken[cell, fresh] += 1


class _OpenSessions(threading.local):
    def __init__(self) -> None:
        self.by_key: dict[WorkerKey, Session] = {}
        self.held = contextlib.ExitStack()


class Lab:
    """Keeps a warm worker for each environment that a thread has used, until it releases them."""

    def __init__(self, machine: Machine, progress: Progress | None = None) -> None:
        self.machine = machine
        self.progress = progress or Progress()
        self.redactor = Redactor(machine.cache.root)
        self.earlier_runs: EarlierRuns | None = None
        """An investigation sets this while several tools take turns."""
        self.is_strict = True
        """Whether a run may change no file outside its copy. Otherwise it may make new ones."""
        self.make_run: Callable[[PendingRun], Observation] = self.run_as_asked
        """An investigation replaces this, to see each run and to choose its conditions."""
        self._open = _OpenSessions()
        self._missing = MissingPackages(self.redactor)
        self._ports = threading.Lock()
        """Two runs of one distributed script would want the same port, or join each other."""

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
        """Runs the target there, and tells what happened.

        The run is a fork of the warm worker, unless `fresh` is set or the target could tell the
        difference. Raises MachineFault or CannotRunHere if the target cannot be run.
        """
        self.redactor.learn(secrets_given_to(target))
        options = ObserveOptions(instruments, keep, inputs, self.is_strict or bool(instruments))
        run = PendingRun(target, environment, device, options, fresh)
        if self.earlier_runs is None or instruments or keep or target.edited_packages:
            return self.make_run(run)
        cell = (target.digest, environment.unnamed, device)
        seen = self.earlier_runs.take(cell, fresh=fresh)
        if seen is None:
            seen = self.make_run(run)
            self.earlier_runs.add(cell, seen, fresh=fresh)
        elif inputs:
            inputs.add(None, target)  # it is no longer known which files that run read
        return seen

    def session(self, key: WorkerKey, *, import_torch: bool = False) -> Session:
        """Opens the environment. With `import_torch`, it also checks that torch can be imported."""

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

    def run_as_asked(self, pending: PendingRun) -> Observation:
        target, device = pending.target, pending.device

        def run(session: Session) -> Observation:
            fork = not pending.fresh and target.can_fork
            has_own_ports = session.place.is_sandbox or not target.may_take_a_port
            with contextlib.nullcontext() if has_own_ports else cancellation.holding(self._ports):
                return _reliable_run(session, target, device.name, pending.options, fork=fork)

        def install(environment: Environment) -> None:
            self.session(WorkerKey.serving(target, environment, device.gpu))

        while True:
            key = self.worker_for(target, pending.environment, device.gpu)
            try:
                seen = self._with_session(key, run)
            except WorkerLost:
                seen = self._with_session(key, run)
            self._missing.install_for(seen, target, pending.environment, install)
            if self.worker_for(target, pending.environment, device.gpu) == key:
                return seen

    def worker_for(self, target: Target, environment: Environment, gpu: str | None) -> WorkerKey:
        """Its environment also has the packages that runs have shown the target to need."""
        return WorkerKey.serving(target, self._missing.completed(target, environment), gpu)

    def _with_session(self, key: WorkerKey, work: Callable[[Session], _Result]) -> _Result:
        try:
            return work(self._open.by_key.get(key) or self._open_session(key))
        except Replaced as why:
            self.progress.step(key.environment.id, str(why))
            self.release()
            return work(self._open_session(key))

    def _open_session(self, key: WorkerKey) -> Session:
        session = self._start(key, key.environment)
        if key.project:
            complete = with_build_requirements(key.environment, key.project, session)
            if complete != key.environment:
                self.release()
                session = self._start(key, complete)
        self._open.by_key[key] = session
        return session

    def _start(self, key: WorkerKey, environment: Environment) -> Session:
        needs_room = self._open.by_key and not self.machine.is_cached(environment)
        if key.gpu or needs_room:
            self.release()  # or it might wait for a GPU, or for room, that this very thread holds
        say = functools.partial(self.progress.step, environment.id)
        with contextlib.ExitStack() as held:
            place = held.enter_context(self.machine.provide(environment, say))
            gpu_id = held.enter_context(self.machine.take_gpu(environment.backend, key.gpu, say))
            say("starting")
            mounted = tuple(key.project.tree.mounted) if key.project else ()
            access = Access(gpu_id, key.network, mounted)
            session = Session(environment, place, access, self.machine.settings, self.redactor)
            held.callback(session.end_worker)
            if key.project:
                store = self.machine.cache.projects
                session.installation = install_project(
                    key.project, environment, session, store, say
                )
            self._open.held.enter_context(held.pop_all())
        return session


def _reliable_run(
    session: Session, target: Target, device: str, options: ObserveOptions, *, fork: bool
) -> Observation:
    """Rules out the endings that come from how we ran it, or from the state of the environment."""
    if device == "cuda":
        session.require_sound_gpu()
    if target.conditions.seconds < _SLOWEST_FIRST_IMPORT:
        session.import_torch()
    observe = functools.partial(session.observe, target, device, options)
    seen = observe(fork=fork)
    if fork and seen.oom_kill and not seen.succeeded:  # a fork's huge pages can take more memory
        seen = observe(fork=False)
    # torch's threads now and then abort while the process exits.
    deaths = 0
    while seen.died_at_exit and deaths + 1 < _MOST_RUNS_FOR_A_CLEAN_EXIT:
        deaths += 1
        seen = observe(fork=False)
    seen.deaths_at_exit = deaths
    if not seen.succeeded:
        _rule_out_the_environment(session, seen)
    return seen


def _rule_out_the_environment(session: Session, seen: Observation) -> None:
    is_a_wrong_result = seen.error is not None and seen.error.type == "WrongResult"
    if seen.context.forked and (has_in_place_error(seen) or is_a_wrong_result):
        return  # the check is slow, and a surprise is run again in a fresh process
    traceback = seen.error.traceback if seen.error else ""
    session.check_for_damage(has_bad_bytecode="_compile_bytecode" in traceback)
    if not seen.imported_torch:
        session.import_torch()
