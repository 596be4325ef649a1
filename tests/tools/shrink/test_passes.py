"""The passes, against tests of interest that need no torch."""

import ast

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
    assert left == needed and len(tries) <= 1 + 12 * len(needed)


def test_a_raise_keeps_its_condition():
    tree = ast.parse(
        "import os\ndef main():\n    n = len(os.sep)\n    m = 2\n    if n:\n        raise KeyError\nmain()"
    )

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
