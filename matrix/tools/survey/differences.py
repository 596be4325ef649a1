"""Tells whether two environments differ on a call, and whether that is more than rounding. Pure.

What the worker saw of a call has some of these keys: `outputs` and `gradients`, which describe each
tensor under the expression that gives it; `backward`, the output that was differentiated; `error`
and its `classes`; `crash`; `warnings`; `random`; and `lost`, if the call says nothing.
"""

import difflib
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from matrix.catalog.api import How, What
from matrix.tools.survey.calls import ORDINARY, SampleCall

Seen = Mapping[str, Any]
_LARGEST_PRINTED = 12
_LACKS_A_KEYWORD = re.compile(r"TypeError: .*unexpected keyword")
_ABOUT_A_WRITE = re.compile(r"in-?place")


@dataclass(frozen=True)
class Candidate:
    """A difference that has been seen once, and is yet to be confirmed."""

    call: SampleCall
    what: What
    how: How = "differs"
    shown: str = ""
    """The expression that a script prints to show it."""
    backward: str = ""
    """The output whose backward pass the script needs."""
    element: tuple[str, str, int] | None = None
    """For numbers that differ: `outputs` or `gradients`, the expression, and the index."""

    @property
    def key(self) -> tuple[str, ...]:
        """Candidates with one key are taken for one difference."""
        return self.call.name, self.what, self.how, self.family

    @property
    def family(self) -> str:
        """Keeps apart the kinds of input whose differences seldom have one cause."""
        kind = self.call.kind
        if self.what == "warning":
            return ""
        if kind in ("layout", "overwritten", "bfloat16", "state", "byte mask"):
            return kind
        if kind in ("NaN", "infinity") and self.element:
            return "not finite"
        if self.what == "error" and kind in ("integers", "integer zeros", "bytes", "mixed types"):
            return "integers"
        return ""

    def script(self, prelude: str = "") -> str:
        lines = ["import torch", prelude, self.call.text]
        if self.backward:
            output = self.backward
            lines.append(f"weights = torch.arange(1.0, {output}.numel() + 1).view({output}.shape)")
            lines.append(f"({output} * weights).sum().backward()")
        shown = self.shown.replace(".detach()", ".detach().cpu()") if prelude else self.shown
        if shown:
            lines.append(f"print({shown})")
        return "\n".join(filter(None, lines)) + "\n"


def candidates(call: SampleCall, before: Seen, after: Seen) -> Iterator[Candidate]:
    if "lost" in before or "lost" in after or _LACKS_A_KEYWORD.match(before.get("error", "")):
        return
    found = _in_the_ending(call, before, after, "outputs") or _in_results(call, before, after)
    if found and _is_what_the_call_is_for(found, before, after):
        yield found
    has_run_twice = "outputs" in before and "outputs" in after
    begins_to_warn = "warnings" in after and "warnings" not in before
    if has_run_twice and begins_to_warn and call.kind not in ("layout", "overwritten"):
        yield Candidate(call, "warning", "warns", backward=after.get("backward", ""))


def is_more_than_rounding(candidate: Candidate, before: Seen, after: Seen) -> bool:
    """Weighs what each side has checked of a call whose numbers differ."""
    if "repeats" not in before or "repeats" not in after:
        return False
    olds, news = ([_element(candidate, run) for run in each["repeats"]] for each in (before, after))
    if None in olds + news or len(set(map(repr, olds))) + len(set(map(repr, news))) > 2:
        return False  # it is random, or comes from memory that was never set
    old, new = olds[0], news[0]
    if _is_close(old, new, 0):
        return False
    old_precise, new_precise = (_element(candidate, each["precise"]) for each in (before, after))
    if old_precise is None or new_precise is None or candidate.call.kind == "bfloat16":
        return _is_gross(old, new)
    if _is_close(old_precise, new_precise, 1e-9) or not _has_the_same_gap(
        old, new, old_precise, new_precise
    ):
        return False
    if candidate.call.kind not in (ORDINARY, "all gradients", "transposed"):
        return True  # the others lie on an edge on purpose
    # A result that a slight change of ordinary input moves, as at a singular matrix, is undefined.
    old_nudged, new_nudged = (_element(candidate, each["nudged"]) for each in (before, after))
    return _is_close(old_precise, old_nudged, 1e-6) and _is_close(new_precise, new_nudged, 1e-6)


def right_side(
    candidate: Candidate, before: Seen, after: Seen
) -> Literal["before", "after"] | None:
    """The side whose gradient is the slope, if the function has one and both agree on it."""
    if candidate.family == "not finite":
        return None
    slopes = [*(before.get("slopes") or [math.nan]), *(after.get("slopes") or [math.nan])]
    if not all(math.isfinite(each) and _is_close(each, slopes[0], 1e-5) for each in slopes):
        return None
    is_old_right = _is_close(_element(candidate, before["precise"]), slopes[0], 1e-5)
    is_new_right = _is_close(_element(candidate, after["precise"]), slopes[0], 1e-5)
    if is_old_right == is_new_right:
        return None
    return "before" if is_old_right else "after"


def is_shown_by(candidate: Candidate, before: Seen, after: Seen) -> bool:
    """Whether the runs of its script, one on each side, show it."""
    if "lost" in before or "lost" in after:
        return False
    if candidate.what in ("error", "crash"):
        return _trend(before, after) == (candidate.what, candidate.how)
    if _has_failed(before) or _has_failed(after):
        return False
    if candidate.what == "warning":
        return bool(after["warnings"]) and not before["warnings"]
    return bool(before["printed"] != after["printed"])


def outcome(what: What, run: Seen) -> str:
    """What a run of its script has given, in a line or a few."""
    if "crash" in run:
        return "hangs" if run["crash"] == "hang" else f"crashes with {run['crash']}"
    if "error" in run:
        return str(run["error"])
    if what == "warning":
        return f"Warning: {run['warnings'][0]}" if run["warnings"] else "no warning"
    return str(run["printed"]).strip() or "runs"


def _has_failed(seen: Seen) -> bool:
    return "error" in seen or "crash" in seen


def _trend(before: Seen, after: Seen) -> tuple[What, How] | None:
    if ("crash" in before) != ("crash" in after):
        return "crash", "fails" if "crash" in after else "works"
    if ("error" in before) != ("error" in after):
        return "error", "fails" if "error" in after else "works"
    if "error" in before and _is_of_another_class(before, after):
        return "error", "fails otherwise"
    return None


def _is_of_another_class(before: Seen, after: Seen) -> bool:
    """Whether one complaint now gets past an `except` that caught it."""
    old, new = (each["error"].partition(": ")[2] for each in (before, after))
    is_still_caught = before["classes"][0] in after["classes"]
    return not is_still_caught and difflib.SequenceMatcher(None, old, new).ratio() > 0.8


def _in_the_ending(call: SampleCall, before: Seen, after: Seen, part: str) -> Candidate | None:
    """Compares how the two ended on the way to their `outputs`, or to their `gradients`."""
    old, new = ({} if part in each else each for each in (before, after))
    trend = _trend(old, new)
    if trend is None:
        return None
    needs_backward = part == "gradients" or trend[0] == "crash"
    backward = before.get("backward") or after.get("backward") or ""
    return Candidate(call, *trend, backward=backward if needs_backward else "")


def _in_results(call: SampleCall, before: Seen, after: Seen) -> Candidate | None:
    if "outputs" not in before or "outputs" not in after:
        return None
    old, new = before["outputs"], after["outputs"]
    if old.keys() != new.keys():
        is_by_name = any("['" in path for path in (*old, *new))
        return Candidate(call, "shape", shown="sorted(result)" if is_by_name else "len(result)")
    for path, described in old.items():
        is_tensor = described["dtype"].startswith("torch.") and "torch." in new[path]["dtype"]
        if described["shape"] != new[path]["shape"]:
            return Candidate(call, "shape", shown=f"{path}.shape" if is_tensor else path)
        if described["dtype"] != new[path]["dtype"]:
            return Candidate(call, "dtype", shown=f"{path}.dtype" if is_tensor else f"type({path})")
    has_values = call.has_defined_values and "random" not in before and "random" not in after
    if has_values and (found := _in_numbers(call, "outputs", before, after)):
        return found
    if ("backward" in before) != ("backward" in after):
        path = (before.get("backward") or after["backward"]).removesuffix(".real")
        return Candidate(call, "gradient", shown=f"{path}.requires_grad")
    found = _in_the_ending(call, before, after, "gradients")
    if found or not has_values or before.get("backward") != after.get("backward"):
        return found
    return _in_numbers(call, "gradients", before, after)


def _in_numbers(call: SampleCall, part: str, before: Seen, after: Seen) -> Candidate | None:
    what: What = "value" if part == "outputs" else "gradient"
    backward = before.get("backward", "") if part == "gradients" else ""
    for path, old in before.get(part, {}).items():
        new = after.get(part, {}).get(path, old)
        if old["dtype"] != new["dtype"]:  # as when a gradient is None on one side
            return Candidate(call, what, shown=f"type({path})", backward=backward)
        index = _most_different(old["values"], new["values"])
        if index is not None:
            shown = _showing(path, old, new, index)
            return Candidate(call, what, "differs", shown, backward, (part, path, index))
    return None


def _showing(path: str, old: Seen, new: Seen, index: int) -> str:
    if not old["dtype"].startswith("torch."):
        return path
    # A printed tensor has four decimals.
    is_visible = not _is_close(old["values"][index], new["values"][index], 1e-3)
    if len(old["values"]) <= _LARGEST_PRINTED and is_visible:
        return f"{path}.detach()"
    position = index // 2 if "complex" in old["dtype"] else index
    return f"{path}.flatten()[{position}].item()"


def _is_what_the_call_is_for(found: Candidate, before: Seen, after: Seen) -> bool:
    """Some calls repeat another one with a twist, and what else they show, that one does too."""
    if found.call.kind == "overwritten":
        errors = before.get("error", "") + after.get("error", "")
        is_of_one_side = found.how in ("fails", "works")
        return is_of_one_side and bool(_ABOUT_A_WRITE.search(errors))
    if found.what == "crash" and found.call.kind != ORDINARY:
        return found.call.has_defined_values
    return found.call.kind != "layout" or found.what == "value"


def _most_different(old: Sequence[Any], new: Sequence[Any]) -> int | None:
    if old == new or len(old) != len(new):
        return None
    finite = [abs(each) for each in (*old, *new) if isinstance(each, float) and math.isfinite(each)]
    noise = 1e-4 * max(finite, default=0)
    indexes = [at for at in range(len(old)) if not _is_close(old[at], new[at], noise)]
    return max(indexes, key=lambda at: _gap(old[at], new[at]), default=None)


def _gap(old: Any, new: Any) -> float:
    if not isinstance(old, int | float) or not isinstance(new, int | float):
        return math.inf
    return math.inf if math.isnan(old - new) else abs(old - new)


def _is_close(old: Any, new: Any, noise: float) -> bool:
    if not isinstance(old, float) or not isinstance(new, float):
        return bool(old == new)
    are_both_nan = math.isnan(old) and math.isnan(new)
    return are_both_nan or math.isclose(old, new, rel_tol=1e-3, abs_tol=noise)


def _has_the_same_gap(old: Any, new: Any, old_precise: Any, new_precise: Any) -> bool:
    """A gap that shrinks with the type's precision is rounding, however large it is."""
    return _gap(old_precise, new_precise) >= _gap(old, new) / 10


def _is_gross(old: Any, new: Any) -> bool:
    """Without a more precise run, only a gap that no rounding gives can count."""
    if not isinstance(old, float) or not isinstance(new, float):
        return False
    return math.isfinite(old - new) and abs(old - new) > max(1, abs(old), abs(new)) / 2


def _element(candidate: Candidate, seen: Seen) -> Any:
    assert candidate.element
    part, path, index = candidate.element
    values = seen.get(part, {}).get(path, {}).get("values", [])
    return values[index] if index < len(values) else None
