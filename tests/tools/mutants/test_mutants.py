"""`compare` and `fix` on seeded mutants, against the truth from plain runs."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, NEWEST, Project
from tests.tools.compare.asking import compared
from tests.tools.mutants.mutants import TRAININGS, all_mutants, ask, changes_the_training, outcome

pytestmark = pytest.mark.slow
MUTANTS = all_mutants()
SAMPLE = random.Random(1).sample(MUTANTS, 9)
MOST_UNKNOWN = 0.05


@pytest.fixture(scope="module")
def pythons(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("pythons"))
    return {release: project.python_of(release) for release in (BEFORE_RELU, AFTER_RELU)}


@pytest.mark.exhaustive
@pytest.mark.parametrize("mutant", SAMPLE, ids=str)
def test_a_sample_gets_the_right_verdicts(torchmatrix, pythons, mutant):
    answer = ask(torchmatrix, mutant, pythons)
    assert (
        outcome(answer["verdict"], is_changed=changes_the_training(mutant, pythons)) == "right"
    ), answer


@pytest.mark.exhaustive
def test_no_mutant_gets_a_false_verdict_and_few_are_unknown(tmp_path, pythons, capsys):
    def judge(numbered):
        number, mutant = numbered
        is_changed = changes_the_training(mutant, pythons)
        answer = ask(Project(tmp_path / str(number)), mutant, pythons)
        return is_changed, outcome(answer["verdict"], is_changed=is_changed)

    with ThreadPoolExecutor(2) as pool:
        results = dict(zip(MUTANTS, pool.map(judge, enumerate(MUTANTS)), strict=True))

    counts = Counter(
        (mutant.tool, "changed" if each[0] else "alike", each[1])
        for mutant, each in results.items()
    )
    not_right = {str(mutant): each[1] for mutant, each in results.items() if each[1] != "right"}
    with capsys.disabled():
        print("", *sorted(counts.items()), *not_right.items(), sep="\n")
    assert len(results) >= 300
    assert set(not_right.values()) <= {"unknown"}
    assert len(not_right) <= MOST_UNKNOWN * len(results)


@pytest.mark.exhaustive
@pytest.mark.parametrize("training", TRAININGS)
def test_other_kernels_and_other_draws_raise_no_alarm(torchmatrix, training):
    newer = (
        "2.0.1" if training == "checkpoints" else NEWEST
    )  # it exports TorchScript, which 2.16 lacks
    found = compared(
        torchmatrix, EXAMPLES / "mutants" / f"{training}.py", "--torch", f"{AFTER_RELU},{newer}"
    )
    assert found["verdict"] in ("same", "rounding", "random"), found
