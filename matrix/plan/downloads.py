"""Says what a run has to fetch, before it starts."""

from matrix.catalog.releases import CPU
from matrix.plan.environment import Environment
from matrix.sizes import show_size


def download_notice(downloads: dict[Environment, int | None]) -> str:
    missing = [environment for environment, size in downloads.items() if size != 0]
    if not missing:
        return "Nothing to download."
    total = sum(size or 0 for size in downloads.values())
    amount = f"about {show_size(total)}" if total else "of unknown size"
    notice = f"To download: {len(missing)} of {len(downloads)} environments, {amount}."
    if any(environment.build != CPU and not environment.given for environment in missing):
        notice += " With --cuda cpu, PyTorch's much smaller CPU wheels are taken instead."
    return notice
