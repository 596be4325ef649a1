"""Finds the structure of a report: its opening post, its blocks, and the words before each."""

import re
from dataclasses import dataclass
from typing import NamedTuple

_STARTS_CODE = re.compile(r"\s*(?:>>> ?\w|In \[\d+\]: |import \w[\w., ]*$|from [\w.]+ import )")
_ENDS_LOOSE_CODE = re.compile(r"#{2,6} |\s*```")
_LANGUAGE = re.compile(r"[\w+#.-]*(?: +[\w-]+=\S+)*|\{.*\}")

# The headers that GitHub and its tools put above a post.
_NAME = (
    r"^[#>*_ \t\[]{0,10}@?(?P<name>[\w-]{1,40})(?:\[bot\])?"
    r"(?:\]\(\S{1,200}\))?[*_]{0,2}(?: \(\w+\))?"
)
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
_FENCED = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_INLINE = re.compile(r"`([^`]+)`")
_HIDDEN = re.compile(r"<!--.*?-->", re.DOTALL)


@dataclass(frozen=True)
class Block:
    start: int
    """The number of its first line in the file."""
    lines: list[str]
    language: str = ""
    heading: str = ""
    lead_in: str = ""
    """The paragraph just above it."""


class OpeningPost(NamedTuple):
    text: str
    """Each line keeps the number that it has in the file."""
    comments_from: int | None
    """The number of the line at which the comments begin."""

    @property
    def notes(self) -> list[str]:
        if self.comments_from is None:
            return []
        return [
            "Only the opening post was read, "
            f"and not the comments from line {self.comments_from} on."
        ]


def opening_post(text: str) -> OpeningPost:
    """Cuts off the comments, which may be about other code and other machines."""
    text = _without_hidden_text(text)
    posts = [header for form in _POST_HEADERS for header in form.finditer(text)]
    posts.sort(key=re.Match.start)
    if posts and _heads_the_opening_post(posts[0]):
        del posts[0]
    comments = [header for form in _COMMENT_HEADERS if (header := form.search(text))]
    end = min((header.start() for header in (*posts, *comments)), default=None)
    if end is None:
        return OpeningPost(text, None)
    return OpeningPost(text[:end], text.count("\n", 0, end) + 1)


def marked_blocks(text: str) -> list[Block]:
    """Returns the fenced and indented blocks, including those in a list or a quotation."""
    from markdown_it import MarkdownIt  # It is slow to import.

    # With HTML on, a fence right below <details> would be part of that tag.
    # Inline markup is of no use here.
    parser = MarkdownIt("commonmark", {"html": False}).disable("inline")
    blocks = []
    heading = lead_in = previous_type = ""
    for token in parser.parse(text):
        if token.type == "inline" and previous_type == "heading_open":
            heading, lead_in = token.content, ""
        elif token.type == "inline":
            lead_in = token.content
        elif token.type in ("fence", "code_block") and token.map:
            start = token.map[0] + (2 if token.type == "fence" else 1)
            lines = _up_to_a_stray_fence(token.content.split("\n"))
            label = token.info.strip()
            if _LANGUAGE.fullmatch(label):
                language = re.split(r"\W", label.strip("{.").lower())[0]
                blocks.append(Block(start, lines, language, heading, lead_in))
            else:  # The code begins on the fence's own line.
                blocks.append(Block(start - 1, [label, *lines], "", heading, lead_in))
            lead_in = ""
        previous_type = token.type
    return blocks


def inline_blocks(text: str) -> list[Block]:
    """Returns what stands between single backticks, outside the fences."""
    unfenced = _FENCED.sub(lambda block: "\n" * block[0].count("\n"), text)
    blocks = []
    for span in _INLINE.finditer(unfenced):
        before = unfenced[: span.start()]
        lead_in = before.rstrip().rpartition("\n\n")[2]
        blocks.append(Block(before.count("\n") + 1, span[1].split("\n"), lead_in=lead_in))
    return blocks


def loose_block(text: str) -> Block | None:
    """Returns code that was pasted with no fence.

    It runs from the first import or prompt outside a fence up to the next heading.
    """
    lines = text.split("\n")
    is_fenced = False
    for index, line in enumerate(lines):
        if line.lstrip().startswith(("```", "~~~")):
            is_fenced = not is_fenced
        if not is_fenced and _STARTS_CODE.match(line):
            ends = (end for end in range(index, len(lines)) if _ENDS_LOOSE_CODE.match(lines[end]))
            return Block(index + 1, lines[index : next(ends, None)])
    return None


def _up_to_a_stray_fence(lines: list[str]) -> list[str]:
    """Ends a block at a closing fence that follows code on its line, which Markdown misses."""
    for index, line in enumerate(lines):
        if line.rstrip().endswith("```"):
            return [*lines[:index], line.rstrip().rstrip("`")]
    return lines


def _heads_the_opening_post(header: re.Match[str]) -> bool:
    """Whether the header is the opening post's, above which GitHub also writes "commented"."""
    before = header.string[: header.start()]
    if opened := _OPENED.search(before):
        return opened["name"] == header["name"] and "```" not in before
    return all(_TITLE_OR_RULE.fullmatch(line.strip()) for line in before.split("\n"))


def _without_hidden_text(text: str) -> str:
    """Blanks out HTML comments, which hold a template's instructions and examples."""
    # Searching only up to the last end keeps a comment that never ends from slowing the search.
    head, last_end, tail = text.rpartition("-->")
    return _HIDDEN.sub(lambda comment: "\n" * comment[0].count("\n"), head + last_end) + tail
