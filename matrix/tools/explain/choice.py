"""What `explain` runs when the command line does not say."""

from dataclasses import replace

from matrix.backends.machine import Machine
from matrix.judge.signatures import IN_PLACE
from matrix.plan.cells import Plan, PlannedCell
from matrix.results.record import version_order
from matrix.targets.case import Case, reported_variant


def as_reported(case: Case) -> Case:
    return replace(case, variants=(reported_variant(case.variants) or case.variants[0],))


def one_environment_each(plan: Plan, machine: Machine) -> Plan:
    """For each variant: where it is known to fail, then what needs no download, then the newest."""
    is_cached = {
        key: machine.download_size(environment) == 0
        for key, environment in plan.environments.items()
    }

    def merit(cell: PlannedCell) -> tuple[object, ...]:
        torch = plan.environments[cell.environment].torch or "0"
        expectations = plan.cases[cell.case].variant(cell.variant).expectations
        fails = any(
            e.covers(torch, cell.device) and IN_PLACE in " ".join(e.message) for e in expectations
        )
        return (not cell.skip, fails, is_cached[cell.environment], version_order(torch))

    best = {(cell.case, cell.variant): cell.environment for cell in sorted(plan.cells, key=merit)}
    environments = {
        key: environment for key, environment in plan.environments.items() if key in best.values()
    }
    return replace(
        plan,
        environments=environments,
        cells=tuple(
            cell for cell in plan.cells if best[cell.case, cell.variant] == cell.environment
        ),
        notes=(
            *plan.notes,
            f"Using {', '.join(environments)}. Choose another release with --torch.",
        ),
    )
