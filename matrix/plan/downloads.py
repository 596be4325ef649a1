"""Says what a run has to fetch, before it starts."""

from matrix.catalog.releases import CPU
from matrix.plan.environment import Environment
from matrix.sizes import show_size


def download_notice(downloads: dict[Environment, int | None]) -> str:
    """A size is None for an image that the user named, and where the torch itself is cached."""
    lacking = {environment: size for environment, size in downloads.items() if size != 0}
    whole = [environment for environment, size in lacking.items() if size or environment.given]
    sentences = []
    if whole:
        total = sum(size or 0 for size in lacking.values())
        amount = f"about {show_size(total)}" if total else "of unknown size"
        sentences.append(f"To download: {len(whole)} of {len(downloads)} environments, {amount}.")
    if any(environment.build != CPU and not environment.given for environment in whole):
        sentences.append("With --cuda cpu, PyTorch's much smaller CPU wheels are taken instead.")
    if partial := len(lacking) - len(whole):
        sentences.append(
            f"For {partial} of {len(downloads)} environments, only added packages are fetched: torch is cached."
        )
    return " ".join(sentences) or "Nothing to download."
