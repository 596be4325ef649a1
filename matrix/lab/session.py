"""An open environment with its worker, which runs one target after another."""

import base64
import contextlib
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matrix.backends.interface import MOUNTED, Access, Place
from matrix.errors import MachineFault
from matrix.judge.signatures import signature
from matrix.lab.artifacts import Keep
from matrix.lab.inputs import Inputs
from matrix.lab.inspection import added_packages, mismatch, package_notes, read_record, uninstalled
from matrix.lab.installation import Installation
from matrix.lab.instrument import Instrument
from matrix.lab.protection import require_protection, write_rules
from matrix.lab.replies import ReplyReader
from matrix.lab.worker_client import WORKER_SOURCE, Worker, WorkerLost, start_worker
from matrix.observation import Context, Observation
from matrix.plan.environment import Environment
from matrix.results.redaction import Redactor
from matrix.settings import Settings
from matrix.targets.case import Case
from matrix.targets.entries import Entry
from matrix.targets.secret_files import secrets_in_files
from matrix.targets.target import ONLY_COUNTED, Conditions, Target
from matrix.targets.tree import File, Tree

_SELF_TEST_SECONDS = 120
_MOST_NAMED_FILES = 5
_NO_ACCESS_TIMES = (
    "The temporary folder is mounted with noatime, so a script that only looks for a file that "
    "was not copied goes unnoticed. Set TMPDIR to another disk."
)
_NOT_CONFINED = (
    "This machine offers neither Landlock nor seccomp's notifications, so a script's absolute "
    "paths may have reached your files. --backend docker prevents that."
)


class Replaced(MachineFault):
    """The environment has been discarded, and opening it again gives a new one."""


@dataclass(frozen=True)
class ObserveOptions:
    instruments: Sequence[Instrument] = ()
    keep: Keep | None = None
    inputs: Inputs | None = None
    is_strict: bool = True
    """A strict run changes no file outside its copy. Any other only has to spare the project."""
    most_seconds: float = math.inf
    """It times out after this long, even if the target's own limit is higher."""
    patience: float | None = None
    """Under limits, it also times out once it has lasted this long, and seems never to end.

    That is so if it is still training and has no limit of steps to reach, or only goes over an
    empty loader.
    """


class Session:
    def __init__(
        self,
        environment: Environment,
        place: Place,
        access: Access,
        settings: Settings,
        redactor: Redactor,
    ) -> None:
        self.place = place
        self.access = access
        self.installation = Installation()
        """How the project that this session serves is imported, if it serves one."""
        self._environment = environment
        self._settings = settings
        self._redactor = redactor
        self._worker: Worker | None = None
        self._running = contextlib.ExitStack()
        self._is_checked = False
        self._gpu_has_passed = False
        with self._blaming_the_environment():
            description = self._ready_worker().description
        self._has_access_times: bool = description["has_access_times"]
        self._is_confined: bool = place.is_sandbox or description["can_confine"]
        try:
            self.record = read_record(environment, description, place.image)
            self._require_the_right_torch()
        except MachineFault:
            self.end_worker()
            raise

    @property
    def python(self) -> str:
        """The minor version, such as 3.9."""
        return ".".join((self.record.python or "").split(".")[:2])

    @property
    def has_gpu(self) -> bool:
        return self.access.gpu_id is not None

    def observe(
        self, target: Target, device: str, options: ObserveOptions, *, fork: bool
    ) -> Observation:
        """Runs the target once.

        If the worker dies, this raises WorkerLost, and the next run gets a new one.
        """
        require_protection(target, is_confined=self._is_confined)
        if fork:
            needs_compiler = target.may_import_the_compiler and self._environment.torch
            self.import_torch(self._environment.recipe.compiler_modules if needs_compiler else ())
        variables = {"CUDA_VISIBLE_DEVICES": ""} if device == "cpu" else {}
        for instrument in options.instruments:
            variables.update(instrument.variables)
        return self._run(target, device, options, variables, fork=fork)

    def import_torch(self, other_modules: Sequence[str] = ()) -> None:
        """Makes the worker ready to fork, and proves that this torch can be imported at all."""
        with self._blaming_the_environment():
            self._ready_worker().import_torch(other_modules)

    def require_sound_gpu(self) -> None:
        if not self._gpu_has_passed and (fault := self.gpu_fault()):
            raise MachineFault(fault)
        self._gpu_has_passed = True

    def gpu_fault(self) -> str | None:
        """Runs the self-test, and says what is wrong if it does not pass."""
        script = WORKER_SOURCE / "gpu_check.py"
        entry = Entry(script, script.parent, ("cuda",))
        target = Target(
            entry,
            Tree({script: File(script.read_bytes())}),
            conditions=Conditions(_SELF_TEST_SECONDS),
        )
        self.import_torch()
        # Without kernels for the GPU, the driver would otherwise compile PTX for many minutes.
        variables = {"CUDA_DISABLE_PTX_JIT": "1"}
        seen = self._run(target, "cuda", ObserveOptions(), variables, fork=True)
        if seen.succeeded:
            return None
        cause = " ".join(seen.error.message.split())[:300] if seen.error else signature(seen)
        return (
            f"The GPU failed its self-test in this environment: {cause}. Run `torchmatrix doctor`."
        )

    def check_for_damage(self, *, has_bad_bytecode: bool) -> None:
        """Discards a damaged environment, and raises Replaced.

        Bytecode is written after the install, so only an import that trips over it shows its
        damage.
        """
        if has_bad_bytecode or (not self._is_checked and self.place.is_damaged()):
            self.place.discard()
            raise Replaced("The cached environment is damaged; building it again")
        self._is_checked = True

    def notes_on(self, case: Case) -> list[str]:
        """Returns what a reader of the case's results in this environment should know."""
        notes = [self.place.note] if self.place.note else []
        notes += package_notes(self._environment, self.record)
        if case.target.project and self.installation.failure:
            unbuilt = f"{case.target.project.name} could not be built on Python {self.python}"
            notes.append(
                f"{unbuilt}, so it was imported from its folder. {self.installation.failure}"
            )
        for module, why in self.installation.unbuilt_modules.items():
            notes.append(f"{module} was not built on Python {self.python}. {why}")
        not_copied = case.target.staged(in_sandbox=self.place.is_sandbox).left_out
        if not_copied and self.place.is_sandbox:
            listed = ", ".join(sorted(path.name for path in not_copied)[:_MOST_NAMED_FILES])
            advice = "If it reads that, use --include."
            notes.append(
                f"{case.name} names {listed}, which did not travel to its container. {advice}"
            )
        if not_copied and not self._has_access_times:
            notes.append(_NO_ACCESS_TIMES)
        if not self._is_confined:
            notes.append(_NOT_CONFINED)
        return notes

    def end_worker(self) -> None:
        self._worker = None
        self._running.close()

    def _run(
        self,
        target: Target,
        device: str,
        options: ObserveOptions,
        variables: dict[str, str],
        *,
        fork: bool,
    ) -> Observation:
        fork = fork and self._worker is not None and self._worker.fork_is_safe
        is_sandbox = self.place.is_sandbox
        installation = self.installation if target.project else Installation()
        tree = installation.added_to(target.staged(in_sandbox=is_sandbox))
        notes = package_notes(self._environment, self.record)
        context = Context(
            device=device,
            torch=self.record.torch or "",
            python=self.record.python or "",
            cuda_as_cpu=target.conditions.cuda_as_cpu,
            forked=fork,
            source=target.own_code,
            unbuilt=installation.failure,
            unbuilt_modules=installation.unbuilt_modules,
            uninstalled=uninstalled(self._environment, self.record),
            package_notes=tuple(map(self._redactor.text, notes)),
            project_option=target.nearby.option if target.nearby else None,
            project_modules=target.nearby.modules if target.nearby else frozenset(),
        )
        request = self._request(target, context, installation, options, variables)
        folders = (each.record_folders for each in options.instruments if each.record_folders)
        try:
            reply = self._ready_worker().run(tree, request, options.keep, next(folders, None))
        except (WorkerLost, OSError) as problem:
            self.end_worker()
            raise WorkerLost(str(problem)) from problem
        if options.inputs:
            options.inputs.add(reply["inputs"], target)
        self._redactor.learn(secrets_in_files(map(Path, reply["inputs"] or ())))
        reader = ReplyReader(
            entry=target.entry,
            staged=tree,
            is_sandbox=is_sandbox,
            context=context,
            redactor=self._redactor,
            project=target.project.root if target.project else None,
            not_mounted=set(map(Path, reply["not_mounted"])),
        )
        seen = reader.observation(reply)
        for each in (seen, *seen.rows.values()):
            each.added_packages = added_packages(self._environment, self.record)
        return seen

    def _request(
        self,
        target: Target,
        context: Context,
        installation: Installation,
        options: ObserveOptions,
        variables: dict[str, str],
    ) -> dict[str, Any]:
        """Returns what the worker needs for one run, apart from the files."""
        bytecode = None
        if installation.bytecode and target.entry.is_suite:
            bytecode = str(installation.bytecode)
        edits = {name: list(map(_as_text, edit)) for name, edit in target.edited_packages.items()}
        is_plain_run = not context.forked and not options.instruments
        return {
            **target.entry.worker_request(),
            "timeout": min(target.conditions.seconds, options.most_seconds),
            "patience": options.patience,
            "steps": target.conditions.steps,
            "only_counts_steps": target.conditions.steps == ONLY_COUNTED,
            "batches": target.conditions.batches,
            "memory": self._settings.memory,
            "device": context.device,
            "cuda_as_cpu": context.cuda_as_cpu,
            "note_failed_imports": bool(context.uninstalled),
            "asks_for_the_terminal": target.asks_for_the_terminal,
            "fork": context.forked,
            "is_sandbox": self.place.is_sandbox,
            "home": str(target.home),
            "mounted_below": MOUNTED if self.place.is_sandbox else "",
            "import_roots": list(map(str, installation.import_roots)),
            "program_folders": list(map(str, installation.program_folders)),
            "bytecode": bytecode,
            "edited_packages": edits,
            "writes": write_rules(target, self._settings.cache, is_strict=options.is_strict),
            "with_inputs": options.inputs is not None or is_plain_run,
            "variables": variables,
            "instruments": list(map(_instrument_request, options.instruments)),
        }

    def _require_the_right_torch(self) -> None:
        difference = mismatch(self._environment, self.record)
        if not difference:
            return
        if self.place.reject(difference):
            raise Replaced(f"{difference}; trying another source")
        raise MachineFault(
            f"{difference}. Check what the index or registry serves under that name."
        )

    def _ready_worker(self) -> Worker:
        if self._worker is None:
            self._worker = self._running.enter_context(start_worker(self.place, self.access))
        return self._worker

    @contextlib.contextmanager
    def _blaming_the_environment(self) -> Iterator[None]:
        """Turns a lost worker into a MachineFault.

        No script is running, so every cell would lose it too.
        """
        try:
            yield
        except (WorkerLost, OSError) as problem:
            self.end_worker()
            self.check_for_damage(has_bad_bytecode="marshal data" in str(problem))
            if "No module named 'torch'" in str(problem):
                raise MachineFault(
                    "This Python has no torch. Install it there, or choose --torch."
                ) from problem
            raise MachineFault(str(problem)) from problem


def _as_text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _instrument_request(instrument: Instrument) -> dict[str, Any]:
    return {
        "name": instrument.name,
        "options": instrument.options,
        "in_children": instrument.in_children,
        "is_seeded": instrument.is_seeded,
        "imports_torch": instrument.imports_torch,
    }
