"""Reads from a shell's source whether it handles the failure of one of its commands."""

from __future__ import annotations

import re
import shlex
from typing import Iterator, NamedTuple

_OPENS_A_CONDITION = ("if", "elif", "while", "until")
_CLOSES_A_CONDITION = ("then", "do")
_KEYWORDS = (*_OPENS_A_CONDITION, *_CLOSES_A_CONDITION, "else", "!", "}", "time", "exec", "env", "nohup")
_OPERATOR = re.compile(r"\|\||&&|\|&|&>>?|\d*[<>]+&?|[|&;()\n]")
_IS_EXPANDED = re.compile(r"[$`*?~]")
_BECOME_THEIR_COMMAND = ("nice", "ionice", "taskset", "numactl", "stdbuf", "setsid", "chrt")
_HERE_DOCUMENT = re.compile(r"""(?ms)(?<!<)<<-?[ \t]*\\?(["']?)(\w+)\1([^\n]*)\n.*?^\t*\2$""")


class _Command(NamedTuple):
    words: list[str]
    is_a_condition: bool
    followed_by: str


def handles_failure(source: str, arguments: list[str]) -> bool:
    """Of the process with those arguments. False unless each command that it may be is tested in some way."""
    try:
        commands = _commands(source)
    except ValueError:  # an open quote
        return False
    given = set(map(_as_compared, arguments))
    candidates = [index for index, command in enumerate(commands) if _may_be(command, given)]
    candidates = candidates or [index for index, command in enumerate(commands) if _is_all_variables(command)]
    if not candidates:
        return False
    most_words = max(len(_plain_words(commands[index])) for index in candidates)
    best = [index for index in candidates if len(_plain_words(commands[index])) == most_words]
    return all(_is_tested(commands[index:], "pipefail" in source) for index in best)


def _is_tested(commands: list[_Command], has_pipefail: bool) -> bool:
    """Of the first of these."""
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


def _may_be(command: _Command, given: set[str]) -> bool:
    words = _plain_words(command)
    return bool(words) and words <= given


def _is_all_variables(command: _Command) -> bool:
    """As `$PYTHON $script` is, or a function's `"$@"`."""
    return bool(_own_words(command)) and not _plain_words(command)


def _plain_words(command: _Command) -> set[str]:
    """Those that reach the process as they are."""
    return {_as_compared(word) for word in _own_words(command) if not _IS_EXPANDED.search(word)}


def _own_words(command: _Command) -> list[str]:
    """Without the variables that are set for it, or a launcher and that one's options."""
    words = list(command.words)
    is_launched = False
    while words:
        is_launched |= words[0] in _BECOME_THEIR_COMMAND
        if not (words[0] in _BECOME_THEIR_COMMAND or re.match(r"\w+=|[-\d]" if is_launched else r"\w+=", words[0])):
            break
        del words[0]
    return words


def _as_compared(word: str) -> str:
    return re.sub(r"^python[\d.]*$", "python", word.rpartition("/")[2])


def _commands(source: str) -> list[_Command]:
    commands: list[_Command] = []
    words: list[str] = []
    in_condition = is_negated = is_redirection = False
    for token, is_operator in (*_tokens(source), ("\n", True)):
        if is_operator and re.search("[<>]", token):
            is_redirection = True
        elif is_operator and token not in "()":
            if words:
                commands.append(_Command(words, in_condition or is_negated, token))
            elif commands and token in ("||", "&&"):  # after a group, as in `{ a; } || b`
                commands[-1] = commands[-1]._replace(followed_by=token)
            words, is_negated = [], False
        elif is_redirection or is_operator:
            is_redirection = False
        elif token == "{":  # what came before it is a function's name
            words = []
        elif not words and token in _KEYWORDS:
            in_condition = token in _OPENS_A_CONDITION or (in_condition and token not in _CLOSES_A_CONDITION)
            is_negated |= token == "!"
        else:
            words.append(token)
    return commands


def _tokens(source: str) -> Iterator[tuple[str, bool]]:
    """Each with whether it is an operator."""
    source = _HERE_DOCUMENT.sub(r"\3", source)
    source = re.sub(r"(?m)(^|\s)#.*", "", source.replace("\\\n", " "))
    source = re.sub(r"(?<=\s)\d(?=[<>])", "", source)  # the 2 of 2>&1 is no argument
    lexer = shlex.shlex(source, posix=True, punctuation_chars="();<>|&\n")
    lexer.whitespace, lexer.commenters = " \t\r", ""
    lexer.wordchars += "$:,+@%{}[]!`^#" + "".join(letter for letter in set(source) if not letter.isascii())
    for token in lexer:
        if token and not token.strip("();<>|&\n"):
            yield from ((operator, True) for operator in _OPERATOR.findall(token))
        else:
            yield token, False
