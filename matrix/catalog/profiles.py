"""Named selections of environments."""

import tomllib
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from matrix.errors import BadInput, did_you_mean
from matrix.files import Strict


def _as_typed(value: object) -> object:
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, int | float) for item in items):
        raise ValueError('put the version in quotes, such as "1.10": as a number, TOML reads 1.10 as 1.1')
    return ",".join(map(str, items)) if isinstance(value, list) else value


Spec = Annotated[str, BeforeValidator(_as_typed)]
"""A value as on the command line. TOML may also give it as a list, but never as a number."""


class Profile(Strict):
    torch: Spec
    cuda: Spec | None = None
    device: Spec | None = None
    cases: tuple[str, ...] = ()
    explain: bool = False


def find_profile(name: str, own: dict[str, Profile]) -> Profile:
    built_in = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    profiles = {key: Profile(**value) for key, value in built_in.items()} | own
    if name not in profiles:
        raise BadInput(f"There is no profile {name!r}. {did_you_mean(name, profiles)}")
    return profiles[name]
