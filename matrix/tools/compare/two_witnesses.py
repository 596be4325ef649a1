"""Puts what the free runs show together with what the lock step has found."""

from matrix.engine.comparison.free_runs import FreeRun, Setup
from matrix.engine.comparison.lock_step import Watched
from matrix.engine.comparison.result import CompareResult, Difference, FreeRuns
from matrix.engine.comparison.witness import LockStep, SecondWitness, Testimony


def add_second_witness(
    found: CompareResult,
    witness: SecondWitness,
    other: tuple[Setup, FreeRun],
    watched: tuple[Watched, Watched | None],
) -> None:
    setup, run = other
    led, followed = watched
    saw_other_draws = any(
        each.kind == "random" and not each.is_unrepeatable for each in found.differences
    )
    lock_step = LockStep(led.record, followed.record if followed else None, saw_other_draws)
    records = (witness.reference_run.record, run.record)
    # The lock step cannot keep an optimizer in step with updates that are made by hand.
    is_loose = len({record.has_optimizer for record in records if record}) > 1
    changes = [each for each in found.differences if each.kind == "behaviour"]
    if (
        changes and not is_loose and not _are_other_calls(changes)
    ):  # such a change needs no second witness
        testimony = witness.check_the_lock_step(run, lock_step)
        if not testimony.was_disturbed:
            found.printed = testimony.printed
            return
    testimony = witness.testify(setup, run, lock_step)
    if testimony.was_disturbed:
        found.forget_the_lock_step()
    elif changes:
        has_consequences = not followed or not followed.summary or followed.summary.has_consequences
        has_rejoined = not has_consequences and all(each.what == "branch" for each in changes)
        _weigh_weak_changes(found, changes, testimony, has_rejoined=has_rejoined)
    if not any(each.kind == "behaviour" for each in found.differences):
        _require_evidence_of_draws(found, testimony)
        found.differences += testimony.differences
        found.doubts += testimony.doubts
        if testimony.differing > len(testimony.differences):
            found.notes.append(
                f"In all, {testimony.differing:,} tensors and numbers differ between the free runs."
            )
    found.notes += testimony.notes
    found.printed = testimony.printed
    if testimony.agrees:
        found.free_runs = FreeRuns(
            steps=testimony.steps,
            is_exact=testimony.is_exact,
            error=testimony.largest_error,
            summary=testimony.extent(),
        )


def _are_other_calls(changes: list[Difference]) -> bool:
    """Whether each is a call or a step that only one side makes. Another on such a line may be paired wrongly."""
    lines = {(each.file, each.line) for each in changes if each.what == "branch"}
    return all(each.what == "stepped" or (each.file, each.line) in lines for each in changes)


def _weigh_weak_changes(
    found: CompareResult, changes: list[Difference], testimony: Testimony, *, has_rejoined: bool
) -> None:
    """Two sides can take other ways to the same result, as behind a check of torch's version.

    `has_rejoined` says that the lock step found the results of those ways equal, up to rounding.
    """
    if not testimony.agrees or not testimony.compared:
        return
    found.differences = [each for each in found.differences if each not in changes]
    found.points = [point for point in found.points if point.kind != "behaviour"]
    where = _where(changes[0])
    if has_rejoined or (testimony.is_exact and _are_other_calls(changes)):
        found.notes.append(
            f"Only one side makes some calls{where}, which changes nothing in how they end."
        )
    else:
        found.doubts.append(
            f"The sides go other ways{where}, where the lock step cannot compare them."
        )


def _require_evidence_of_draws(found: CompareResult, testimony: Testimony) -> None:
    """The lock step takes any difference in a call that draws for a random one, though the call may do much more."""
    for difference in found.differences:
        is_evident = difference.what == "generator" or difference.is_unrepeatable
        if is_evident or testimony.other_draws & {
            f"{difference.file}:{difference.line}",
            difference.operation,
        }:
            continue
        if testimony.differences:
            difference.kind = "behaviour"
        else:
            found.doubts.append(
                f"The results differ{_where(difference)}, though no draw there was seen to differ."
            )


def _where(difference: Difference) -> str:
    return f" at {difference.file}:{difference.line}" if difference.file else ""
