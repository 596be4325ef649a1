"""An open environment with its worker."""

import base64
import contextlib
import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO, Any

from matrix.backends.interface import MOUNTED, Access, Place
from matrix.errors import BadInput, MachineFault
from matrix.files import user_path
from matrix.judge.signatures import signature
from matrix.lab.artifacts import Keep
from matrix.lab.inputs import Inputs
from matrix.lab.inspection import mismatch, package_notes, read_record
from matrix.lab.installation import Installation
from matrix.lab.instrument import Instrument
from matrix.lab.replies import ReplyReader
from matrix.lab.worker_client import WORKER_SOURCE, Worker, WorkerLost, start_worker
from matrix.observation import Context, Observation
from matrix.plan.environment import Environment
from matrix.results.redaction import Redactor
from matrix.settings import Settings
from matrix.targets.case import Case
from matrix.targets.entries import Entry
from matrix.targets.secret_files import secrets_in_files
from matrix.targets.surroundings import is_everyones, project_root
from matrix.targets.target import Conditions, Target
from matrix.targets.tree import File, Tree

_SELF_TEST_SECONDS = 120
_MOST_NAMED_FILES = 5
_NO_ACCESS_TIMES = (
    "The temporary folder is mounted with noatime, so a script that only looks for a file that was not copied goes "
    "unnoticed. Set TMPDIR to another disk."
)
_NOT_CONFINED = (
    "This machine offers neither Landlock nor seccomp's notifications, so a script's absolute paths may have reached "
    "your files. --backend docker prevents that."
)


class Replaced(MachineFault):
    """The place has been given up, and opening the environment again gives a new one."""


@dataclass(frozen=True)
class ObserveOptions:
    instruments: Sequence[Instrument] = ()
    keep: Keep | None = None
    inputs: Inputs | None = None
    is_strict: bool = True
    """Whether it may change no file at all outside its copy, and not only none of the project's."""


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
        """Of the project that it serves."""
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
            if difference := mismatch(environment, self.record):
                if place.reject(difference):
                    raise Replaced(f"{difference}; trying another source")
                raise MachineFault(
                    f"{difference}. Check what the index or registry serves under that name."
                )
        except MachineFault:
            self.end_worker()
            raise

    @property
    def python(self) -> str:
        """As 3.9."""
        return ".".join((self.record.python or "").split(".")[:2])

    @property
    def has_gpu(self) -> bool:
        return self.access.gpu_id is not None

    def observe(
        self, target: Target, device: str, options: ObserveOptions, *, fork: bool
    ) -> Observation:
        """One run. Raises WorkerLost if the worker dies; the next run then gets a new one."""
        require_protection(target, is_confined=self._is_confined)
        if fork:
            needs_compiler = target.may_import_the_compiler and self._environment.torch
            self.import_torch(self._environment.recipe.compiler_modules if needs_compiler else ())
        return self._run(
            target, device, options, fork=fork, **_watching(device, options.instruments)
        )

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
        seen = self._run(
            target,
            "cuda",
            ObserveOptions(),
            fork=True,
            instruments=[],
            variables={"CUDA_DISABLE_PTX_JIT": "1"},
        )
        if seen.succeeded:
            return None
        cause = " ".join(seen.error.message.split())[:300] if seen.error else signature(seen)
        return (
            f"The GPU failed its self-test in this environment: {cause}. Run `torchmatrix doctor`."
        )

    def check_for_damage(self, *, has_bad_bytecode: bool) -> None:
        """Bytecode is written after the install, so only an import that trips over it shows its damage."""
        if has_bad_bytecode or (not self._is_checked and self.place.is_damaged()):
            self.place.discard()
            raise Replaced("The cached environment is damaged; building it again")
        self._is_checked = True

    def notes_on(self, case: Case) -> list[str]:
        """What a reader of its results here should know."""
        notes = [self.place.note] if self.place.note else []
        notes += package_notes(self._environment, self.record)
        if case.target.project and self.installation.failure:
            unbuilt = f"{case.target.project.name} could not be built on Python {self.python}"
            notes.append(
                f"{unbuilt}, so it was imported from its folder. {self.installation.failure}"
            )
        for module, why in self.installation.unbuilt_modules.items():
            notes.append(f"{module} was not built on Python {self.python}. {why}")
        left_out = case.target.staged(in_sandbox=self.place.is_sandbox).left_out
        if left_out and self.place.is_sandbox:
            listed = ", ".join(sorted(path.name for path in left_out)[:_MOST_NAMED_FILES])
            advice = "If it reads that, use --include."
            notes.append(
                f"{case.name} names {listed}, which did not travel to its container. {advice}"
            )
        if left_out and not self._has_access_times:
            notes.append(_NO_ACCESS_TIMES)
        if not self._is_confined:
            notes.append(_NOT_CONFINED)
        return notes

    def end_worker(self) -> None:
        self._worker = None
        self._running.close()

    def _run(
        self, target: Target, device: str, options: ObserveOptions, *, fork: bool, **more: Any
    ) -> Observation:
        fork = fork and self._worker is not None and self._worker.fork_is_safe
        is_sandbox = self.place.is_sandbox
        installation = self.installation if target.project else Installation()
        tree = installation.added_to(target.staged(in_sandbox=is_sandbox))
        context = Context(
            device=device,
            torch=self.record.torch or "",
            python=self.record.python or "",
            cuda_as_cpu=target.conditions.cuda_as_cpu,
            forked=fork,
            source=target.own_code,
            unbuilt=installation.failure,
            unbuilt_modules=installation.unbuilt_modules,
            project_option=target.nearby.option if target.nearby else None,
            project_modules=target.nearby.modules if target.nearby else frozenset(),
        )
        request = {
            **target.entry.worker_request(),
            "timeout": target.conditions.seconds,
            "memory": self._settings.memory,
            "device": device,
            "cuda_as_cpu": context.cuda_as_cpu,
            "fork": fork,
            "is_sandbox": is_sandbox,
            "home": str(target.home),
            "mounted_below": MOUNTED if is_sandbox else "",
            "import_roots": list(map(str, installation.import_roots)),
            "program_folders": list(map(str, installation.program_folders)),
            "bytecode": str(installation.bytecode)
            if installation.bytecode and target.entry.is_suite
            else None,
            "edited_packages": {
                name: list(map(_as_text, edit)) for name, edit in target.edited_packages.items()
            },
            "writes": write_rules(target, self._settings.cache, is_strict=options.is_strict),
            "with_inputs": options.inputs is not None or not (fork or options.instruments),
            **more,
        }
        record_folders = next(
            (each.record_folders for each in options.instruments if each.record_folders), None
        )
        try:
            reply = self._ready_worker().run(tree, request, options.keep, record_folders)
        except (WorkerLost, OSError) as problem:
            self.end_worker()
            raise WorkerLost(str(problem)) from problem
        if options.inputs:
            options.inputs.add(reply["inputs"], target)
        self._redactor.learn(secrets_in_files(map(Path, reply["inputs"] or ())))
        project = target.project.root if target.project else None
        not_mounted = set(map(Path, reply["not_mounted"]))
        return ReplyReader(
            target.entry, tree, is_sandbox, context, self._redactor, project, not_mounted
        ).observation(reply)

    def _ready_worker(self) -> Worker:
        if self._worker is None:
            self._worker = self._running.enter_context(start_worker(self.place, self.access))
        return self._worker

    @contextlib.contextmanager
    def _blaming_the_environment(self) -> Iterator[None]:
        """No script is running, so a worker that dies would do so for every cell."""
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


def _watching(device: str, instruments: Sequence[Instrument]) -> dict[str, Any]:
    variables = {"CUDA_VISIBLE_DEVICES": ""} if device == "cpu" else {}
    for instrument in instruments:
        variables.update(instrument.variables)
    return {
        "variables": variables,
        "instruments": [
            {
                "name": each.name,
                "options": each.options,
                "in_children": each.in_children,
                "is_seeded": each.is_seeded,
            }
            for each in instruments
        ],
    }


_CACHE_VARIABLES = (
    *(
        "TORCH_HOME",
        "TORCH_EXTENSIONS_DIR",
        "TORCHINDUCTOR_CACHE_DIR",
        "TRITON_CACHE_DIR",
        "CUDA_CACHE_PATH",
    ),
    *(
        "HF_HOME",
        "HF_HUB_CACHE",
        "HF_DATASETS_CACHE",
        "HF_XET_CACHE",
        "HUGGINGFACE_HUB_CACHE",
        "TRANSFORMERS_CACHE",
    ),
    *("XDG_CACHE_HOME", "MPLCONFIGDIR", "NUMBA_CACHE_DIR", "CCACHE_DIR"),
)
_CACHES_AT_HOME = (".cache", ".triton", ".nv", ".config/matplotlib", ".ccache", ".cargo")


def require_protection(target: Target, *, is_confined: bool) -> None:
    """An edit can turn a harmless script into one that destroys a file."""
    if target.is_edited and not is_confined and "/" not in target.conditions.writable:
        raise BadInput(
            "This would run edited copies of your code, and this machine cannot keep them from your files: "
            "it offers neither Landlock nor seccomp's notifications. "
            "Use --backend docker, or accept that risk with --allow-write /"
        )


def write_rules(target: Target, our_cache: Path, *, is_strict: bool) -> dict[str, Any]:
    """All its paths are real ones."""
    folder, cwd = target.entry.script.parent, target.entry.cwd
    own = {target.home} if target.project else {folder, cwd, project_root(folder, cwd)}
    own -= {Path("/")}
    projects = [each for each in own if not is_everyones(each)]
    caches = [each for each in _caches() if not any(map(each.is_relative_to, projects))]
    ledger = _ledger()
    return {
        "is_strict": is_strict,
        "protected": _real(own),
        "allowed": list(target.conditions.writable),
        "caches": _real(caches),
        "temporary": _real([Path("/tmp"), Path("/var/tmp"), Path(tempfile.gettempdir())]),
        "our_cache": str(our_cache),
        "ledger": f"/proc/{os.getpid()}/fd/{ledger.fileno()}",
    }


def _caches() -> list[Path]:
    named = [user_path(os.environ[name]) for name in _CACHE_VARIABLES if os.environ.get(name)]
    folders = [*named, *(Path.home() / name for name in _CACHES_AT_HOME)]
    # A relative one lies in the cell's copy. One that is the whole home folder is no cache.
    return [
        each.resolve()
        for each in folders
        if each.is_absolute() and not is_everyones(each.resolve())
    ]


@cache
def _ledger() -> IO[bytes]:
    """The workers of one command note there which files their runs have made."""
    return tempfile.TemporaryFile()


def _real(folders: Iterable[Path]) -> list[str]:
    return sorted({str(folder.resolve()) for folder in folders})
