"""Asks git about a repository, and changes nothing in it."""

import subprocess
from pathlib import Path


def run_git(root: Path, *arguments: str) -> bytes | None:
    """Returns git's output, or None if it fails or is not installed."""
    command = ["git", "--no-optional-locks", "-C", str(root), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    except FileNotFoundError:
        return None
    return done.stdout if done.returncode == 0 else None
