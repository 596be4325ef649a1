import argparse
import importlib

from bench.tools import hardware

PARTS = ("warm", "tests", "suite", "observe", "startup", "scale", "page", "explain", "compare", "fix", "shrink", "cold")

parser = argparse.ArgumentParser(prog="nox -s bench --")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default all but cold")
chosen = parser.parse_args().parts or PARTS[:-1]
if unknown := set(chosen) - set(PARTS):
    parser.error(f"there is no part {unknown.pop()}")
print(hardware())
for part in chosen:
    print("", f"## {part}", "", *importlib.import_module(f"bench.{part}").measure(), sep="\n", flush=True)
