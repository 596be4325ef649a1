"""Requirements that come from a named place, which uv and Poetry both let a project give.

An index may offer a stranger's package of the same name. So a requirement whose place we cannot
install from gets an address that no installer takes, and never falls back on the index.
"""

import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

from matrix.targets.requirements import git_address, name_of, parsed

_UNFOLLOWED = "unfollowed:"
_PYPI = re.compile(r"https?://pypi\.(?:python\.)?org(?:/|$)")
_PYTORCHS_INDEX = re.compile(r"https://download\.pytorch\.org/")
_ALSO_ON_PYPI = re.compile(r"torch(?:ao|codec|data|rec|text|tune)|xformers|fbgemm-gpu|numpy|pillow")
"""The packages of PyTorch's index that their own makers publish on PyPI too."""
_EXTRA_CLAUSE = re.compile(r"""\bextra\s*(==|!=)\s*["']([^"']*)["']""")


def unfollowed(place: str) -> str:
    """The address for a place such as `the index corp`."""
    return f"{_UNFOLLOWED}{quote(place)}"


def why_unfollowed(requirement: str) -> str | None:
    address = parsed(requirement).url or ""
    if not address.startswith(_UNFOLLOWED):
        return None
    place = unquote(address.removeprefix(_UNFOLLOWED))
    return f"{name_of(requirement)} comes from {place}, which torchmatrix does not install from"


def index_address(package: str, index: str, url: str) -> str | None:
    """None if the user's own index will do. Only the name is kept, since a URL may hold a password."""
    is_published = _PYTORCHS_INDEX.match(url) and _ALSO_ON_PYPI.fullmatch(name_of(package))
    if _PYPI.match(url) or is_published:
        return None
    return unfollowed(f"the index {index}")


def remote_address(
    git: str, url: str, revision: str, subdirectory: str, *, lfs: bool = False
) -> str:
    """Of a repository, or else of a file."""
    address = git_address(git) if git else url
    if git and revision:
        address += f"@{revision}"
    options = [f"subdirectory={quote(subdirectory)}"] if subdirectory else []
    if lfs:
        options.append("lfs=true")
    for option in options:
        address += f"&{option}" if "#" in address else f"#{option}"
    return address


def rewritten(requirement: str, address: str | None = None, markers: Iterable[object] = ()) -> str:
    """With that address in the place of its versions, and those markers beside its own."""
    old = parsed(requirement)
    text = old.name
    if old.extras:
        text += f"[{','.join(sorted(old.extras))}]"
    address = address or old.url
    text += f" @ {address}" if address else str(old.specifier)
    conditions = list(dict.fromkeys(str(marker) for marker in (old.marker, *markers) if marker))
    if len(conditions) > 1:
        conditions = [f"({item})" if " or " in item else item for item in conditions]
    return f"{text} ; {' and '.join(conditions)}" if conditions else text


def for_extra(marker: str, extra: str) -> str:
    """With its clauses on extras decided, since an installer is given no extra."""

    def decided(clause: re.Match[str]) -> str:
        holds = (name_of(clause[2]) == name_of(extra)) == (clause[1] == "==")
        return 'python_version >= "3"' if holds else 'python_version < "3"'

    return _EXTRA_CLAUSE.sub(decided, marker)
