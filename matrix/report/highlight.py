"""A script as lines of highlighted HTML."""

from itertools import groupby

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import Token

_CLASSES = {
    Token.Comment: "c",
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.String: "s",
    Token.Number: "n",
    Token.Name.Function: "f",
    Token.Name.Class: "f",
}


def highlighted_lines(source: str) -> list[Markup]:
    """Pygments' own formatter wraps every name and bracket, which makes a page three times the size."""
    lines = [""]
    tokens = PythonLexer(stripnl=False).get_tokens(source)
    classed = ((_CLASSES.get(kind) or _CLASSES.get(kind.parent or kind), text) for kind, text in tokens)
    for name, run in groupby(classed, lambda pair: pair[0]):
        for index, part in enumerate("".join(text for _, text in run).split("\n")):
            lines += [""] * (index > 0)
            lines[-1] += f'<i class="{name}">{escape(part)}</i>' if name and part else str(escape(part))
    return [Markup(line) for line in lines[:-1]] if source else []
