"""An open environment: the one path to a cell, for every command."""

import contextlib
from collections.abc import Iterator
from typing import Any

from packaging.version import InvalidVersion, Version

from matrix.backends.interface import Access, Place, Say
from matrix.backends.machine import Machine
from matrix.cases.case import Case
from matrix.catalog.releases import build_name
from matrix.errors import MachineFault
from matrix.plan.cells import PlannedCell
from matrix.plan.environment import Environment
from matrix.results.record import EnvironmentRecord, Observation
from matrix.run.worker_client import Worker, WorkerLost, start_worker


class Damaged(MachineFault):
    """The cached environment has been discarded, and opening it again builds a new one."""


def planned_record(environment: Environment) -> EnvironmentRecord:
    return EnvironmentRecord(
        id=environment.id,
        backend=environment.backend,
        torch=environment.torch,
        build=environment.build,
        cuda=environment.cuda,
    )


@contextlib.contextmanager
def open_session(machine: Machine, environment: Environment, access: Access, say: Say) -> Iterator["Session"]:
    with contextlib.ExitStack() as stack:
        for is_last_try in (False, True):
            place = stack.enter_context(machine.provide(environment, say))
            say("starting")
            try:
                session = Session(environment, place, access, stack.enter_context(contextlib.ExitStack()))
                break
            except Damaged:
                if is_last_try:
                    raise
                stack.close()
                say("the cached environment is damaged; building it again")
        yield session


class Session:
    def __init__(self, environment: Environment, place: Place, access: Access, workers: contextlib.ExitStack) -> None:
        self.place = place
        self._access = access
        self._workers = workers
        try:
            self._worker: Worker | None = self._start()
        except (WorkerLost, OSError) as problem:
            self.check_for_damage()
            remedy = "Install torch there." if "No module named 'torch'" in str(problem) else ""
            raise MachineFault(f"{problem} {remedy}".strip()) from problem
        self.record = _read_record(environment, self._worker.description, place.image)
        if mismatch := _mismatch(environment, self.record):
            place.discard()
            raise MachineFault(f"{mismatch}. Check what the index or registry serves under that name.")

    def observe(self, case: Case, cell: PlannedCell, timeout: float) -> Observation:
        """Raises WorkerLost if the worker dies; the next cell then gets a new one."""
        arguments = ["--variant", cell.variant, "--device", cell.device]
        variables = {"CUDA_VISIBLE_DEVICES": ""} if cell.device == "cpu" else {}
        try:
            self._worker = self._worker or self._start()
            return self._worker.observe(case, arguments, variables, timeout)
        except (WorkerLost, OSError) as problem:
            self.rest()
            raise WorkerLost(str(problem)) from problem

    def rest(self) -> None:
        """Ends the worker, and keeps the environment."""
        self._worker = None
        self._workers.close()

    def check_for_damage(self) -> None:
        if self.place.is_damaged():
            self.place.discard()
            raise Damaged("The cached environment is damaged, and has been discarded. Run again.")

    def _start(self) -> Worker:
        return self._workers.enter_context(start_worker(self.place, self._access))


def _read_record(environment: Environment, found: dict[str, Any], image: str | None) -> EnvironmentRecord:
    try:
        torch = Version(found["version"]).public
    except InvalidVersion:
        raise MachineFault(f"Its torch calls itself {found['version']!r}, which is not a version.") from None
    cuda = found["cuda"] and ".".join(found["cuda"].split(".")[:2])
    return EnvironmentRecord(
        id=environment.id,
        backend=environment.backend,
        torch=torch,
        build=build_name(cuda),
        cuda=cuda,
        torch_version=found["version"],
        python=found["python"],
        platform=found["platform"],
        packages=found["packages"],
        image=image,
    )


def _mismatch(asked: Environment, found: EnvironmentRecord) -> str | None:
    if asked.given or not asked.torch or not found.torch:
        return None
    # The catalog describes x86_64; on other processors the default wheel is another build.
    build_is_known = asked.build and (not asked.default_build or (found.platform or "").startswith("x86_64"))
    if Version(found.torch) != Version(asked.torch) or (build_is_known and found.build != asked.build):
        return f"Asked for torch {asked.torch}+{asked.build}, but what imports is {found.torch}+{found.build}"
    return None
