"""Tells whether the rules' conditions hold for the values that the code has at their places.

`source/rules/probing.py` has put the calls of the probe into the code.
"""

from __future__ import annotations

import builtins
import sys
import warnings
from collections import Counter
from typing import Any, Callable

import torch

from ..intercept.wrapping import PAUSE
from . import InstrumentOutput

_MOST_VISITS = 200
"""After these, a place is looked at only now and then, since it may be in a tight loop."""
_VISITS_BETWEEN_LOOKS = 50


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    vars(builtins)["_torchmatrix_probe"] = _Probes(options["sites"], output).probe


class _Probes:
    def __init__(self, sites: dict[str, Any], output: InstrumentOutput) -> None:
        self._sites = {int(number): site for number, site in sites.items()}
        self._output = output
        self._values: dict[tuple[int, int], list[Any]] = {}
        """By site and frame, the values that have come so far."""
        self._visits: Counter[int] = Counter()
        self._facts: set[tuple[int, str]] = set()
        self._compiled: dict[str, Any] = {}

    def probe(self, number: int, index: int, value: Any) -> Any:
        key = (number, id(sys._getframe(1)))
        values = self._values[key] = [*self._values.get(key, [])[:index], value]
        if len(values) == len(self._sites[number]["values"]):
            del self._values[key]
            self._visits[number] += 1
            visits = self._visits[number]
            if visits <= _MOST_VISITS or visits % _VISITS_BETWEEN_LOOKS == 0:
                self._note(number, self._judge(self._sites[number], values))
        return value

    def _judge(self, site: dict[str, Any], values: list[Any]) -> str:
        variables: dict[str, Any] = dict(_VOCABULARY, numpy=sys.modules.get("numpy"))
        self._evaluate(site["helpers"], variables, "exec")
        for name, default in site["defaults"].items():
            variables[name] = self._evaluate(default, variables)
        for name, value in zip(site["values"], values):
            if name.startswith("*"):
                variables[name.lstrip("*")] += value if name.startswith("**") else [value]
            else:
                variables[name] = value
        if not self._holds(site["seen"], variables):
            return "other"
        return "matters" if self._holds(site["matters"], variables) else "seen"

    def _holds(self, condition: str, variables: dict[str, Any]) -> bool:
        """A condition that raises was asked about a value of a kind that it is not for."""
        try:
            with PAUSE.held():
                return bool(self._evaluate(condition, variables))
        except Exception:
            return False

    def _evaluate(self, code: str, variables: dict[str, Any], mode: str = "eval") -> Any:
        if code not in self._compiled:
            self._compiled[code] = compile(code, "<rule>", mode)
        return eval(self._compiled[code], variables)

    def _note(self, number: int, fact: str) -> None:
        """Write at once, since the next call may end the process."""
        if (number, fact) not in self._facts:
            self._facts.add((number, fact))
            self._output.write_json_of_this_process("probes", sorted(self._facts))


def _is_a(value: Any, *names: str) -> bool:
    """Goes by the names of its classes, so that nothing has to be imported."""
    return any(each.__name__ in names for each in type(value).__mro__)


def _is_integer_tensor(value: Any) -> bool:
    types = (torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64)
    return isinstance(value, torch.Tensor) and value.dtype in types


def _fails(attempt: Callable[[], object]) -> bool:
    """Whether it raises. NumPy warns for a long time before it does, and that counts too."""
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("error", ".*(ragged|ndim > 0)")
            attempt()
    except Exception:
        return True
    return False


_VOCABULARY = {
    "sys": sys,
    "torch": torch,
    "is_tensor": torch.is_tensor,
    "is_integer_tensor": _is_integer_tensor,
    "is_a": _is_a,
    "fails": _fails,
}
