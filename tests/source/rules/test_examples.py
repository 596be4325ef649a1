"""Each rule's own examples: as text, and run on a version from before its change and on today's."""

import contextlib
import functools
import json
import os
import subprocess
from pathlib import Path

import pytest
from packaging.version import Version

from matrix.catalog.changes import TORCH, all_changes
from matrix.engine.upgrading.drafts import Choices, Drafter, RunFacts
from matrix.targets.entries import Entry
from matrix.targets.patch import Files, Patch
from matrix.targets.target import Target
from matrix.targets.tree import File, Tree
from tests.harness import AFTER_RELU, NEWEST, OLDEST, Project, exhaustive
from tests.source.rules.rewriting import (
    example_script,
    mended,
    mended_example,
    own_lines,
    rules_for_an_example,
)

RELEASES = (OLDEST, "1.8.1", "1.9.1", AFTER_RELU, "1.12.0", "1.13.1", "2.0.1")
PACKAGES = ("torchvision", "scipy", "pillow", "pyyaml", "scikit-image")
OF_2019 = (
    "torchvision",
    "numpy==1.18.*",
    "scipy==1.2.*",
    "pillow==6.2.*",
    "pyyaml==5.3.*",
    "scikit-image==0.16.*",
)
TODAY = (NEWEST, "3.13", (*PACKAGES, "onnx"))
EXAMPLES = [
    (change, rule, example)
    for change in all_changes()
    for rule in change.rules
    for example in rule.examples
]
IDS = [f"{change.id}-{number}" for number, (change, _, _) in enumerate(EXAMPLES)]


def old_environment(change, rule):
    """A release, a Python and packages from before the change. None if only an unusual one is."""
    if change.package == "torchvision" and Version(change.release) > Version("0.15"):
        return AFTER_RELU, None, ("torchvision",)
    if change.package != TORCH:
        return OLDEST, "3.7", OF_2019
    limit = Version(rule.written_before or change.release)
    fitting = [
        each for each in RELEASES if Version(each) < limit and change.outcome_on(each).prints
    ]
    if change.id == "onnx_default_exporter":  # later releases need the package onnx for it
        return OLDEST, None, ()
    if fitting:
        return fitting[-1], None, ()
    return None


@pytest.fixture(scope="module")
def run_in(tmp_path_factory):
    """Keeps a Python with torch imported for each environment."""
    project = Project(tmp_path_factory.mktemp("examples"))
    variables = os.environ | {"GLIBC_TUNABLES": "glibc.rtld.execstack=2", "TORCH_HOME": "home"}
    with contextlib.ExitStack() as running:

        @functools.cache
        def runner(release, python, packages):
            options = [word for each in packages for word in ("--with", each)]
            program = project.python_of(
                release, *options, *(["--python", python] if python else [])
            )
            command = [program, Path(__file__).with_name("example_runner.py")]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            return running.enter_context(subprocess.Popen(command, env=variables, **pipes))

        def run(environment, script, sites=None):
            process = runner(*environment)
            print(
                json.dumps({"script": script, "sites": sites or {}}), file=process.stdin, flush=True
            )
            return json.loads(process.stdout.readline())

        yield run


def drafter_for(change, script):
    path = Path("/project/example.py")
    files = Files(Target(Entry(path, path.parent), Tree({path: File(script.encode())})))
    drafter = Drafter(Patch(files), {}, RunFacts())
    drafter.old = {change.package: "0"}
    return drafter


def code_of(patch):
    return patch.current(patch.files.script).code


def probe(run_in, environment, drafter, facts, choices):
    patch, sites, places = drafter.with_probes(choices)
    if sites:
        for number, fact in run_in(environment, code_of(patch), sites)["facts"]:
            facts[places[number]].add(fact)


def assert_alike(old, new):
    if isinstance(old, dict):
        assert (old["type"], old["shape"]) == (new["type"], new["shape"])
        assert_alike(old["of"], new["of"])
    elif isinstance(old, list):
        assert len(old) == len(new)
        for pair in zip(old, new, strict=True):
            assert_alike(*pair)
    elif isinstance(old, float):
        assert new == pytest.approx(old, rel=2e-5, abs=5e-6, nan_ok=True)
    else:
        assert new == old


def test_there_are_enough_rules_and_each_edit_has_an_example():
    editing = [(change, rule) for change in all_changes() for rule in change.rules if not rule.left]
    assert [change.id for change, rule in editing if not rule.examples] == []
    assert len({change.id for change, _ in editing}) >= 60
    assert len({change.id for change, _ in editing if change.package == TORCH}) >= 45


@pytest.mark.parametrize(("change", "rule", "example"), EXAMPLES, ids=IDS)
def test_as_text(change, rule, example):
    assert mended_example(change, rule, example) == rule.examples[example] != example
    if not rule.needs_a_run:
        rules = rules_for_an_example(change, rule)
        once = mended(example_script(change, example), rules).text
        assert mended(once, rules).text == once


def with_marks(change, rule, example):
    is_usual = change.is_older_than_all or old_environment(change, rule)
    return (change, rule, example) if is_usual else exhaustive(change, rule, example)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "rule", "example"), [with_marks(*each) for each in EXAMPLES], ids=IDS
)
def test_by_running(run_in, change, rule, example):
    script = example_script(change, example)
    drafter = drafter_for(change, script)
    choices = Choices(only=frozenset([change.id]), last_resorts=frozenset([change.id]))
    old = None
    if not change.is_older_than_all:
        works = [since for since, outcome in change.outcomes.items() if outcome is change.before]
        environment = old_environment(change, rule) or (works[0], None, ())
        old = run_in(environment, script)
        assert "error" not in old, old["error"]
        probe(run_in, environment, drafter, drafter.facts.on_the_old, None)
    probe(run_in, TODAY, drafter, drafter.facts.on_the_new, choices)
    patched = code_of(drafter.draft(choices).patch)
    assert own_lines(patched, example) == rule.examples[example]
    new = run_in(TODAY, patched)
    assert "error" not in new, new["error"]
    if old:
        assert_alike(old["value"], new["value"])

    if rule.needs_a_run:
        again = drafter_for(change, patched)
        probe(run_in, TODAY, again, again.facts.on_the_new, choices)
        assert code_of(again.draft(choices).patch) == patched
