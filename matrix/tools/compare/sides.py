"""The two things that are compared."""

from collections.abc import Callable
from dataclasses import replace

from matrix.engine.ending import Side, side_of
from matrix.errors import BadInput
from matrix.plan.cells import Plan, PlannedCell
from matrix.request import Selection

_WAYS = "two releases (--torch 1.13,2.0), two devices (--device cpu,cuda), or one environment and --against"
_MOST_LISTED = 6


def only_side(plan: Plan, name: str) -> Side:
    if len(plan.cells) != 1:
        raise BadInput(
            f"With --against, compare takes one environment on one device. This gives {_listed(plan)}."
        )
    return side_of(plan, plan.cells[0], name)


def two_sides(
    plan: Plan, selection: Selection, plan_of: Callable[[Selection], Plan]
) -> tuple[Side, Side]:
    """The one that was named first comes first, though a plan has its own order."""
    if len(plan.cells) != 2:
        raise BadInput(f"compare takes two sides: {_WAYS}. This gives {_listed(plan)}.")
    first, second = (side_of(plan, cell, _name(plan, cell)) for cell in plan.cells)
    named_first = _named_first(selection, plan_of)
    is_reversed = named_first == [(plan.cells[1].environment, plan.cells[1].device)]
    return (second, first) if is_reversed else (first, second)


def _named_first(
    selection: Selection, plan_of: Callable[[Selection], Plan]
) -> list[tuple[str, str]]:
    def first(given: list[str]) -> list[str]:
        return ",".join(given).replace(",", " ").split()[:1]

    if any(sign in "".join(selection.torch) for sign in "<>="):  # a range names none first
        return []
    narrowed = replace(
        selection,
        torch=first(selection.torch),
        cuda=first(selection.cuda),
        device=first(selection.device),
    )
    return [(cell.environment, cell.device) for cell in plan_of(narrowed).cells]


def _name(plan: Plan, cell: PlannedCell) -> str:
    """The least that tells it from the other."""
    releases = {environment.torch for environment in plan.environments.values()}
    if len(plan.environments) == 1:
        return (
            cell.device
            if len({each.device for each in plan.cells}) > 1
            else cell.gpu or cell.device
        )
    environment = plan.environments[cell.environment]
    if environment.torch and len(releases) == len(plan.environments) and not environment.given:
        return environment.torch
    return environment.id


def _listed(plan: Plan) -> str:
    names = [f"{cell.environment} on {cell.device}" for cell in plan.cells]
    more = [f"{len(names) - _MOST_LISTED} more"] if len(names) > _MOST_LISTED else []
    return f"{len(names)}: {', '.join([*names[:_MOST_LISTED], *more])}"
