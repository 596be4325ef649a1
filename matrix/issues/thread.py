"""Tells the opening post of a pasted thread from the comments, which are other people's."""

import re
from typing import NamedTuple

_NAME = r"^[#>*_ \t\[]{0,10}@?(?P<name>[\w-]{1,40})(?:\[bot\])?(?:\]\(\S{1,200}\))?[*_]{0,2}(?: \(\w+\))?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d"
_WHEN = rf"(?:on )?\[?(?:{_MONTH}|\d|an? \w+ ago|last \w+|yesterday|now\b)"
_FLAGS = re.IGNORECASE | re.MULTILINE
_OPENED = re.compile(rf"{_NAME}\s+opened (?:this issue|{_WHEN})", _FLAGS)
_POST_HEADERS = [
    re.compile(rf"{_NAME} (?:commented|replied)(?: {_WHEN}|[:*]*[ \t]*$)", _FLAGS),  # GitHub's page
    re.compile(r"^author:\t(?P<name>.*)\nassociation:", _FLAGS),  # gh issue view --comments
]
_COMMENT_HEADERS = [
    re.compile(rf"{_NAME} · (?:comment|review)\b", _FLAGS),
    re.compile(r"^(?:#{2,6} |\*\*|-{2,10} ?)(?:comments|replies)(?: \(\d+\))?[-*: \t]*$", _FLAGS),
    re.compile(r"^(?:#{2,6} |\*\*|-{2,10} ?)(?:comment|reply) (?:by |from |#?\d)", _FLAGS),
    re.compile(r"^(?:comment|reply) (?:by|from) @?[\w-]+(?::| on | \()", _FLAGS),
    re.compile(r"^Activity$", re.MULTILINE),
]
_TITLE_OR_RULE = re.compile(r"#.*|.*#\d+|[-=_* ]*|open|closed", re.IGNORECASE)
_HIDDEN = re.compile(r"<!--.*?-->", re.DOTALL)


class OpeningPost(NamedTuple):
    text: str
    """Each line is where it is in the file."""
    comments_from: int | None
    """The number of the line at which the comments begin."""

    @property
    def notes(self) -> list[str]:
        if self.comments_from is None:
            return []
        return [f"Only the opening post was read, and not the comments from line {self.comments_from} on."]


def opening_post(text: str) -> OpeningPost:
    text = _without_hidden_text(text)
    posts = sorted((header for form in _POST_HEADERS for header in form.finditer(text)), key=re.Match.start)
    if posts and _heads_the_opening_post(posts[0]):
        del posts[0]
    comments = [header for form in _COMMENT_HEADERS if (header := form.search(text))]
    end = min((header.start() for header in (*posts, *comments)), default=None)
    if end is None:
        return OpeningPost(text, None)
    return OpeningPost(text[:end], text.count("\n", 0, end) + 1)


def _heads_the_opening_post(header: re.Match[str]) -> bool:
    """GitHub also writes "commented" above the opening post."""
    before = header.string[: header.start()]
    if opened := _OPENED.search(before):
        return opened["name"] == header["name"] and "```" not in before
    return all(_TITLE_OR_RULE.fullmatch(line.strip()) for line in before.split("\n"))


def _without_hidden_text(text: str) -> str:
    """A template's instructions and examples are in HTML comments."""
    head, last_end, tail = text.rpartition("-->")  # so that no search runs on from a comment that never ends
    return _HIDDEN.sub(lambda comment: "\n" * comment[0].count("\n"), head + last_end) + tail
