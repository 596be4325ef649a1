"""The passes over the source, with an `is_interesting` that needs no torch."""

import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matrix.tools.shrink.reduction import drop_what_can_go
from matrix.tools.shrink.source.passes import SourceReducer


@settings(derandomize=True, max_examples=50)
@given(st.sets(st.integers(0, 63), max_size=4))
def test_dropping_leaves_just_what_is_needed_in_few_tries(needed):
    left, tries = set(range(64)), []

    def try_without(chunk):
        tries.append(chunk)
        if needed & set(chunk):
            return False
        left.difference_update(chunk)
        return True

    drop_what_can_go(range(64), try_without)
    assert left == needed
    assert len(tries) <= 1 + 12 * len(needed)


def test_a_raise_keeps_its_condition():
    lines = [
        "import os",
        "def main():",
        "    n = len(os.sep)",
        "    m = 2",
        "    if n:",
        "        raise KeyError",
        "main()",
    ]
    tree = ast.parse("\n".join(lines))

    def raises_key_error(candidate):
        try:
            exec(ast.unparse(candidate), {})
        except KeyError:
            return True
        except Exception:
            return False
        return False

    SourceReducer(tree, raises_key_error).reduce()
    assert ast.unparse(tree) == "import os\nn = len(os.sep)\nif n:\n    raise KeyError"


@pytest.mark.parametrize(
    ("source", "needed", "reduced"),
    [
        ("a()\nb()\nc()", ["b()"], "b()"),
        ("for x in y:\n    a()\n    b()", ["b()"], "b()"),
        ("if x:\n    a()\nelse:\n    b()", ["b()"], "b()"),
        ("try:\n    b()\nfinally:\n    a()", ["b()"], "b()"),
        ("with a():\n    b()", ["with a()"], "with a():\n    pass"),
        ("x = f(1, key=g(2)) + 3", ["g("], "g()"),
        ("def f():\n    return g()", ["def f", "g()"], "def f():\n    g()"),
        ("f(1, 2, a=3, b=4)", ["f(", "2", "b=4"], "f(2, b=4)"),
        ("from m import a, b, c", ["b"], "from m import b"),
        ("f({1: 2, 3: 4, **z})", ["f(", "3: 4"], "f({3: 4})"),
        ("f([1, 2, 3, 4, 5])", ["f(", "3"], "f([3])"),
        ("f([1, 2, 3, 4])", ["f(", "3"], "f([1, 2, 3, 4])"),
        ("assert f(1, 2)", ["assert f("], "assert f(1, 2)"),
    ],
)
def test_what_is_not_needed_goes(source, needed, reduced):
    tree = ast.parse(source)
    SourceReducer(tree, lambda tree: all(part in ast.unparse(tree) for part in needed)).reduce()
    assert ast.unparse(tree) == reduced


@pytest.mark.parametrize(
    ("source", "reduced"),
    [
        ("def main():\n    count(1)\nmain()", "count(1)"),
        ("def main():\n    count(1)\nmain()\nmain()", None),
        ("def main(n):\n    count(n)\nmain(1)", None),
    ],
    ids=["called once", "called twice", "with an argument"],
)
def test_only_a_function_like_main_is_inlined(source, reduced):
    def counts(tree):
        seen = []
        try:
            exec(ast.unparse(tree), {"count": seen.append})
        except Exception:
            return None
        return seen

    tree = ast.parse(source)
    expected = counts(tree)
    SourceReducer(tree, lambda candidate: counts(candidate) == expected).reduce()
    assert ast.unparse(tree) == ast.unparse(ast.parse(reduced or source))
