"""Offers PyTorch's CPU wheels before a large download of CUDA libraries that nothing would use."""

import platform
from collections.abc import Callable

from matrix.backends.machine import Machine
from matrix.lab.progress import Progress
from matrix.plan.cells import Plan
from matrix.settings import remember, user_file
from matrix.sizes import GB, show_size

_WORTH_ASKING = 2 * GB


def with_fitting_wheels(
    make_plan: Callable[[bool], Plan],
    machine: Machine,
    progress: Progress,
    most_environments: int | None = None,
) -> Plan:
    """`make_plan` is told whether to take the CPU wheels. A search opens only so many of its plan's environments."""
    setting = machine.settings.cpu_wheels
    plan = make_plan(bool(setting))
    if (
        setting is not None or not progress.can_ask() or platform.machine() != "x86_64"
    ):  # elsewhere, all are small
        return plan
    usual = download_size(plan, machine, most_environments)
    if usual <= _WORTH_ASKING:
        return plan
    lean_plan = make_plan(True)
    lean = download_size(lean_plan, machine, most_environments)
    if lean >= usual:  # a GPU will be used, or the builds were chosen
        return plan
    answer = progress.ask(
        f"This downloads about {show_size(usual)}, mostly CUDA libraries that no GPU will use here.\n"
        f"Take PyTorch's CPU wheels instead (about {show_size(lean)}), now and in later runs?"
    )
    _remember(progress, answer=answer)
    return lean_plan if answer else plan


def download_size(plan: Plan, machine: Machine, most_environments: int | None = None) -> int:
    """In bytes. For a search that opens only so many of the environments, an estimate."""
    sizes = [machine.download_size(environment) or 0 for environment in plan.needed_environments()]
    if most_environments and len(sizes) > most_environments:
        return sum(sizes) * most_environments // len(sizes)
    return sum(sizes)


def _remember(progress: Progress, *, answer: bool) -> None:
    try:
        remember("cpu_wheels", value=answer)
    except OSError as problem:
        progress.note(f"The answer could not be saved in {user_file()}: {problem.strerror}.")
    else:
        progress.note(f"That is saved as cpu_wheels in {user_file()}. --cuda overrules it.")
