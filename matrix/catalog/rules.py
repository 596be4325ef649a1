"""The format of a rule: the edit that mends one change in a user's source.

docs/reference/rules.md describes each key.
"""

import ast
import re
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from matrix.files import Strict

Texts = Annotated[
    tuple[str, ...], BeforeValidator(lambda text: [text] if isinstance(text, str) else text)
]


class CallForm(NamedTuple):
    callee: str
    """A full name such as `torch.qr`, or a method such as `.qr`."""
    parameters: ast.arguments
    """The first parameter of a method is the object that it is called on."""


class Rule(Strict):
    # What it matches. A rule has one of these.
    rename: dict[str, str] = Field(default_factory=dict)
    removed: Texts = ()
    call: Texts = ()
    expression: Texts = ()
    keyword: Texts = ()
    decorator: Texts = ()

    # What the text must show.
    when: dict[str, re.Pattern[str]] = Field(default_factory=dict)
    in_class: Texts = ()
    mentions: re.Pattern[str] | None = None
    written_before: str | None = None

    # What a run must show.
    seen: str = ""
    matters: str = ""
    last_resort: bool = False

    # The edit.
    to: str = ""
    callee: str = ""
    arguments: dict[str, str] = Field(default_factory=dict)
    keywords: dict[str, str] = Field(default_factory=dict)
    drop: Texts = ()
    around: str = ""
    left: str = ""
    """Why it makes no edit. Each match is then listed with these words."""
    unless_it_ran: str = ""
    """For a rule that needs a run: the words with which a match that never ran is listed."""
    since: str | None = None
    """The first version of the entry's package on which the edited code works."""

    examples: dict[str, str] = Field(default_factory=dict)
    """Code, and what the rule makes of it. The tests run both."""

    @property
    def needs_a_run(self) -> bool:
        return bool(self.seen or self.matters or self.last_resort)

    @cached_property
    def classes(self) -> set[str]:
        return {name for text in self.in_class for name in expanded(text)}

    @cached_property
    def forms(self) -> list[CallForm]:
        forms = []
        for signature in self.call:
            callees, bracket, parameters = signature.partition("(")
            (function,) = ast.parse(f"def f{bracket}{parameters}: pass").body
            assert isinstance(function, ast.FunctionDef)
            forms += [CallForm(callee, function.args) for callee in expanded(callees)]
        return forms

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        kinds = (
            self.rename,
            self.removed,
            self.call,
            self.expression,
            self.keyword,
            self.decorator,
        )
        if sum(map(bool, kinds)) != 1:
            raise ValueError("give one of rename, removed, call, expression, keyword and decorator")
        has_an_edit = any([self.to, self.callee, self.arguments, self.keywords, self.drop])
        if bool(self.left) == (has_an_edit or bool(self.rename or self.decorator)):
            raise ValueError("give an edit, or else say in `left` why there is none")
        code = [self.seen, self.matters, self.to, *self.rename.values(), *self.arguments.values()]
        try:
            for text in (*code, *self.expression):
                ast.parse(text)
            _ = self.forms
        except SyntaxError as problem:
            raise ValueError(f"{problem.text!r} is not valid Python") from None
        return self


def expanded(name: str) -> list[str]:
    """Turns `nn.Conv{1,2}d` into two names, as a shell does."""
    choice = re.search(r"\{(.*?)\}", name)
    if not choice:
        return [name]
    start, end = name[: choice.start()], name[choice.end() :]
    return [each for part in choice[1].split(",") for each in expanded(start + part.strip() + end)]
