"""Finds secrets in variables and files, and finds where a text gives one away."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote, quote_plus, unquote

_SECRET_NAME = re.compile(
    r"TOKEN(?!I[ZS])|SECRET|PASSW|PASSPHRASE|CREDENTIAL|_PWD"
    r"|(API|ACCESS|PRIVATE|ACCOUNT)KEY|AUTHORIZATION"
    r"|(^|_)(KEYS?|PASS|PAT|AUTH)\d*(_|$)|(_PW|WEBHOOK(_URL)?|CONNECTION_STRING)$"
)
_HARMLESS_NAME = re.compile(
    r"_(NAME|PATH|FILE|DIR|SOCK|TYPE|MODE|METHOD|LIMIT|LENGTH|COUNT)$"  # it is about the secret
    r"|(^|_)(PAD|BOS|EOS|UNK|SEP|CLS|MASK|MAX|MAX_NEW|NUM)_TOKENS?(_|$)"
    r"|(^|_)(SORT|CACHE|METRIC|LABEL|TEXT)_KEY$|(FORWARD|BACKWARD)_PASS$"
)
_SHORTEST = 6
_SHORTEST_PIECE = 12
"""A piece of a secret counts from this length, or from _SHORTEST if it is next to a cut mark."""
_CUT_MARKS = ("...", "\n[... ", " ... ", " ...]\n", "\N{HORIZONTAL ELLIPSIS}")

_SETTING = re.compile(
    r"""(?m)(?:^[ \t-]*|[{,][ \t]*(?="))(?:export\s+|set\s+|\$env:)?"""
    r"""["']?(?P<name>[\w./:-]+?)["']?[ \t]*[=:][ \t]*"""
    r"""(?:"(?P<double>(?:[^"\\]|\\.)*)"|'(?P<single>[^']*)'|(?P<bare>.*?)(?:[ \t]+#.*)?$)"""
)
"""A line of a .env file, or of an INI, YAML or JSON one."""
_KEYWORDS = [
    re.compile(word)
    for word in ("key", "token", "secret", "pass[wp]", "credential", "auth", "_pwd")
]
"""Each word has its own pattern, which is several times quicker than one pattern for all."""
_ASSIGNMENT = re.compile(
    r"""(?P<rest>[\w-]{0,40})(?:\\?["'],[ \t]*(?=\\?["']|default=)"""
    r"""|\\?["']?\]?[ \t]*(?::[ \t]*str[ \t]*)?[=:]|[ \t])"""
    r"""[ \t]*(?:default=)?(?P<quote>\\?["'])?(?:[Bb]earer |[Bb]asic )?"""
    r"""(?P<value>[^\s"'`,;=\\(){}<>\[\]]{6,4000}=*)(?P<after>.?)"""
)
"""What follows a keyword in code, in a notebook's JSON, in settings or on a command line."""
_CERTAIN_SECRET_NAME = re.compile(
    r"SECRET|PASSW|PASSPHRASE|_PWD|(API|ACCESS|PRIVATE|AUTH)_?(KEY|TOKEN)"
)
_ISSUED_KEYS = [
    re.compile(rf"{prefix}(?<![\w-]{prefix}){rest}")
    for prefix, rest in (
        ("hf_", "[A-Za-z0-9]{30,}"),
        ("gh[opsu]_", "[A-Za-z0-9]{30,}"),
        ("github_pat_", r"\w{30,}"),
        ("glpat-", r"[\w-]{20,}"),
        ("AKIA", "[A-Z0-9]{16}"),
        ("AIza", r"[\w-]{35}"),
        ("sk-", r"(?:(?:proj|ant)-[\w-]{30,}|[A-Za-z0-9]{30,})"),
        ("xox[abp]-", r"[\w-]{20,}"),
    )
]
_PRIVATE_KEY = re.compile(r"PRIVATE KEY-----([A-Za-z0-9+/=\s\\]{40,})")
_URL_PASSWORD = re.compile(r"://[^/\s:]{0,200}:([^/\s]{1,200})@")
_PLACEHOLDER = re.compile(r"(?i)^[$%<{]|your|xxx|\*\*\*|changeme|example|dummy|placeholder")


def secret_values(variables: Mapping[str, str]) -> set[str]:
    """Returns the values of the variables with secret names, and the passwords in URLs."""
    secrets = set()
    for name, value in variables.items():
        is_a_path = value.startswith("/") and os.access(value, os.F_OK)
        if _is_secret_name(name) and not is_a_path:
            secrets.add(value.strip())
        for password in _URL_PASSWORD.findall(value):
            secrets.update((password, unquote(password)))
    return {
        secret
        for secret in secrets
        if len(secret) >= _SHORTEST and secret not in ("enabled", "disabled")
    }


def secrets_in_settings(text: str) -> set[str]:
    """Returns the secrets in a file that is meant to hold them, such as .env.

    Its settings are treated as variables, and any word that looks random counts too.
    """
    secrets = secrets_in_text(text)
    for setting in _SETTING.finditer(text):
        value = setting["double"] or setting["single"] or setting["bare"] or ""
        secrets |= secret_values({setting["name"]: value})
    secrets.update(re.findall(r"(?<!\S)password\s+([^\s=:]{6,})", text))  # as in .netrc
    secrets.update(filter(_looks_random, re.findall(r"[\w+-]{20,}", text)))
    if len(text.split()) == 1 and not re.search(r"[=:]", text):  # the file is the secret
        secrets |= secret_values({"SECRET": text})
    return secrets


def secrets_in_text(text: str) -> set[str]:
    """Returns the secrets in code, or in any other file.

    There `key` and `token` are everyday words, so the value must look like a secret too.
    """
    secrets = {key for pattern in _ISSUED_KEYS for key in pattern.findall(text)}
    for body in _PRIVATE_KEY.findall(text):
        lines = body.replace("\\n", " ").split()
        secrets.update(line for line in lines if len(line) >= _SHORTEST_PIECE)
    secrets.update(value for value in _URL_PASSWORD.findall(text) if _may_be_a_password(value))
    secrets.update(_assigned_secrets(text))
    return secrets


def spellings(value: str) -> set[str]:
    """Returns the value as repr, JSON, a URL or a test's id would write it."""
    data = os.fsencode(value)
    quoted = {repr(value)[1:-1], ascii(value)[1:-1], repr(data)[2:-1], json.dumps(value)[1:-1]}
    # Which quotes repr escapes depends on the rest of the string that holds the value.
    quoted |= {repr(f"{value}\"'")[1:-4], value.encode("unicode_escape").decode()}
    quoted_twice = {repr(text)[1:-1] for text in quoted}
    return {value, quote(data, safe=""), quote_plus(data), *quoted, *quoted_twice}


def traces_of(secret: str, text: str) -> Iterator[tuple[int, int]]:
    """Yields the start and end of each place that holds the secret, or a piece of it."""
    last = len(secret) - _SHORTEST
    for offset in {*range(0, last, _SHORTEST), last}:  # every long piece holds one of these blocks
        block = secret[offset : offset + _SHORTEST]
        position = text.find(block)
        while position >= 0:
            start, end = _common_stretch(secret, offset, text, position)
            was_cut = text.endswith(_CUT_MARKS, 0, start) or text.startswith(_CUT_MARKS, end)
            if end - start >= min(len(secret), _SHORTEST_PIECE) or was_cut:
                yield start, end
            position = text.find(block, max(position + 1, end - _SHORTEST))


def _assigned_secrets(text: str) -> Iterator[str]:
    # Lowering only ASCII keeps every position in the text.
    in_lower_case = text.encode("ascii", "replace").lower().decode()
    for pattern in _KEYWORDS:
        for word in pattern.finditer(in_lower_case):
            assignment = _ASSIGNMENT.match(text, word.end())
            if assignment is None:
                continue
            preceding = text[max(word.start() - 40, 0) : word.start()]
            prefix = re.split(r"[^\w-]", preceding)[-1]
            if _is_assigned_a_secret(prefix + word[0] + assignment["rest"], assignment):
                yield assignment["value"]


def _is_assigned_a_secret(name: str, assignment: re.Match[str]) -> bool:
    value = assignment["value"]
    if _is_an_expression(assignment) or not _is_secret_name(name):
        return False
    if _CERTAIN_SECRET_NAME.search(_as_a_variable(name)):
        is_a_name_in_code = not assignment["quote"] and re.fullmatch(r"[A-Za-z_]+\d?", value)
        return _may_be_a_password(value) and not is_a_name_in_code
    return _looks_random(value) and not _PLACEHOLDER.search(value)


def _is_an_expression(assignment: re.Match[str]) -> bool:
    """Whether the value is code, such as a call or an attribute, and not a literal."""
    if assignment["quote"]:
        return False
    value, after = assignment["value"], assignment["after"]
    if after in ("(", "[") or "." in value or value.startswith("*"):
        return True
    return value.endswith("=") and bool(after.strip())


def _is_secret_name(name: str) -> bool:
    name = _as_a_variable(name)
    return bool(_SECRET_NAME.search(name)) and not _HARMLESS_NAME.search(name)


def _as_a_variable(name: str) -> str:
    return re.sub(r"\W", "_", name).upper()


def _may_be_a_password(value: str) -> bool:
    """A plain word does not count, since removing it from all output would garble that."""
    is_a_path = value.startswith(("/", "./", "~")) or "://" in value
    if len(value) < _SHORTEST or is_a_path:
        return False
    if _PLACEHOLDER.search(value) or re.fullmatch(r"[A-Z_]+", value):
        return False
    has_both = re.search(r"\d", value) and re.search(r"[A-Za-z]", value)
    changes_case_often = len(re.findall(r"[a-z][A-Z]", value)) > len(value) // 6 >= 3
    return bool(has_both or changes_case_often or re.search(r"[!@#%^&*]", value))


def _looks_random(value: str) -> bool:
    """Whether the value is a UUID, or has a long run that mixes letters and digits.

    A name such as `layer1.0.conv1.weight` or `resnet50_imagenet1k_v2` has no such run.
    """
    if re.fullmatch(r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}", value):
        return True
    runs = re.findall(r"[A-Za-z0-9]{16,}", value)
    return any(len(re.findall(r"\d[A-Za-z]", run)) >= 2 for run in runs)


def _common_stretch(secret: str, offset: int, text: str, position: int) -> tuple[int, int]:
    """Extends a block that the text shares with the secret, as far as both agree."""
    before = _shared_length(secret[:offset][::-1], text[max(position - offset, 0) : position][::-1])
    after = _shared_length(secret[offset:], text[position : position + len(secret) - offset])
    return position - before, position + after


def _shared_length(first: str, second: str) -> int:
    return len(os.path.commonprefix([first, second]))  # noqa: RUF071
