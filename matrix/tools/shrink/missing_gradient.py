"""Why a failing run lacks a gradient. Any made-up tensor gives the same message, so a script must keep this too."""

import re

from pydantic import TypeAdapter

from matrix.engine.ending import Side
from matrix.lab.instrument import Instrument
from matrix.lab.lab import Lab
from matrix.observation import Observation

_INSTRUMENT = Instrument(
    "missing_gradient", variables={"TORCHDYNAMO_DISABLE": "1"}, in_children=True
)
_SLOWDOWN = 10
_MAY_BE_ABOUT = {
    "call": re.compile(r"grad|differentiated"),
    "gradient": re.compile(r"\.grad\b|NoneType"),
}
"""By what the instrument has seen: the errors that this may be the cause of."""
_Reasons = TypeAdapter(dict[str, list[str]])


def reasons_for_no_gradient(lab: Lab, side: Side, failure: Observation) -> frozenset[str]:
    """Empty, at no cost, for a failure that has nothing to do with gradients."""
    text = f"{failure.error.message}\n{failure.error.statement}" if failure.error else ""
    wanted = [what for what, pattern in _MAY_BE_ABOUT.items() if pattern.search(text)]
    if not wanted:
        return frozenset()
    target = side.target.under(timeout=_SLOWDOWN * side.target.conditions.seconds)
    seen = lab.observe(target, side.environment, side.device, [_INSTRUMENT])
    found = [_Reasons.validate_json(contents) for contents in seen.files.values()]
    return frozenset(reason for each in found for what in wanted for reason in each.get(what, []))
