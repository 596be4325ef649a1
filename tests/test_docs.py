"""The links of the manual lead somewhere, and its commands exist."""

import re
import shlex

import pytest
import typer.main
from markdown_it import MarkdownIt

from matrix.cli.commands import app
from tests.harness import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text())


def links_of(page):
    for token in tokens_of(page):
        for child in token.children or []:
            link = child.attrs.get("href") or child.attrs.get("src")
            if link and not link.startswith("https://"):
                yield link


def anchors_of(page):
    """As GitHub makes them from the headings."""
    tokens = tokens_of(page)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            words = re.sub(r"[^\w -]", "", tokens[index + 1].content)
            yield words.lower().replace(" ", "-")


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def commands_of(page):
    for token in tokens_of(page):
        if token.type == "fence":
            for line in re.findall(r"^(?:\$ )?torchmatrix (.*)", token.content, re.MULTILINE):
                own_part, _, _ = line.partition(" -- ")
                yield shlex.split(own_part, comments=True)


@each_page
def test_links_lead_somewhere(page):
    assert [link for link in links_of(page) if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    listed = {ROOT / link for link in links_of(ROOT / "README.md")}
    assert set(PAGES) - listed == {ROOT / "README.md"}


def test_the_examples_use_options_that_exist():
    program = typer.main.get_command(app)
    examples = [words for page in PAGES for words in commands_of(page)]
    assert examples
    for words in examples:
        command = program.commands[words[0]]
        if words[:2] == ["cache", "prune"]:
            command = command.commands["prune"]
        known = {name for option in command.params for name in option.opts}
        assert {word for word in words if word.startswith("-")} <= known, words
