"""Reads from a shell's source, or from a makefile, whether it may handle a command's failure.

What cannot be told counts as handled, since a guess must not make a cell fail.
"""

from __future__ import annotations

import re
import shlex
from typing import Iterator, NamedTuple

_OPENS_A_CONDITION = ("if", "elif", "while", "until")
_CLOSES_A_CONDITION = ("then", "do")
_KEYWORDS = (*_OPENS_A_CONDITION, *_CLOSES_A_CONDITION, "else", "!", "time", "exec", "env", "nohup")
_CLOSES_A_BLOCK = ("}", "fi", "done", "esac")
_OPERATOR = re.compile(r"\|\||&&|\|&|&>>?|\d*[<>]+&?|[|&;()\n]")
_IS_EXPANDED = re.compile(r"[$`*?~]")
_LAUNCHERS = ("nice", "ionice", "taskset", "numactl", "stdbuf", "setsid", "chrt")
"""These replace themselves with their command."""
_HERE_DOCUMENT = re.compile(r"""(?ms)(?<!<)<<-?[ \t]*\\?(["']?)(\w+)\1([^\n]*)\n.*?^\t*\2$""")
_FUNCTION = re.compile(r"([\w-]+)[ \t]*\(\s*\)|\bfunction\s+([\w-]+)")
_SEES_ANY_FAILURE = re.compile(r"\btrap\b.*\bERR\b|PIPESTATUS")
_MAKE_MAY_IGNORE_ANY = re.compile(r"(?m)^\s*(\.IGNORE|\.ONESHELL|[-s]?include)\b")
_MAKE_IGNORES = re.compile(r"(?m)(?:(?:^|[;=])[ \t@+]*-|\$[({]shell\s|!=)(.*)")
"""Finds commands whose failure make ignores: those after a `-`, and those run for their output."""


class _ShellCommand(NamedTuple):
    words: list[str]
    is_a_condition: bool
    followed_by: str
    closes_a_block: bool


def may_handle_failure(source: str, arguments: list[str]) -> bool:
    """Tells whether the source may handle a failure of the process with those arguments.

    False only if nothing tests any command that the process may be.
    """
    try:
        commands = _commands(source)
    except ValueError:  # an open quote
        return True
    if _SEES_ANY_FAILURE.search(source):
        return True
    candidates = _candidates(commands, set(map(_normalized, arguments)))
    if not candidates:
        # The process has replaced itself, or comes from a file that the shell has read.
        if any(command.words[0] in (".", "source", "eval") for command in commands):
            return True
        candidates = list(range(len(commands)))
    functions = {first or second for first, second in _FUNCTION.findall(source)}
    carriers = {each for index in candidates for each in _carriers(commands, index, functions)}
    return any(_is_tested(commands[index:], "pipefail" in source) for index in carriers)


def make_may_ignore_failure(makefile: str, arguments: list[str]) -> bool:
    """Tells whether the makefile may ignore a failure of the process with those arguments.

    False only if each line that ignores a failure plainly runs another command.
    """
    if _MAKE_MAY_IGNORE_ANY.search(makefile):
        return True
    given = set(map(_normalized, " ".join(arguments).split()))
    for line in _MAKE_IGNORES.findall(makefile.replace("\\\n", " ")):
        words = set(map(_normalized, re.findall(r"[\w./-]+", line)))
        if not words or words & given or re.match(r"\s*\$", line):
            return True
    return False


def _candidates(commands: list[_ShellCommand], given: set[str]) -> list[int]:
    """Returns the indexes of the commands that the process may be."""
    fitting = {}
    for index, command in enumerate(commands):
        if _may_be(command, given):
            fitting[index] = _plain_words(command)
    # `python $a` says no more than `$PYTHON $b`, so neither is the better match.
    if not any(words - {"python"} for words in fitting.values()):
        return list(fitting)
    most_words = max(map(len, fitting.values()))
    return [index for index, words in fitting.items() if len(words) == most_words]


def _carriers(commands: list[_ShellCommand], start: int, functions: set[str]) -> Iterator[int]:
    """Yields the index of that command, and of those that may end with its exit code."""
    yield start
    block_ends = [index for index in range(start, len(commands)) if commands[index].closes_a_block]
    yield from block_ends
    may_be_in_background = any(each.followed_by == "&" for each in commands[start:])
    for index, command in enumerate(commands):
        calls_a_function = bool(block_ends) and command.words[0] in functions
        waits = may_be_in_background and command.words[0] == "wait"
        if calls_a_function or waits:
            yield index


def _is_tested(commands: list[_ShellCommand], has_pipefail: bool) -> bool:
    """Tells whether anything tests the exit code of the first of these commands."""
    if commands[0].followed_by in ("|", "|&") and not has_pipefail:
        return False  # whatever follows tests the end of the pipe
    for index, command in enumerate(commands):
        if command.is_a_condition or command.followed_by == "||":
            return True
        if command.followed_by not in ("&&", "|", "|&"):
            following = commands[index + 1].words if index + 1 < len(commands) else []
            only_prints = following[:1] in (["echo"], ["printf"])
            return any("$?" in word for word in following) and not only_prints
    return False


def _may_be(command: _ShellCommand, given: set[str]) -> bool:
    """Tells whether the command fits the arguments.

    One that is all variables, as `$PYTHON $script` or a function's `"$@"`, fits any.
    """
    return bool(_own_words(command)) and _plain_words(command) <= given


def _plain_words(command: _ShellCommand) -> set[str]:
    """Returns the command's words that reach the process unexpanded."""
    return {_normalized(word) for word in _own_words(command) if not _IS_EXPANDED.search(word)}


def _own_words(command: _ShellCommand) -> list[str]:
    """Returns the command's words without its leading variables, launchers and their options."""
    words = list(command.words)
    is_launched = False
    while words:
        if words[0] in _LAUNCHERS:
            is_launched = True
        elif not re.match(r"\w+=|[-\d]" if is_launched else r"\w+=", words[0]):
            break
        del words[0]
    return words


def _normalized(word: str) -> str:
    """Drops a program's folder and a Python's version, which may differ from the source's."""
    return re.sub(r"^python[\d.]*$", "python", word.rpartition("/")[2])


def _commands(source: str) -> list[_ShellCommand]:
    commands: list[_ShellCommand] = []
    words: list[str] = []
    in_condition = is_negated = is_redirection = False
    open_brackets = 0  # within this command
    for token, is_operator in (*_tokens(source), ("\n", True)):
        if is_operator and re.search("[<>]", token):
            is_redirection = True
        elif is_operator and token not in "()":
            if words:
                closes_a_block = words[0] in _CLOSES_A_BLOCK or open_brackets < 0
                commands.append(
                    _ShellCommand(words, in_condition or is_negated, token, closes_a_block)
                )
            elif commands and open_brackets < 0:  # after a subshell, as in `(a; b;) || c`
                commands[-1] = commands[-1]._replace(followed_by=token, closes_a_block=True)
            words, is_negated, open_brackets = [], False, 0
        elif is_operator:
            open_brackets += 1 if token == "(" else -1
            is_redirection = False
        elif is_redirection:
            is_redirection = False
        elif token == "{":  # what came before it is a function's name
            words = []
        elif not words and token in _KEYWORDS:
            if token in _OPENS_A_CONDITION:
                in_condition = True
            elif token in _CLOSES_A_CONDITION:
                in_condition = False
            is_negated |= token == "!"
        else:
            words.append(token)
    return commands


def _tokens(source: str) -> Iterator[tuple[str, bool]]:
    """Yields each token, and whether it is an operator."""
    source = _HERE_DOCUMENT.sub(r"\3", source)
    source = re.sub(r"(?m)(^|\s)#.*", "", source.replace("\\\n", " "))
    source = re.sub(r"(?<=\s)\d(?=[<>])", "", source)  # the 2 of 2>&1 is no argument
    lexer = shlex.shlex(source, posix=True, punctuation_chars="();<>|&\n")
    lexer.whitespace, lexer.commenters = " \t\r", ""
    lexer.wordchars += "$:,+@%{}[]!`^#"
    lexer.wordchars += "".join(letter for letter in set(source) if not letter.isascii())
    for token in lexer:
        if token and not token.strip("();<>|&\n"):
            yield from ((operator, True) for operator in _OPERATOR.findall(token))
        else:
            yield token, False
