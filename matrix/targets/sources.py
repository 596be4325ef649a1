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
    """Returns the address that no installer takes, for a place such as `the index corp`."""
    return f"{_UNFOLLOWED}{quote(place)}"


def why_unfollowed(requirement: str) -> str | None:
    address = parsed(requirement).url or ""
    if not address.startswith(_UNFOLLOWED):
        return None
    place = unquote(address.removeprefix(_UNFOLLOWED))
    return f"{name_of(requirement)} comes from {place}, which torchmatrix does not install from"


def index_address(package: str, index: str, url: str) -> str | None:
    """Returns the address for a package from a named index, or None if the user's own will do.

    Only the index's name is kept, since its URL may hold a password.
    """
    is_published = _PYTORCHS_INDEX.match(url) and _ALSO_ON_PYPI.fullmatch(name_of(package))
    if _PYPI.match(url) or is_published:
        return None
    return unfollowed(f"the index {index}")


def remote_address(
    git: str, url: str, revision: str, subdirectory: str, *, lfs: bool = False
) -> str:
    """Returns the address of a git repository or, without `git`, of a file."""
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
    """Replaces a requirement's versions with an address, and adds markers to its own."""
    old = parsed(requirement)
    text = old.name
    if old.extras:
        text += f"[{','.join(sorted(old.extras))}]"
    address = address or old.url
    if address:
        text += f" @ {address}"
    else:
        text += str(old.specifier)
    conditions = list(dict.fromkeys(str(marker) for marker in (old.marker, *markers) if marker))
    if len(conditions) > 1:
        conditions = [f"({item})" if " or " in item else item for item in conditions]
    if conditions:
        text += f" ; {' and '.join(conditions)}"
    return text


def for_extra(marker: str, extra: str) -> str:
    """Decides a marker's clauses on extras, since the installer is not told of any extra."""

    def decided(clause: re.Match[str]) -> str:
        holds = (name_of(clause[2]) == name_of(extra)) == (clause[1] == "==")
        return 'python_version >= "3"' if holds else 'python_version < "3"'

    return _EXTRA_CLAUSE.sub(decided, marker)
