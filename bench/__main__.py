"""Runs the parts of the benchmark, and prints their tables as Markdown."""

import argparse
import importlib

from bench.tools import hardware

USUAL = (
    "warm",
    "tests",
    "suite",
    "observe",
    "startup",
    "scale",
    "page",
    "stopped",
    "explain",
    "compare",
    "fix",
    "upgrade",
    "shrink",
    "survey",
)
LARGE_DOWNLOADS = ("changes", "cold")
PARTS = (*USUAL, *LARGE_DOWNLOADS)

parser = argparse.ArgumentParser(prog="nox -s bench --")
parser.add_argument(
    "parts",
    nargs="*",
    metavar="PART",
    help=f"of {', '.join(PARTS)}; by default all but the last two",
)
chosen = parser.parse_args().parts or USUAL
if unknown := set(chosen) - set(PARTS):
    parser.error(f"there is no part {unknown.pop()}")
print(hardware())
for part in chosen:
    lines = importlib.import_module(f"bench.{part}").measure()
    print("", f"## {part}", "", *lines, sep="\n", flush=True)
