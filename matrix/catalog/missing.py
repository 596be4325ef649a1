"""Looks up what an error says is missing, and so which releases have it."""

import re
from typing import NamedTuple

from matrix.catalog.api import ApiName, Presence, minor_of, shipped_api

_NAMES = [
    (r"module '([\w.]+)' has no attribute '(\w+)'", r"\1.\2"),
    (r"cannot import name '(\w+)' from '([\w.]+)'", r"\2.\1"),
    (r"No module named '([\w.]+)'", r"\1"),
]
_MEMBER = re.compile(r"'(?:[\w.]+\.)?(\w+)' (?:object )?has no attribute '(\w+)'")
_KEYWORD = re.compile(r"(?:(\w+)\.)?(\w+)\(\) got an unexpected keyword argument ['\"](\w+)")
_NO_OVERLOAD = re.compile(r"(\w+)\(\) received an invalid combination of arguments - got \((.*?)\)")
_IN_A_MODULE = re.compile(r"nn[/\\]+modules[/\\]+module\.py|^torch raise \w*AttributeError", re.M)
_OF_TORCH = re.compile(r"\btorch\b|\b(F|nn|optim|lr_scheduler)\.")
_OF_ANOTHER = re.compile(r"\b(np|numpy|jnp|jax|tf|tensorflow|keras|paddle|pd|scipy|json|pickle)\b")


class Lack(NamedTuple):
    """A name of torch's, or one of its parameters, that only some releases have."""

    name: str
    parameter: str | None
    presence: Presence
    is_sure: bool = True
    """False if neither the error nor its frames show that the object is torch's."""

    @property
    def label(self) -> str:
        return f"{self.name}({self.parameter}=...)" if self.parameter else self.name

    @property
    def sentence(self) -> str:
        subject = f"`{self.name}`"
        if self.parameter:
            subject = f"The parameter `{self.parameter}` of {subject}"
        hedge = "" if self.is_sure else "The error may be about another library."
        dated = f"{subject} is in PyTorch {self.presence.in_words}."
        return " ".join(filter(None, [hedge, dated, self.presence.doubt]))

    def may_explain(self, torch: str | None) -> bool:
        """Whether code on that release can have missed it."""
        return torch is None or minor_of(torch) not in self.presence.releases


def name_asked_for(message: str) -> str | None:
    """The full name, of any package, that an error of an import or of a module's attribute has."""
    for pattern, name in _NAMES:
        if match := re.search(pattern, message):
            return match.expand(name)
    return None


def lacks_behind(message: str, frames: str = "") -> list[Lack]:
    """`frames` is the error's traceback, which may say whose method or `__init__` it was."""
    if name := name_asked_for(message):
        known = _known([name]) if name.startswith("torch.") else []
        found = [Lack(each.name, None, each.presence) for each in known]
    elif member := _MEMBER.search(message):
        found = _members(member[1], member[2], frames)
    elif keyword := _KEYWORD.search(message):
        found = _parameters(keyword[1] or "", keyword[2], [keyword[3]], frames)
    elif call := _NO_OVERLOAD.search(message):
        found = _parameters("", call[1], re.findall(r"(\w+)=", call[2]), frames)
    else:
        return []
    # If one that fits is in every release, the error is as likely about that one.
    return [] if any(each.presence.is_everywhere for each in found) else found


def _known(names: list[str]) -> list[ApiName]:
    return list(filter(None, map(shipped_api().get, names)))


def _members(owner: str, attribute: str, frames: str) -> list[Lack]:
    is_torchs = bool(_OF_TORCH.search(frames))
    if _OF_ANOTHER.search(frames) and not is_torchs:
        return []
    api = shipped_api()
    classes = sorted(api.ending_in({"Parameter": "Tensor"}.get(owner, owner)), key=len)
    if _IN_A_MODULE.search(frames):  # it may be the user's own layer
        classes.append("torch.nn.Module")
    known = list(filter(None, (api.member(each, attribute) for each in classes)))
    return [Lack(each.name, None, each.presence, is_torchs) for each in known[:1]]


def _parameters(owner: str, function: str, keywords: list[str], frames: str) -> list[Lack]:
    found = []
    for keyword in keywords:
        callee = _callee_with(keyword, frames)
        if _OF_ANOTHER.match(callee):
            continue
        for each in _known(_callables(owner, function, callee, frames)):
            if keyword in each.parameters:
                presence = each.parameters[keyword].presence
                found.append(Lack(each.name, keyword, presence, bool(_OF_TORCH.match(callee))))
    # The forms of one operator, and layers that got a parameter together, are one answer.
    distinct: dict[tuple[str | None, str], Lack] = {}
    for lack in found:
        distinct.setdefault((lack.parameter, lack.presence.in_words), lack)
    return list(distinct.values())


def _callables(owner: str, function: str, callee: str, frames: str) -> list[str]:
    """The names that the error can be about, with the shortest first."""
    api = shipped_api()
    if function == "__init__":  # before Python 3.10, the message does not say whose it is
        named = owner or callee.rpartition(".")[2]
        words = [named] if named else re.findall(r"(\w+)\($", frames, re.MULTILINE)
        return sorted((name for word in words for name in api.ending_in(word)), key=len)
    if written := api.find(callee) if callee.endswith(f".{function}") else None:
        return [written.name]
    names = [name for name in api.ending_in(function) if not owner or f".{owner}." in name]
    return sorted(names, key=len)


def _callee_with(keyword: str, frames: str) -> str:
    """What the frames last pass that keyword to, as it is written there. It may be empty."""
    passed = list(re.finditer(rf"\b{keyword} ?=", frames))
    if not passed:
        return ""
    before = frames[: passed[-1].start()].rpartition("\n")[2]
    while (shorter := re.sub(r"\([^()]*\)", " ", before)) != before:
        before = shorter
    opened = re.findall(r"([\w.]*)\(", before)
    return str(opened[-1]) if opened else ""
