"""Samples become calls, and names become a history."""

import ast

from hypothesis import given, settings
from hypothesis import strategies as st

from matrix.catalog.api import ApiData, MeasuredChange
from matrix.tools.survey.listing import list_calls
from matrix.tools.survey.names import ReleaseNames, added_between, history_of
from matrix.tools.survey.nights import NightRun, first_nights

MATRIX = {"shape": [2, 2], "dtype": "float32", "values": [1.5, -2.0, 3.0, 4.0]}
LARGE = {"shape": [20, 20], "dtype": "float32", "range": [-9.0, 9.0]}


def calls_of(name, *arguments, **keywords):
    samples = [{"arguments": arguments, "keywords": keywords}]
    operator = {"name": name, "aliases": [], "is_function": True, "is_property": False}
    generated = {"operators": [operator | {"samples": samples}], "layers": [], "optimizers": []}
    return list_calls(generated, {f"torch.{name}"})


def test_even_a_large_sample_gets_harder_ones_and_each_is_python():
    calls = calls_of("add", LARGE, LARGE, alpha=2.5)
    assert {"ordinary", "ties", "zeros", "negatives", "NaN", "empty"} <= {c.kind for c in calls}
    assert len({call.text for call in calls}) == len(calls)
    for call in calls:
        assert isinstance(ast.parse(call.text).body[-1], ast.Assign)


def test_the_order_of_ties_and_a_singular_inverse_are_not_defined():
    for name in ("sort", "linalg.inv"):
        defined = {call.kind: call.has_defined_values for call in calls_of(name, MATRIX)}
        assert (defined["ordinary"], defined["ties"]) == (True, False)


def release(functions, *, imported=(), unreadable=()):
    walk = {"names": {name: at for at, name in enumerate(functions)}, "unreadable": unreadable}
    walk["objects"] = [{"kind": "function", **each} for each in functions.values()]
    return ReleaseNames(walk | {"public": [name for name in functions if name not in imported]})


def api_of(*releases):
    by_name = {f"1.{minor}": each for minor, each in enumerate(releases, 8)}
    return ApiData({"releases": [{"name": key} for key in by_name], "names": history_of(by_name)})


def test_a_name_that_can_still_be_reached_or_cannot_be_seen_was_not_removed():
    old = release({"torch.a": {}, "torch.b": {}, "torch.board.c": {}})
    new = release({"torch.a": {}}, imported=["torch.a"], unreadable=["torch.board"])
    assert added_between(new, old) == ["torch.b"]
    assert [api_of(old, new).get(f"torch.{n}").presence.last for n in ("a", "b", "board.c")] == [
        None,
        "1.8",
        None,
    ]


def test_a_parameter_is_lacking_only_where_that_was_measured():
    described = [
        {"parameters": {}},
        {"parameters": {}, "open": True},
        {"parameters": {"p": "0"}},
        {"parameters": {}, "perhaps": []},  # a gap in an operator's text
        {"parameters": {"p": "0.0"}},
        {"parameters": {"p": "1"}},
    ]
    api = api_of(*(release({"torch.f": each}) for each in described))
    parameter = api.get("torch.f").parameters["p"]
    assert list(filter(parameter.presence.is_lacking_in, api.releases)) == ["1.8"]
    assert parameter.presence.in_words == "1.10 and later"
    assert parameter.defaults == {"1.10": "0", "1.13": "1"}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 9), max_size=4), st.sets(st.integers(0, 8), max_size=3))
def test_each_change_gets_the_first_night_that_could_be_run(beginnings, broken):
    changes = {
        MeasuredChange(f"f{at}", "a", "b", "value", "differs", "", "", "old", "new"): night
        for at, night in enumerate(beginnings)
    }

    def run(version, asked):
        outcomes = ["new" if changes[each] <= int(version) else "old" for each in asked]
        return None if int(version) in broken else NightRun(f"c{version}", outcomes)

    dates = first_nights(list(changes), [str(night) for night in range(10)], "c9", run)
    for change, began in changes.items():
        first = min(set(range(began, 10)) - broken)
        before = max(set(range(began)) - broken, default=None)
        assert dates[change]["night"] == {"version": str(first), "commit": f"c{first}"}
        assert (dates[change]["night_before"] or {}).get("version") == (
            None if before is None else str(before)
        )
