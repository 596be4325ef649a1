"""Turns an issue's text into a script whose lines keep their numbers, and edits it in place."""

import difflib
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from matrix.errors import BadInput
from matrix.issues.code import NotRunnable, Snippet, snippet_in, syntax_error
from matrix.issues.markdown import Block, inline_blocks, loose_block, marked_blocks, opening_post
from matrix.issues.repro import USUAL_IMPORTS, Repro, choose_repro
from matrix.issues.tracebacks import ReportedError, is_a_log, quoted_lines, reported_errors

_MOST_CHARACTERS = 1_000_000
_MOST_BLOCKS = 200
_MOST_LISTED = 5
_LONGEST_ERROR_SHOWN = 160


class NoCode(BadInput):
    """A report has nothing to run. `triage` can still answer from its error."""


@dataclass(frozen=True)
class Issue:
    text: str
    """The whole text, from which `read_report` takes the environment."""
    code: str
    added_imports: str
    """The one line of the code that is not in the text. It may be empty."""
    error: ReportedError | None
    understood: tuple[str, ...]
    """Sentences for the user: which code was taken, what was left out, and the error."""
    doubt: str = ""
    """Why its code cannot show the error, as the end of a sentence that begins "its code"."""


def is_issue(path: Path, text: str) -> bool:
    """Tells an issue by its name or, unless it is named as Python, by its contents."""
    name = path.name.lower().removesuffix(".txt")
    if name.endswith((".md", ".markdown")):
        return True
    if name.endswith((".py", ".ipynb")):
        is_marked = bool(re.search(r"(?m)^Traceback \(most recent|\A\w+Error: ", text))
        return is_marked and name.endswith(".py") and bool(syntax_error(text))
    if re.fullmatch(r"\s*\w+Error: .*\s*", text):  # "KeyError: 'a'" is valid Python
        return True
    has_blocks = re.search(r"(?m)^(?:```|>>> )", text)
    return bool((has_blocks or is_a_log(text[:_MOST_CHARACTERS])) and syntax_error(text))


def issue_without_code(path: Path, text: str) -> Issue:
    """For a report whose error is to be looked for in other code, such as a project's."""
    _require_a_size(path, text)
    errors = reported_errors(opening_post(text).text, ())
    understood = (f"What is run was taken from {path.name}.", *_about_errors(errors))
    return Issue(text, "", "", errors[0] if errors else None, understood)


def read_issue(path: Path, text: str) -> Issue:
    _require_a_size(path, text)
    post = opening_post(text)
    snippets, problems = _snippets(path, post.text)
    if not snippets:
        sentences = [
            f"{path} has no Python code to run.",
            *problems[:_MOST_LISTED],
            *post.notes,
            "Put the repro between lines of ```python and ```. "
            "To use only its environment, give it to --like. `triage` can answer from an error.",
        ]
        raise NoCode(" ".join(sentences))
    repro, left_out = choose_repro(snippets, quoted_lines(post.text))
    problems += [f"Left out {_lines([snippet])}: {reason}." for snippet, reason in left_out]
    lines = {number: line for snippet in repro.snippets for number, line in snippet.lines.items()}
    imports = "; ".join(_missing_imports(repro))
    code_lines = {number for each in snippets for number, line in each.lines.items() if line}
    errors = reported_errors(post.text, code_lines)

    understood = [
        f"{path.name} is read as an issue. Its code is {_lines(repro.snippets)}.",
        *post.notes,
        *problems[:_MOST_LISTED],
    ]
    if len(problems) > _MOST_LISTED:
        understood.append(f"{len(problems) - _MOST_LISTED} more blocks are left out.")
    if imports:
        understood.append(f"Added the imports that it lacks: {imports}.")
    understood += _doubts(repro)
    understood += _about_errors(errors)
    error = errors[0] if errors else None
    script = _script(lines, imports)
    return Issue(text, script, imports, error, tuple(understood), _why_no_repro(repro))


def with_edited_code(path: Path, text: str, code: str) -> str:
    """Returns the issue's text with its code replaced by `code`.

    Only lines of code change. A new line gets the margin or the prompt of the one it replaces.
    """
    issue = read_issue(path, text)
    lines = text.split("\n")
    old = _own_lines(issue.code, issue)
    new = list(_own_lines(code, issue).values())
    places = list(old)
    changes = difflib.SequenceMatcher(None, list(old.values()), new, autojunk=False).get_opcodes()
    for action, start, stop, new_start, new_stop in reversed(changes):
        if action == "equal":
            continue
        # What is only added goes below the line before it, which keeps it in that line's block.
        follows = action == "insert" and start > 0
        neighbour = places[start - 1] if follows else places[start]
        margin = lines[neighbour].rstrip().removesuffix(old[neighbour])
        for place in reversed(places[start:stop]):
            del lines[place]
        place = neighbour + 1 if follows else neighbour
        lines[place:place] = [margin + line for line in new[new_start:new_stop]]

    edited = "\n".join(lines)
    read_again = read_issue(path, edited)
    if list(_own_lines(read_again.code, read_again).values()) != new:
        raise BadInput(
            f"The edit does not fit into the blocks of {path}. "
            "Save its code as a script, and use that."
        )
    return edited


def _require_a_size(path: Path, text: str) -> None:
    if len(text) > _MOST_CHARACTERS:
        raise BadInput(
            f"{path} has more than {_MOST_CHARACTERS:,} characters, the limit for an issue. "
            "Cut its logs."
        )


def _snippets(path: Path, post: str) -> tuple[list[Snippet], list[str]]:
    """Returns the snippets, and a sentence on each block that seems to be code and cannot run."""
    if not syntax_error(post):  # The whole text is a script, under another name.
        return _read_blocks([Block(1, post.split("\n"), "python")])
    blocks = marked_blocks(post)
    if len(blocks) > _MOST_BLOCKS:
        raise BadInput(
            f"{path} has {len(blocks)} blocks, and the limit for an issue is {_MOST_BLOCKS}. "
            "Cut it down."
        )
    snippets, problems = _read_blocks(blocks)
    inline = [] if snippets else _inline_snippets(post)
    if inline:
        return inline, problems
    loose = loose_block(post)
    if loose is None or any(snippet.imports_torch for snippet in snippets):
        return snippets, problems
    # To Markdown, the indented parts of code with no fence are blocks of their own.
    unfenced, unfenced_problems = _read_blocks([loose], may_end_in_prose=True)
    taken = {number for snippet in unfenced for number in snippet.lines}
    if unfenced_problems:
        taken = set(range(loose.start, loose.start + len(loose.lines)))
    snippets, problems = _read_blocks([block for block in blocks if block.start not in taken])
    in_order = sorted([*snippets, *unfenced], key=lambda snippet: min(snippet.lines))
    return in_order, [*unfenced_problems, *problems]


def _inline_snippets(post: str) -> list[Snippet]:
    """One line such as `x.view(-1)` only mentions a call, unless it could stand alone."""
    snippets, _ = _read_blocks(inline_blocks(post)[:_MOST_BLOCKS])

    def is_meant_to_run(snippet: Snippet) -> bool:
        stands_alone = snippet.needs <= USUAL_IMPORTS.keys() and snippet.code.count("(") > 1
        return len(snippet.lines) > 1 or stands_alone

    return list(filter(is_meant_to_run, snippets))


def _read_blocks(
    blocks: list[Block], *, may_end_in_prose: bool = False
) -> tuple[list[Snippet], list[str]]:
    snippets = []
    problems = []
    for block in blocks:
        try:
            if snippet := snippet_in(block, may_end_in_prose=may_end_in_prose):
                snippets.append(snippet)
        except NotRunnable as problem:
            problems.append(f"Left out the block at line {block.start}: {problem}.")
    return snippets, problems


def _missing_imports(repro: Repro) -> list[str]:
    defined: set[str] = set()
    missing: set[str] = set()
    for snippet in repro.snippets:
        missing |= snippet.needs - defined
        defined |= snippet.defines
    return [statement for name, statement in USUAL_IMPORTS.items() if name in missing]


def _script(lines: dict[int, str], imports: str) -> str:
    """Joins the lines. The imports go where no other line has to move, if they can."""
    script = [lines.get(number, "") for number in range(1, max(lines) + 1)]
    futures = [number for number, line in lines.items() if line.startswith("from __future__")]
    if futures and syntax_error("\n".join(script)):
        # Python takes these only at the top, and one of them is in a later block.
        script = ["" if line.startswith("from __future__") else line for line in script]
        futures = []
    first = min(lines) - 1
    if imports and futures:
        last = futures[-1] - 1
        statement = script[last].partition("#")[0].rstrip()
        script[last] = f"{statement}; {imports}"
    elif imports and first > 0:
        script[first - 1] = imports
    elif imports and not syntax_error(f"{imports}; {script[0]}"):
        script[0] = f"{imports}; {script[0]}"
    elif imports:
        script.insert(0, imports)
    return "\n".join(script) + "\n"


def _doubts(repro: Repro) -> list[str]:
    doubts = []
    if undefined := sorted(repro.undefined)[:_MOST_LISTED]:
        doubts.append(f"The code seems to be an excerpt: nothing defines {', '.join(undefined)}.")
    if repro.only_defines:
        doubts.append("The code only defines things and calls none of them, so a pass says little.")
    return doubts


def _why_no_repro(repro: Repro) -> str:
    at_once = {name for snippet in repro.snippets for name in snippet.needs_at_once}
    if undefined := sorted(repro.undefined & at_once)[:_MOST_LISTED]:
        return f"is a fragment, in which nothing defines {', '.join(undefined)}"
    if repro.is_an_aside:
        return "reads as a workaround"
    return "only defines things" if repro.only_defines else ""


def _about_errors(errors: list[ReportedError]) -> list[str]:
    if not errors:
        return ["No traceback or error message was found in it."]
    first, *others = errors
    shown = textwrap.shorten(str(first), _LONGEST_ERROR_SHOWN)
    sentences = [f"It reports, at line {first.line}: {shown}"]
    if others:
        listed = ", ".join(f"{error.type} at line {error.line}" for error in others[:_MOST_LISTED])
        sentences.append(f"It shows other errors too, which were not taken: {listed}.")
    return sentences


def _lines(snippets: list[Snippet]) -> str:
    spans = ", ".join(snippet.span for snippet in snippets)
    return f"line {spans}" if spans.isdigit() else f"lines {spans}"


def _own_lines(code: str, issue: Issue) -> dict[int, str]:
    """Returns the lines of the code that come from the text, keyed by their index."""
    lines = (line.rstrip() for line in code.split("\n"))
    return {index: line for index, line in enumerate(lines) if line and line != issue.added_imports}
