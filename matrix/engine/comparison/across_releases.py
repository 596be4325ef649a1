"""What is particular to comparing two versions of the code, each on its own release.

Other kernels round each operation differently, and a deep model can magnify that beyond any fixed
tolerance. And the runs share more than generators, which the answer has to say.
"""

import statistics
from collections.abc import Callable

from matrix.engine.comparison.free_runs import SIGNS, ControlNoise, FreeRun
from matrix.engine.comparison.result import CompareResult, Difference, Summary
from matrix.engine.comparison.weighing import CLEAR, MARGIN

_GRADIENTS = "gradient values"
_LARGEST_ROUNDING = 0.05
"""Where rounding alone moves a gradient by more than this share, a real change could hide."""


def discount_rounding(
    found: CompareResult,
    errors: dict[str, float],
    run_a_control: Callable[[ControlNoise], Summary | None],
) -> None:
    """Withdraws the gradients' differences if noise of the size of rounding moves them as far."""
    if not any(each.what == _GRADIENTS for each in found.differences):
        return
    moved: dict[str, float] = {}
    excess = 0.0
    for sign in SIGNS:
        control = run_a_control(ControlNoise(sign, least=0.0, pause=False, quiet_steps=0))
        for name, error in control.gradient_errors.items() if control else ():
            moved[name] = max(error, moved.get(name, 0.0))
        if not moved:
            continue
        # A kink that one run crosses by chance may lie in another layer in the control.
        usual = statistics.median(moved.values())
        excess = max(error / max(moved.get(name, 0.0), usual) for name, error in errors.items())
        if excess <= MARGIN:
            break
    if not moved or excess > MARGIN * CLEAR:
        return

    found.differences = [each for each in found.differences if each.what != _GRADIENTS]
    if not found.changes_of_behaviour:
        for point in found.points:
            point.kind = "rounding"
    usual_error = statistics.median(errors.values())
    if excess > MARGIN or usual_error > _LARGEST_ROUNDING:
        found.doubts.append(
            f"The gradients differ by about {usual_error:.2g} of their size, and this model "
            "magnifies rounding too much to tell that from a real change."
        )
    else:
        found.notes.append(
            f"This model magnifies rounding: some gradients differ by about {usual_error:.2g} of "
            "their size, as they do between two runs of the reference with noise of that kind."
        )


def account_for_sharing(found: CompareResult, reference: FreeRun, other: FreeRun) -> None:
    """Says what the other side was given, and doubts what that may have hidden."""
    if reference.record is None or other.record is None:
        return
    found.losses = (reference.record.losses, other.record.losses)
    copied = other.places_of_draws("copied")
    if copied or other.places_of_draws("differed") is not None:
        summary = f"The releases draw other random numbers, so both had those of {found.reference}."
        if copied:
            summary += (
                f" It also took from there, and so did not compare: {', '.join(sorted(copied))}."
            )
        found.notes.append(summary)
        found.differences.append(Difference(kind="random", what="generator"))
    if other.places_of_draws("numpy"):
        loader = Difference(kind="random", what="values", operation="DataLoader", drawn="numpy")
        found.differences.append(loader)
    if (places := other.places_of_draws("arguments")) is not None:
        where = f" at {min(places)}" if places else ""
        found.doubts.append(f"The sides ask for random numbers in other ways{where}.")
    if reference.places_of_draws("full") is not None:
        found.forget_the_lock_step()
        found.doubts.append("Its random numbers and data did not fit into --max-disk.")
    if reference.record.steps != other.record.steps and not found.compared:
        found.doubts.append("The sides do not make as many steps.")
    if not found.compared:
        _require_a_result(found, reference, other)


def _require_a_result(found: CompareResult, reference: FreeRun, other: FreeRun) -> None:
    """Code that trains nothing is judged by what it prints and writes."""
    assert reference.record and other.record
    printed = [bool(run.seen.stdout.strip()) for run in (reference, other)]
    if printed[0] != printed[1]:
        found.doubts.append("Only one side prints anything.")
    elif not printed[0] and not reference.record.files:
        found.doubts.append("It trains, prints and writes nothing, so there is nothing to compare.")
