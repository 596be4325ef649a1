"""How a tool's conditions are chosen, on a lab that only works out how each run would end."""

import contextlib
from types import SimpleNamespace

import pytest

from matrix.engine.automatic import AutomaticConditions
from matrix.engine.comparison.result import Difference, Summary, joined
from matrix.engine.conditions import Branch, ConditionsUsed
from matrix.engine.limits import StartAgain
from matrix.judge.status import judge
from matrix.lab.lab import PendingRun
from matrix.lab.progress import Progress
from matrix.lab.session import ObserveOptions
from matrix.observation import Context, Observation
from matrix.request import Targets
from matrix.targets.case import Expectation
from tests.engine.endings import passing, raising, side_on


def training(*, fails_after=None, hangs_after=None, ends_after=None, begins_at=0):
    """Makes two steps a second."""

    def end(run):
        seconds = min(run.target.conditions.seconds, run.options.most_seconds)
        if run.options.patience and run.target.conditions.steps > 10**9 and not hangs_after:
            seconds = min(seconds, max(run.options.patience, begins_at + 10))
        possible = max(int(2 * (seconds - begins_at)), 0)
        limit = run.target.conditions.steps
        steps = min(
            each
            for each in (possible, limit, fails_after, hangs_after, ends_after)
            if each is not None
        )
        if steps == limit:
            return passing(steps=steps, stopped=True)
        if steps == fails_after:
            return raising("late").model_copy(update={"steps": steps})
        if steps == ends_after:
            return passing(steps=steps)
        times = {"training_seconds": steps / 2, "idle_seconds": (possible - steps) / 2}
        return Observation(started=True, timed_out=True, steps=steps, seconds=seconds, **times)

    return end


def run_on(programs, given=None, **conditions):
    """Runs each program, as on one release after another, and returns the last observation."""
    lab = SimpleNamespace(
        progress=Progress(), run_as_asked=lambda run: programs[int(run.environment.torch)](run)
    )
    automatic = AutomaticConditions(lab, given or Targets())
    for side in map(side_on, map(str, range(len(programs)))):
        target = side.target.under(**conditions)
        seen = automatic.make_run(
            PendingRun(target, side.environment, side.device, ObserveOptions(), fresh=True)
        )
    return seen


@pytest.mark.parametrize(
    ("programs", "options"),
    [
        ([training()], {"steps": 16, "batches": 3}),
        ([training(begins_at=45)], {"steps": 3, "batches": 3}),
        ([training(begins_at=100)], {"steps": 3, "batches": 3}),
        ([training(fails_after=1), training()], {"steps": 16, "batches": 3}),
        ([training(fails_after=50), training()], {"steps": 52, "batches": None}),
        ([lambda _: raising("Found no NVIDIA driver on your system")], {"cuda_as_cpu": True}),
        ([lambda _: raising("", "PassWasCut")], {"batches": None}),
    ],
)
def test_the_tool_starts_again(programs, options):
    with pytest.raises(StartAgain) as again:
        run_on(programs)
    assert again.value.options == options


@pytest.mark.parametrize(
    ("cut", "uncut", "is_dropped"),
    [
        (passing(steps=0), None, True),
        (raising("division by zero"), passing(), True),
        (raising("a real one"), raising("a real one"), False),
    ],
)
def test_our_batches_are_dropped_if_they_break_the_code(cut, uncut, is_dropped):
    cut = cut.model_copy(update={"batches": 3})
    with pytest.raises(StartAgain) if is_dropped else contextlib.nullcontext():
        run_on([lambda run: cut if run.target.conditions.batches else uncut], steps=9, batches=3)


@pytest.mark.parametrize(("fails_below", "is_dropped"), [(10, True), (1000, False)])
def test_an_error_after_a_cut_pass_must_come_after_a_longer_one_too(fails_below, is_dropped):
    def end(run):
        batches = run.target.conditions.batches
        if not batches or batches >= fails_below:  # no whole epoch ends within the steps
            return passing(steps=run.target.conditions.steps, stopped=True)
        cut = {"has_cut_a_pass": True, "batches": batches}
        return raising("in validation").model_copy(update=cut)

    with pytest.raises(StartAgain) if is_dropped else contextlib.nullcontext():
        run_on([end], steps=9, batches=3)


def test_our_batches_do_not_hide_an_error_that_needs_a_loaders_true_length():
    def end(run):
        if run.target.conditions.batches != 3:
            return raising("in the warm-up")
        return passing(steps=9, stopped=True, batches=3, has_cut_a_length=True)

    with pytest.raises(StartAgain) as again:
        run_on([end], steps=9, batches=3)
    assert again.value.options == {"batches": None}


@pytest.mark.parametrize(("timeout", "seconds"), [(None, 50), (400, 400)])
def test_a_loop_over_an_empty_loader_is_not_waited_for(timeout, seconds):
    def end(run):
        allowed = min(run.target.conditions.seconds, run.options.most_seconds)
        allowed = min(allowed, run.options.patience or allowed)
        return Observation(started=True, timed_out=True, seconds=allowed, loops_over_nothing=True)

    assert run_on([end], Targets(timeout=timeout), timeout=timeout).seconds == seconds


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("assert x.device == y.device", "skipped"),
        ("assert torch.equal(x, torch.zeros(3, device=x.device))", "fail"),
    ],
)
def test_only_a_check_of_the_device_is_excused_on_the_cpu(line, status):
    seen = raising("", "AssertionError").model_copy(update={"context": Context(cuda_as_cpu=True)})
    seen.error.statement = line
    assert judge(seen).status == status


def test_a_training_that_hangs_gets_no_limit_that_would_hide_that():
    assert judge(run_on([training(hangs_after=50)])).status == "timeout"


def test_a_slow_script_gets_all_of_its_time():
    assert run_on([training(begins_at=100, ends_after=5)]).succeeded


def test_the_users_own_limits_stand():
    assert run_on([training()], steps=500).steps == 500
    seen = run_on([lambda _: raising("", "PassWasCut")], Targets(batches=2))
    assert judge(seen).status == "skipped"


def test_a_stopped_run_does_not_refute_an_expected_failure():
    assert judge(passing(steps=2, stopped=True), Expectation(status="fail")).status == "skipped"


def test_the_answer_says_what_it_rests_on():
    branch = Branch(file="a.py", line=3, source="loss += x", condition="if warm:")
    used = ConditionsUsed(steps=1, batches=3, unreached=[branch] * 9, cuda_as_cpu=True)
    assert used.scope == " (in the first 1 optimizer step, with CUDA on the CPU)"
    text = " ".join(used.sentences())
    assert "`a.py:3`, `loss += x`, in a branch of `if warm:`" in text and "lists 1 more" in text
    assert "could not find out" in " ".join(ConditionsUsed(steps=2).sentences())
    assert (ConditionsUsed().scope, ConditionsUsed().sentences()) == ("", [])


def test_no_ranks_doubt_or_difference_is_lost():
    shared, own = (Difference(kind="behaviour", file="a.py", line=line) for line in (1, 2))
    first = Summary(compared=3, differences=[shared])
    second = Summary(compared=4, differences=[shared, own], gaps=["a thread"], bound="disk")
    both = joined([first, second])
    assert (both.compared, both.differences) == (7, [shared, own])
    assert (both.gaps, both.bound) == (["a thread"], "disk")
