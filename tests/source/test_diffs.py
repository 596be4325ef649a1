"""Diffs as people paste them, applied to a text."""

import difflib

import pytest
from hypothesis import given, strategies

from matrix.source.diffs import BadDiff, hunks_in

CODE = "x = f(w)\nx += 1\nloss = x.sum()\n"
FIXED = "x = f(w)\nx = x + 1\nloss = x.sum()\n"
TEXTS = strategies.lists(
    strategies.sampled_from(["a\n", "b\n", "    c\n", "d = 1\n"]), min_size=1, max_size=20
)


def patched(text, diff):
    for hunk in reversed(hunks_in(diff)):
        text = hunk.applied_to(text, "train.py")
    return text


@pytest.mark.parametrize(
    "diff",
    [
        "--- a/train.py\n+++ b/train.py\n@@ -1,3 +1,3 @@\n x = f(w)\n-x += 1\n+x = x + 1\n"
        " loss = x.sum()\n",
        "@@ -40,9 +40,2 @@ def forward(self):\n-x += 1\n+x = x + 1\n",
        "Try this:\n\n```diff\n-x += 1\n+x = x + 1\n```\n\n- and say if it helps\n",
        "@@ -1 +1 @@\n x = f(w)  \n-x += 1\n+x = x + 1\n-- \n2.39.5\n",
    ],
    ids=["from git", "with wrong counts", "in Markdown", "mailed, with stray spaces"],
)
def test_each_form_makes_the_same_edit(diff):
    assert patched(CODE, diff) == FIXED


@given(TEXTS, TEXTS)
def test_it_undoes_what_difflib_writes(old, new):
    diff = "".join(difflib.unified_diff(old, new, "a/train.py", "b/train.py"))
    assert patched("".join(old), diff) == "".join(new)


@pytest.mark.parametrize(
    ("text", "diff", "message"),
    [
        (FIXED, "@@ -2 +2 @@\n-x += 1\n+x = x + 1\n", "its lines at 'x [+]= 1' are not there"),
        (CODE * 2, "```diff\n-x += 1\n+x = x + 1\n```", "fit in several places"),
        (CODE, "--- a/train.py\n+++ /dev/null\n@@ -1 +0,0 @@\n-x = f(w)\n", "deletes a/train.py"),
    ],
)
def test_a_diff_that_cannot_be_applied_says_why(text, diff, message):
    with pytest.raises(BadDiff, match=message):
        patched(text, diff)
