"""The two choices that the user may have to make before a run. Each is asked once per command."""

import platform
from collections.abc import Callable, Iterable

from matrix.backends.machine import Machine
from matrix.errors import BadInput
from matrix.lab.progress import Progress
from matrix.plan.cells import Plan
from matrix.settings import remember, user_file
from matrix.sizes import GB, show_size
from matrix.targets.case import Case

NO_ENGINE = "no Docker engine answers"
_WAY_OUT = "Use a Docker engine, or read the code and add --backend local."
_WORTH_ASKING = 2 * GB


class UserChoices:
    def __init__(self, machine: Machine, progress: Progress) -> None:
        self.cpu_wheels = machine.settings.cpu_wheels
        """Whether to take PyTorch's CPU wheels where no GPU is used. None if nobody has said."""
        self._machine = machine
        self._progress = progress
        self._agreed: set[str] = set()

    def require_consent(self, cases: Iterable[Case], why: str) -> None:
        """Asks before an issue's code runs outside a container. `why` says why there is none."""
        new = [case for case in cases if case.issue and case.sha256 not in self._agreed]
        if not new:
            return
        risk = describe_risk(new, why)
        if not self._progress.can_ask():
            raise BadInput(f"{risk}, so nothing was run. {_WAY_OUT}")
        self._progress.note(f"{risk}: it would run with your own rights, files and network.")
        lines = [case.issue.understood[0] for case in new if case.issue]
        if not self._progress.ask("\n".join([*lines, "Run it without a container?"])):
            raise BadInput(f"Nothing was run. {_WAY_OUT}")
        self._agreed.update(case.sha256 for case in new)

    def offer_cpu_wheels(
        self, make_plan: Callable[[bool], Plan], most_downloads: int | None = None
    ) -> Plan:
        """Asks before a large download of CUDA libraries that nothing would use.

        `make_plan` is told whether to take the CPU wheels.
        """
        plan = make_plan(bool(self.cpu_wheels))
        if self.cpu_wheels is not None or not self._progress.can_ask():
            return plan
        if platform.machine() != "x86_64":  # the wheels for other processors are all small
            return plan
        usual = download_size(plan, self._machine, most_downloads)
        if usual <= _WORTH_ASKING:
            return plan
        cpu_plan = make_plan(True)
        smaller = download_size(cpu_plan, self._machine, most_downloads)
        if smaller >= usual:  # a GPU will be used, or the user has chosen the builds
            return plan
        self.cpu_wheels = self._progress.ask(
            f"This downloads about {show_size(usual)}, mostly CUDA libraries that no GPU will use "
            f"here.\nTake PyTorch's CPU wheels instead (about {show_size(smaller)}), now and in "
            "later runs?"
        )
        self._save_the_answer(self.cpu_wheels)
        return cpu_plan if self.cpu_wheels else plan

    def _save_the_answer(self, answer: bool) -> None:
        note = self._progress.note
        try:
            remember("cpu_wheels", value=answer)
        except OSError as problem:
            note(f"The answer could not be saved in {user_file()}: {problem.strerror}.")
        else:
            note(f"That is saved as cpu_wheels in {user_file()}. --cuda overrules it.")


def describe_risk(cases: Iterable[Case], why: str) -> str:
    # A command from a report may hold its reporter's secrets.
    words = [case.words[0] for case in cases if case.issue]
    names = ", ".join("The report's command" if each.startswith("--") else each for each in words)
    return f"{names} may hold a stranger's code, and {why}"


def download_size(plan: Plan, machine: Machine, most_downloads: int | None = None) -> int:
    """In bytes. For a search, which opens only `most_downloads` environments, it is an estimate."""
    sizes = [machine.download_size(each) or 0 for each in plan.needed_environments()]
    if most_downloads and len(sizes) > most_downloads:
        return sum(sizes) * most_downloads // len(sizes)
    return sum(sizes)
