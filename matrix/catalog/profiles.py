"""Profiles, which are named sets of options."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AliasChoices, BeforeValidator, Field

from matrix.errors import BadInput, did_you_mean
from matrix.files import Strict


def _as_typed(value: object) -> object:
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, int | float) for item in items):
        raise ValueError(
            'put the version in quotes, such as "1.10": as a number, TOML reads 1.10 as 1.1'
        )
    return ",".join(map(str, items)) if isinstance(value, list) else value


Spec = Annotated[str, BeforeValidator(_as_typed)]
"""A value as on the command line. TOML may also give it as a list, but never as a number."""


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Repeatable = Annotated[tuple[str, ...], BeforeValidator(_as_list)]


class Profile(Strict):
    """A named set of options. Its keys have the names of the command line's options."""

    torch: Spec | None = None
    cuda: Spec | None = None
    device: Spec | None = None
    python: Spec | None = None
    vary: Repeatable = ()
    packages: Repeatable = Field(default=(), alias="with")
    requirements: Repeatable = ()
    as_of: Annotated[str, BeforeValidator(str)] | None = Field(
        default=None, validation_alias=AliasChoices("as_of", "as-of")
    )
    cases: Repeatable = ()
    bundled: Annotated[
        tuple[Literal["cases", "changes", "package_changes"], ...],
        BeforeValidator(_as_list),
        Field(min_length=1),
    ] = ("cases",)
    project: str | None = None
    command: str | None = None
    extra: Repeatable = ()
    isolate: bool = False
    keep: Repeatable = ()
    strict: bool = False
    explain: bool = False

    def written_in(self, folder: Path) -> "Profile":
        """Resolves its paths against the folder of the file that it was written in."""
        requirements = tuple(str(folder / file) for file in self.requirements)
        project = self.project
        if project:
            project = str(folder / project)
        return self.model_copy(update={"requirements": requirements, "project": project})


def find_profile(name: str, own: dict[str, Profile]) -> Profile:
    """Looks up a profile. One that names no releases gets those of the built-in `quick`."""
    built_in = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    profiles = {key: Profile(**value) for key, value in built_in.items()} | own
    if name not in profiles:
        raise BadInput(f"There is no profile {name!r}. {did_you_mean(name, profiles)}")
    profile = profiles[name]
    return profile.model_copy(update={"torch": profile.torch or built_in["quick"]["torch"]})
