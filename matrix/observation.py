"""What happened when a target ran. It holds no opinion: `judge` says what it means."""

from typing import Any, Literal

from pydantic import BaseModel


class Raised(BaseModel):
    type: str
    message: str
    traceback: str = ""
    statement: str = ""
    """The script's own line that was running."""


class Swallowed(BaseModel):
    """An exception that the user's code raised, and went on after."""

    file: str
    line: int
    type: str
    message: str = ""
    count: int = 1

    @property
    def key(self) -> tuple[str, int, str]:
        return self.file, self.line, self.type

    def __str__(self) -> str:
        error = f"{self.type}: {self.message}".rstrip(": ")
        return f"`{error}` from {self.file}:{self.line}"


class StoredObservation(BaseModel):
    """The part of an observation that goes into the results."""

    exit_code: int | None = None
    signal: int | None = None
    timed_out: bool = False
    oom_kill: bool = False
    """Whether the kernel killed any process for memory meanwhile."""
    started: bool = False
    error: Raised | None = None
    stdout: str = ""
    stderr: str = ""
    warnings: list[str] = []
    seconds: float | None = None
    used_gpu: bool = False
    steps: int | None = None
    """The optimizer steps that it made. They are counted only under --steps or --batches."""
    counts_backward: bool = False
    """It made no optimizer, so `steps` are its calls of backward."""
    stopped: bool = False
    """Whether the limit of steps ended it."""
    batches: int | None = None
    """The limit of batches, if that shortened a loader."""
    activity: str | None = None
    """For a timeout: what a second, watched run was doing when it timed out too."""
    swallowed: list[Swallowed] | None = None
    """The exceptions of that run, the most frequent first, if it could be watched."""
    cuda_left_out: list[str] = []
    """What it asked of CUDA that did not happen on the CPU, such as mixed precision."""
    added_packages: dict[str, str] = {}
    """The versions of the packages that nothing declares, and that were installed for it."""


class MissingResource(BaseModel):
    """Something that the script needed, and would have had under the user's own command."""

    kind: Literal[
        "not copied",
        "too large",
        "outside the container",
        "program",
        "working folder",
        "not mounted",
        "read-only",
        "one disk",
        "write",
        "write in the container",
        "perhaps a write",
        "private copy",
        "other name",
    ]
    name: str


class MissingFile(BaseModel):
    """A file that the script's exception says it did not find."""

    name: str
    pointer: str = ""
    """What its path comes from, in words such as "the option --data"."""
    is_pointer_certain: bool = False
    """False if that only names a folder above the file."""


class Context(BaseModel):
    """What ran, and where."""

    device: str = "cpu"
    torch: str = ""
    python: str = ""
    cuda_as_cpu: bool = False
    forked: bool = False
    source: str = ""
    """The script's source or, in a project, all of its Python source."""
    unbuilt: str | None = None
    """Why the project could not be built. It is then imported from its folder."""
    unbuilt_modules: dict[str, str] = {}
    """The compiled modules that the project's build left out, each with the reason."""
    uninstalled: tuple[str, ...] = ()
    """The requirements that could not be installed, by name."""
    package_notes: tuple[str, ...] = ()
    """How the installed packages differ from what was declared."""
    project_option: str | None = None
    """The option that would run the script in its project, if it was run outside it."""
    project_modules: frozenset[str] = frozenset()


class Observation(StoredObservation):
    context: Context = Context()
    causes: list[Raised] = []
    """What `error` was raised `from`, nearest first."""
    missing: list[MissingFile] = []
    failed_imports: list[str] = []
    """The top-level modules that its own code did not find, if a requirement is uninstalled."""
    exit_message: str = ""
    """The text of a `sys.exit("...")`."""
    gpu_error: str = ""
    """What CUDA answered when it was asked again, after `error`."""
    disk_full: bool = False
    disk_nearly_full: bool = False
    open_file_limit: int = 0
    """The limit on open files, as the machine set it."""
    imported_torch: bool = False
    torch_processes: list[int] = []
    """The Python processes of a command that imported torch."""
    last_uncaught: Raised | None = None
    """The last exception that ended a Python of a command, even if the command went on."""
    failure_was_ignored: bool = False
    """The command gave exit code 0, but ignored the death of a Python, whose ending this is."""
    hung_at_exit: bool = False
    """The process lingered after the script had ended. `exit_code` is the script's."""
    died_at_exit: bool = False
    """`signal` came after the script had ended."""
    deaths_at_exit: int = 0
    """How many runs before this one ended that way."""
    has_cut_a_pass: bool = False
    """Whether --batches ended a pass, and did not only change a loader's length."""
    has_cut_a_length: bool = False
    has_ended_a_whole_pass: bool = False
    longest_pass: int = 0
    """The most batches that it asked of one pass over a loader."""
    loops_over_nothing: bool = False
    """It made no step, and many passes over a loader that gave no batch."""
    has_idle_siblings: bool = False
    """At the stop, a process beside those that train had imported torch, and made no step."""
    training_seconds: float = 0.0
    """From its first counted step to its last."""
    idle_seconds: float = 0.0
    """From its last counted step to its end."""
    skip: str | None = None
    """A test's own reason for not running."""
    obstacle: str | None = None
    """Why the worker could not run it as the user's own command would."""
    lack: MissingResource | None = None
    refused_writes: list[str] = []
    """The paths outside its copy where a write was refused that the user could have made."""
    diverted_writes: list[str] = []
    """The paths outside its copy whose changes went to a private copy."""
    rows: dict[str, "Observation"] = {}
    """The observation of each test, if the target has tests."""
    files: dict[str, bytes] = {}
    """What the instruments handed back. Nothing has been redacted from these."""

    @property
    def succeeded(self) -> bool:
        return self.exit_code == 0 and self.error is None

    def row(self, variant: str) -> "Observation":
        return self.rows.get(variant, self)


def stored_part(observation: StoredObservation) -> dict[str, Any]:
    return {name: getattr(observation, name) for name in StoredObservation.model_fields}
