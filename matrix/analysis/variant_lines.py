"""Finds the lines that differ between two variants of a script.

One script holds all its variants, and chooses between them with tests on `variant`.
"""

import ast
import io
import tokenize
import warnings
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal, NamedTuple

Sign = Literal["+", "-", " "]
_ONLY_CHECKS = "# for the check"


class VariantLine(NamedTuple):
    number: int
    sign: Sign = " "
    indent: int = 0
    """How many of its leading spaces come from enclosing tests on the variant."""


def variant_lines(source: str, reported: str, variant: str) -> list[VariantLine]:
    """Returns a diff from `reported` to `variant`, with the signs of a unified diff.

    An unchanged line is included only if it moved, or holds a test that tells the two apart.
    """
    script = _script(source)
    before, after = script.run_by(reported), script.run_by(variant)
    deciding = script.deciding_lines(reported, variant)
    # With the new side first, a block that has moved is shown as leaving, and then as arriving.
    matcher = SequenceMatcher(a=script.code_of(after), b=script.code_of(before), autojunk=False)
    lines: list[VariantLine] = []
    for kind, new_start, new_end, old_start, old_end in matcher.get_opcodes():
        old, new = before[old_start:old_end], after[new_start:new_end]
        if kind == "equal":
            for was, now in zip(old, new, strict=True):
                if was != now or now.number in deciding:
                    lines.append(now)
        else:
            lines += [line._replace(sign="-") for line in old]
            lines += [line._replace(sign="+") for line in new]
    return lines


class _VariantScript:
    def __init__(self, source: str) -> None:
        # The script's invalid escapes must not print warnings in this process.
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
        self._nodes = [node for node in ast.walk(tree) if isinstance(node, ast.If | ast.Compare)]
        lines = io.StringIO(source, newline=None).readlines()
        self._code = dict(enumerate(lines, 1))
        for token in tokenize.generate_tokens(iter(lines).__next__):
            if token.type == tokenize.COMMENT:
                number, column = token.start
                if token.string.startswith(_ONLY_CHECKS):
                    self._code[number] = ""
                else:
                    self._code[number] = self._code[number][:column]

    def run_by(self, variant: str) -> list[VariantLine]:
        """The script as it would be written for this variant alone."""
        left_out: set[int] = set()
        indents: Counter[int] = Counter()
        for node in self._nodes:
            if not isinstance(node, ast.If):
                continue
            holds = _holds(node.test, variant)
            if holds is None:
                continue
            taken = node.body if holds else node.orelse
            left_out |= _lines([node]) - _lines(taken)
            if taken and self._starts_its_line(taken[0]):
                for number in _lines(taken):
                    indents[number] += taken[0].col_offset - node.col_offset
        return [
            VariantLine(number, indent=indents[number])
            for number, code in self._code.items()
            if code.strip() and number not in left_out
        ]

    def code_of(self, lines: list[VariantLine]) -> list[str]:
        return [self._code[line.number][line.indent :].rstrip() for line in lines]

    def deciding_lines(self, first: str, second: str) -> set[int]:
        """Returns the lines of the tests that tell two variants apart."""
        numbers: set[int] = set()
        for node in self._nodes:
            if isinstance(node, ast.Compare) and _holds(node, first) != _holds(node, second):
                numbers |= _lines([node])
        return numbers

    def _starts_its_line(self, node: ast.stmt) -> bool:
        return self._code[node.lineno][: node.col_offset].isspace()


@lru_cache(maxsize=1)
def _script(source: str) -> _VariantScript:
    try:
        return _VariantScript(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError, tokenize.TokenError):
        return _VariantScript("")


def _lines(nodes: Sequence[ast.stmt | ast.expr]) -> set[int]:
    if not nodes:
        return set()
    last = nodes[-1].end_lineno or nodes[-1].lineno
    return set(range(nodes[0].lineno, last + 1))


def _holds(test: ast.expr, variant: str) -> bool | None:
    """Evaluates a test such as `args.variant == "fix"` or `variant in ("a", "b")`.

    Returns None for any other kind of test.
    """
    match test:
        case ast.Compare(ast.Name("variant") | ast.Attribute(attr="variant"), [operator], [other]):
            names = other.elts if isinstance(other, ast.Tuple | ast.List | ast.Set) else [other]
            values = [name.value for name in names if isinstance(name, ast.Constant)]
            expected = (ast.Eq, ast.NotEq) if names == [other] else (ast.In, ast.NotIn)
            if len(values) == len(names) and isinstance(operator, expected):
                return (variant in values) == isinstance(operator, ast.Eq | ast.In)
    return None
