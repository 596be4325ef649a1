"""Records what the tools answer in the tests, to check that a redesign has changed none of it.

ANSWERS=before pytest -p tests.answers tests/tools      # and the same after the change
python -m tests.answers before after
"""

import difflib
import json
import os
import re
import sys
from pathlib import Path

import pytest

from tests.harness import ROOT, Project

TIMES = ("time", "seconds", "ratio")


def recording(method, calls):
    def recorded(project, *arguments, **variables):
        ran = method(project, *arguments, **variables)
        text = ran.stdout.replace(str(project.folder.parent), "<TMP>").replace(str(ROOT), "<ROOT>")
        if "--json" in arguments:
            calls.append({"code": ran.code, "stdout": text})
        return ran

    return recorded


@pytest.fixture(autouse=True)
def record_answers(request, monkeypatch):
    calls = []
    for name in ("__call__", "_call_warm"):
        monkeypatch.setattr(Project, name, recording(getattr(Project, name), calls))
    yield
    folder = Path(os.environ["ANSWERS"])
    folder.mkdir(exist_ok=True)
    with (folder / f"{os.getpid()}.jsonl").open("a") as file:
        print(json.dumps({"id": request.node.nodeid, "calls": calls}), file=file)


def without_times(pairs):
    return {key: value for key, value in pairs if key not in TIMES}


def read(folder):
    """The lines of each test's answers. Tests are known by file and name, wherever they lie."""
    answers = {}
    for file in Path(folder).glob("*.jsonl"):
        for test in map(json.loads, file.read_text().splitlines()):
            calls = [
                (call["code"], json.loads(call["stdout"] or "0", object_pairs_hook=without_times))
                for call in test["calls"]
            ]
            name = re.sub(r"^[\w/]*/", "", test["id"])
            answers[name] = json.dumps(calls, indent=1).splitlines()
    return {name: lines for name, lines in answers.items() if lines != ["[]"]}


def main():
    before, after = map(read, sys.argv[1:])
    both = sorted(before.keys() & after.keys())
    changed = [name for name in both if before[name] != after[name]]
    for name in changed:
        print(*difflib.unified_diff(before[name], after[name], name, n=1, lineterm=""), sep="\n")
    print(f"{len(changed)} of the {len(both)} tests in both records have other answers.")
    sys.exit(bool(changed))


if __name__ == "__main__":
    main()
