"""The structure of a report's text: its opening post, its blocks, and the words before each block."""

import re
from dataclasses import dataclass
from typing import NamedTuple

_STARTS_CODE = re.compile(r"\s*(?:>>> ?\w|In \[\d+\]: |import \w[\w., ]*$|from [\w.]+ import )")
_ENDS_LOOSE_CODE = re.compile(r"#{2,6} |\s*```")
_LANGUAGE = re.compile(r"[\w+#.-]*(?: +[\w-]+=\S+)*|\{.*\}")


@dataclass(frozen=True)
class Block:
    start: int
    """The number of its first line in the file."""
    lines: list[str]
    language: str = ""
    heading: str = ""
    lead_in: str = ""
    """The paragraph just above it."""


def marked_blocks(text: str) -> list[Block]:
    """Those that are fenced or indented, also in a list or a quotation."""
    from markdown_it import MarkdownIt  # slow to import

    # With HTML on, a fence right below <details> would be part of that tag. Inline markup is of no use here.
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
            else:  # the code begins on the fence's own line
                blocks.append(Block(start - 1, [label, *lines], "", heading, lead_in))
            lead_in = ""
        previous_type = token.type
    return blocks


def loose_block(text: str) -> Block | None:
    """Code that was pasted with no fence: from the first import or prompt outside of one, up to the next heading."""
    lines = text.split("\n")
    is_fenced = False
    for index, line in enumerate(lines):
        is_fenced ^= line.lstrip().startswith(("```", "~~~"))
        if not is_fenced and _STARTS_CODE.match(line):
            ends = (end for end in range(index, len(lines)) if _ENDS_LOOSE_CODE.match(lines[end]))
            return Block(index + 1, lines[index : next(ends, None)])
    return None


def _up_to_a_stray_fence(lines: list[str]) -> list[str]:
    """Markdown does not see a closing fence at the end of a line of code, though its author meant one."""
    for index, line in enumerate(lines):
        if line.rstrip().endswith("```"):
            return [*lines[:index], line.rstrip().rstrip("`")]
    return lines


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
        return [
            f"Only the opening post was read, and not the comments from line {self.comments_from} on."
        ]


def opening_post(text: str) -> OpeningPost:
    text = _without_hidden_text(text)
    posts = sorted(
        (header for form in _POST_HEADERS for header in form.finditer(text)), key=re.Match.start
    )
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
    head, last_end, tail = text.rpartition(
        "-->"
    )  # so that no search runs on from a comment that never ends
    return _HIDDEN.sub(lambda comment: "\n" * comment[0].count("\n"), head + last_end) + tail
