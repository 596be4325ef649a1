"""Finds the blocks of a Markdown text, and the words that introduce each."""

import re
from dataclasses import dataclass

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
