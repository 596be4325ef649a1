from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from matrix.tools.bisect.search import boundaries, next_probe

RELEASES = 47
some_releases = st.sets(st.integers(0, RELEASES - 1))


def search(truth, cached=()):
    seen = {}
    while (index := next_probe(len(truth), seen, cached)) is not None:
        assert index not in seen
        seen[index] = truth[index]
    return [(change.before, change.after) for change in boundaries(seen)], list(seen)


@given(st.integers(1, RELEASES - 1), some_releases)
def test_one_change_costs_at_most_eight_probes_whatever_is_cached(first_bad, cached):
    found, tried = search([index >= first_bad for index in range(RELEASES)], cached)
    assert found == [(first_bad - 1, first_bad)]
    assert len(tried) <= 8


@given(some_releases, some_releases, some_releases)
def test_every_change_to_a_new_outcome_is_found_as_narrowly_as_it_can_be(
    starts, untestable, cached
):
    truth = [
        None if index in untestable else sum(start <= index for start in starts)
        for index in range(RELEASES)
    ]
    testable = [index for index in range(RELEASES) if index not in untestable]
    assert search(truth, cached)[0] == [
        (a, b) for a, b in pairwise(testable) if truth[a] != truth[b]
    ]


@given(st.lists(st.sampled_from(["pass", "a", "b", None]), max_size=RELEASES))
def test_a_change_that_is_reported_is_real(truth):
    for before, after in search(truth)[0]:
        assert None is not truth[before] != truth[after] is not None
        assert set(truth[before + 1 : after]) <= {None}


def test_a_cached_release_is_preferred_to_the_exact_middle():
    assert search([index >= 10 for index in range(RELEASES)], cached={17})[1][:3] == [0, 46, 17]
