"""The lines to change to get one variant from another, read from the tests on `variant` in the script with both."""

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
    """The spaces at its start that it owes to tests on the variant."""


def variant_lines(source: str, reported: str, variant: str) -> list[VariantLine]:
    """+ is for `variant`, and - for `reported`. A line that stays, or that holds a deciding test, has a space."""
    script = _script(source)
    before, after = script.run_by(reported), script.run_by(variant)
    deciding = script.deciding_lines(reported, variant)
    # With the newer side first, a block that has moved is shown as leaving, and then as arriving.
    matcher = SequenceMatcher(a=script.code_of(after), b=script.code_of(before), autojunk=False)
    lines: list[VariantLine] = []
    for kind, new_start, new_end, old_start, old_end in matcher.get_opcodes():
        old, new = before[old_start:old_end], after[new_start:new_end]
        if kind == "equal":
            lines += [
                now
                for was, now in zip(old, new, strict=True)
                if was != now or now.number in deciding
            ]
        else:
            lines += [line._replace(sign="-") for line in old]
            lines += [line._replace(sign="+") for line in new]
    return lines


class _Script:
    def __init__(self, source: str) -> None:
        with warnings.catch_warnings(
            action="ignore"
        ):  # a script's bad escapes are not this process's to print
            self._nodes = [
                node
                for node in ast.walk(ast.parse(source))
                if isinstance(node, ast.If | ast.Compare)
            ]
        lines = io.StringIO(source, newline=None).readlines()
        self._code = dict(enumerate(lines, 1))
        for token in tokenize.generate_tokens(iter(lines).__next__):
            if token.type == tokenize.COMMENT:
                number, column = token.start
                self._code[number] = (
                    "" if token.string.startswith(_ONLY_CHECKS) else self._code[number][:column]
                )

    def run_by(self, variant: str) -> list[VariantLine]:
        """The script as it would be written for this variant alone."""
        left_out: set[int] = set()
        indents: Counter[int] = Counter()
        for node in self._nodes:
            if isinstance(node, ast.If) and (holds := _holds(node.test, variant)) is not None:
                taken = node.body if holds else node.orelse
                left_out |= _lines([node]) - _lines(taken)
                if taken and self._code[taken[0].lineno][: taken[0].col_offset].isspace():
                    indents.update(
                        dict.fromkeys(_lines(taken), taken[0].col_offset - node.col_offset)
                    )
        numbers = [
            number for number, code in self._code.items() if code.strip() and number not in left_out
        ]
        return [VariantLine(number, indent=indents[number]) for number in numbers]

    def code_of(self, lines: list[VariantLine]) -> list[str]:
        return [self._code[line.number][line.indent :].rstrip() for line in lines]

    def deciding_lines(self, first: str, second: str) -> set[int]:
        tests = [node for node in self._nodes if isinstance(node, ast.Compare)]
        return {
            number
            for test in tests
            if _holds(test, first) != _holds(test, second)
            for number in _lines([test])
        }


@lru_cache(maxsize=1)
def _script(source: str) -> _Script:
    try:
        return _Script(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError, tokenize.TokenError):
        return _Script("")


def _lines(nodes: Sequence[ast.stmt | ast.expr]) -> set[int]:
    return (
        set(range(nodes[0].lineno, (nodes[-1].end_lineno or nodes[-1].lineno) + 1))
        if nodes
        else set()
    )


def _holds(test: ast.expr, variant: str) -> bool | None:
    """None unless it is a plain test such as `args.variant == "fix"` or `variant in ("a", "b")`."""
    match test:
        case ast.Compare(ast.Name("variant") | ast.Attribute(attr="variant"), [operator], [other]):
            names = other.elts if isinstance(other, ast.Tuple | ast.List | ast.Set) else [other]
            values = [name.value for name in names if isinstance(name, ast.Constant)]
            expected = (ast.Eq, ast.NotEq) if names == [other] else (ast.In, ast.NotIn)
            if len(values) == len(names) and isinstance(operator, expected):
                return (variant in values) == isinstance(operator, ast.Eq | ast.In)
    return None
