"""Which variables and which words in a file are secrets, and where a text gives one away."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote, quote_plus, unquote

_SECRET_NAME = re.compile(
    r"TOKEN(?!I[ZS])|SECRET|PASSW|PASSPHRASE|CREDENTIAL|_PWD|(API|ACCESS|PRIVATE|ACCOUNT)KEY|AUTHORIZATION"
    r"|(^|_)(KEYS?|PASS|PAT|AUTH)\d*(_|$)|(_PW|WEBHOOK(_URL)?|CONNECTION_STRING)$"
)
_HARMLESS_NAME = re.compile(
    r"_(NAME|PATH|FILE|DIR|SOCK|TYPE|MODE|METHOD|LIMIT|LENGTH|COUNT)$"  # it is about the secret
    r"|(^|_)(PAD|BOS|EOS|UNK|SEP|CLS|MASK|MAX|MAX_NEW|NUM)_TOKENS?(_|$)"
    r"|(^|_)(SORT|CACHE|METRIC|LABEL|TEXT)_KEY$|(FORWARD|BACKWARD)_PASS$"
)
_SHORTEST = 6
_SHORTEST_PIECE = 12
"""A piece of a secret counts from this length, and from _SHORTEST where the text shows that it was cut."""
_CUT_MARKS = ("...", "\n[... ", " ... ", " ...]\n", "\N{HORIZONTAL ELLIPSIS}")

_SETTING = re.compile(
    r"""(?m)(?:^[ \t-]*|[{,][ \t]*(?="))(?:export\s+|set\s+|\$env:)?["']?(?P<name>[\w./:-]+?)["']?[ \t]*[=:][ \t]*"""
    r"""(?:"(?P<double>(?:[^"\\]|\\.)*)"|'(?P<single>[^']*)'|(?P<bare>.*?)(?:[ \t]+#.*)?$)"""
)
"""A line of a .env file, or of an INI, YAML or JSON one."""
_TELLING_WORDS = [
    re.compile(word)
    for word in ("key", "token", "secret", "pass[wp]", "credential", "auth", "_pwd")
]
"""One pattern each, which is several times quicker than one for all."""
_ASSIGNMENT = re.compile(
    r"""(?P<rest>[\w-]{0,40})(?:\\?["'],[ \t]*(?=\\?["']|default=)|\\?["']?\]?[ \t]*(?::[ \t]*str[ \t]*)?[=:]|[ \t])"""
    r"""[ \t]*(?:default=)?(?P<quote>\\?["'])?(?:[Bb]earer |[Bb]asic )?"""
    r"""(?P<value>[^\s"'`,;=\\(){}<>\[\]]{6,4000}=*)(?P<after>.?)"""
)
"""What follows a telling word, in code, in a notebook's JSON, in settings or on a command line."""
_NAMES_ONLY_A_SECRET = re.compile(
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
    """In a file that is made for them. Its settings count as variables do, and so does whatever looks drawn by lot."""
    secrets = secrets_in_text(text)
    for setting in _SETTING.finditer(text):
        value = setting["double"] or setting["single"] or setting["bare"] or ""
        secrets |= secret_values({setting["name"]: value})
    secrets.update(re.findall(r"(?<!\S)password\s+([^\s=:]{6,})", text))  # as in .netrc
    secrets.update(filter(_looks_drawn, re.findall(r"[\w+-]{20,}", text)))
    if len(text.split()) == 1 and not re.search(r"[=:]", text):  # the file is the secret
        secrets |= secret_values({"SECRET": text})
    return secrets


def secrets_in_text(text: str) -> set[str]:
    """In code or any other file. There `key` and `token` are everyday words, so the value must look the part too."""
    secrets = {key for pattern in _ISSUED_KEYS for key in pattern.findall(text)}
    for body in _PRIVATE_KEY.findall(text):
        secrets.update(
            line for line in body.replace("\\n", " ").split() if len(line) >= _SHORTEST_PIECE
        )
    secrets.update(value for value in _URL_PASSWORD.findall(text) if _may_be_a_password(value))
    in_lower_case = text.encode("ascii", "replace").lower().decode()  # which keeps every position
    for word in (word for pattern in _TELLING_WORDS for word in pattern.finditer(in_lower_case)):
        if assignment := _ASSIGNMENT.match(text, word.end()):
            before = re.split(r"[^\w-]", text[max(word.start() - 40, 0) : word.start()])[-1]
            name = before + word[0] + assignment["rest"]
            if _is_assigned_a_secret(name, assignment):
                secrets.add(assignment["value"])
    return secrets


def _is_assigned_a_secret(name: str, assignment: re.Match[str]) -> bool:
    value = assignment["value"]
    goes_on = assignment["after"] in ("(", "[") or (
        value.endswith("=") and assignment["after"].strip()
    )
    is_an_expression = not assignment["quote"] and (
        goes_on or "." in value or value.startswith("*")
    )
    if is_an_expression or not _is_secret_name(name):
        return False
    if _NAMES_ONLY_A_SECRET.search(_as_a_variable(name)):
        is_a_name_in_code = not assignment["quote"] and re.fullmatch(r"[A-Za-z_]+\d?", value)
        return _may_be_a_password(value) and not is_a_name_in_code
    return _looks_drawn(value) and not _PLACEHOLDER.search(value)


def _is_secret_name(name: str) -> bool:
    name = _as_a_variable(name)
    return bool(_SECRET_NAME.search(name)) and not _HARMLESS_NAME.search(name)


def _as_a_variable(name: str) -> str:
    return re.sub(r"\W", "_", name).upper()


def _may_be_a_password(value: str) -> bool:
    """A plain word does not count: taking that out of all output would garble it."""
    is_a_path = value.startswith(("/", "./", "~")) or "://" in value
    if (
        len(value) < _SHORTEST
        or is_a_path
        or _PLACEHOLDER.search(value)
        or re.fullmatch(r"[A-Z_]+", value)
    ):
        return False
    has_both = re.search(r"\d", value) and re.search(r"[A-Za-z]", value)
    changes_case_often = len(re.findall(r"[a-z][A-Z]", value)) > len(value) // 6 >= 3
    return bool(has_both or changes_case_often or re.search(r"[!@#%^&*]", value))


def _looks_drawn(value: str) -> bool:
    """As a key does. A name such as `layer1.0.conv1.weight` or `resnet50_imagenet1k_v2` has no such stretch."""
    stretches = re.findall(r"[A-Za-z0-9]{16,}", value)
    is_a_uuid = re.fullmatch(r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}", value)
    return bool(is_a_uuid) or any(
        len(re.findall(r"\d[A-Za-z]", stretch)) >= 2 for stretch in stretches
    )


def spellings(value: str) -> set[str]:
    """As repr, JSON, a URL or a test's id would write it."""
    data = os.fsencode(value)
    quoted = {repr(value)[1:-1], ascii(value)[1:-1], repr(data)[2:-1], json.dumps(value)[1:-1]}
    # Which quotes repr escapes depends on the rest of the string that holds the value.
    quoted |= {repr(f"{value}\"'")[1:-4], value.encode("unicode_escape").decode()}
    quoted_twice = {repr(text)[1:-1] for text in quoted}
    return {value, quote(data, safe=""), quote_plus(data), *quoted, *quoted_twice}


def traces_of(secret: str, text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each place that holds the secret, or what cutting has left of it."""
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


def _common_stretch(secret: str, offset: int, text: str, position: int) -> tuple[int, int]:
    """How far the text goes on agreeing with the secret, on both sides of a block that they share."""
    before = _shared_length(secret[:offset][::-1], text[max(position - offset, 0) : position][::-1])
    after = _shared_length(secret[offset:], text[position : position + len(secret) - offset])
    return position - before, position + after


def _shared_length(first: str, second: str) -> int:
    return len(os.path.commonprefix([first, second]))  # noqa: RUF071
