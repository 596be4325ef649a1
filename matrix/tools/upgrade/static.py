"""`upgrade --static`: the edits that the text is enough for. It installs and runs nothing."""

import re
from collections.abc import Iterator

from packaging.version import Version

from matrix.catalog.changes import TORCH
from matrix.catalog.releases import LATEST, known_releases, parse_torch
from matrix.engine.upgrading.age import tells_the_age
from matrix.engine.upgrading.drafts import Choices, Drafter, versions_on
from matrix.engine.upgrading.requirements import age_of, declarations_of
from matrix.engine.upgrading.result import MadeEdit, Upgrade
from matrix.engine.upgrading.surveyed import left_by_the_survey
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.plan.columns import pick_releases
from matrix.report.wording import counted
from matrix.request import Selection, Targets, UpgradeOptions
from matrix.targets.patch import Files, Patch
from matrix.targets.pins import pins_in
from matrix.targets.reading import files_to_read
from matrix.targets.target import Target
from matrix.tools.upgrade.output import hand_over, prepare
from matrix.tools.upgrade.text import distinct_edits, distinct_left

_FIRST_WITH_NUMPY_2 = Version("2.3")


def upgrade_statically(targets: Targets, selection: Selection, options: UpgradeOptions) -> Upgrade:
    named = [spec for text in selection.torch for spec in text.split(",")]
    target = _release(options.to or (named.pop() if named else LATEST))
    source = options.source or (named.pop() if named else None)
    if targets.steps or targets.batches:
        raise BadInput("--static runs nothing, so it takes neither --steps nor --batches.")
    files = Files(_files_to_read(targets))
    prepare(options)
    found = Upgrade(target=target)
    if source:
        found.source = _old_release(source)
    elif (age := age_of(files)) and not age.is_only_a_floor:
        found.source = min(age.release, target, key=Version)
        found.notes.append(f"It took the code to be for torch {found.source}, since {age.why}.")
    if found.source and Version(found.source) > Version(target):
        raise BadInput(
            f"upgrade moves code to a later release, and {found.source} is after {target}."
        )

    drafter = Drafter(Patch(files), versions_on(target), facts=None)
    if found.source:
        drafter.old = versions_on(found.source)
        if Version(found.source) < _FIRST_WITH_NUMPY_2:
            drafter.old["numpy"] = "1.26"
    draft = drafter.draft(Choices())
    found.patch, found.left = draft.patch, [*draft.left, *left_by_the_survey(drafter, target)]
    found.edits = [
        MadeEdit(each.location.name, each.line, each.match.change) for each in draft.edits
    ]
    read = counted(len(drafter.files), "file")
    if found.edits or found.left:
        found.verdict = "found"
        edits = counted(len(distinct_edits(found)), "edit")
        left = counted(len(distinct_left(found)), "place")
        found.headline = f"for torch {target}, {read} gave {edits}, and {left} with no edit."
        found.headline += " Nothing was run."
        found.notes += _about_the_pins(files, target)
    else:
        found.verdict = "nothing"
        found.headline = (
            f"the text of {read} shows nothing that stops torch {target}. Nothing was run."
        )
    found.notes.append(
        "Some changes show only in a run, such as `/` on integer tensors. "
        "Leave out --static for those, and for a proof."
    )
    hand_over(found, options, files.target.home.name)
    return found


def _release(spec: str) -> str:
    picks = pick_releases(parse_torch(spec), known_releases)
    if len(picks) != 1:
        raise BadInput(f"{spec!r} gives {len(picks)} releases. Name one, such as 1.8.")
    return str(picks[0].release.version)


def _old_release(spec: str) -> str:
    """Nothing is run on it, so it may be older than all of ours."""
    is_ancient = re.fullmatch(r"(0\.\d|1\.[0-3])(\.\d)?", spec.strip())
    return spec.strip() if is_ancient else _release(spec)


def _files_to_read(targets: Targets) -> Target:
    if targets.command and not targets.project:
        raise BadInput("--static runs no command. Name a file or a folder.")
    paths = [user_path(name) for name in targets.names]
    return files_to_read([targets.project] if targets.project else paths, tells_the_age)


def _about_the_pins(files: Files, target: str) -> Iterator[str]:
    for location, file in declarations_of(files).items():
        for pin in pins_in(file.text, location.name):
            if pin.package == TORCH and target not in pin.versions:
                yield (
                    f"{location.name}:{pin.line} still asks for torch{pin.text}. Only a run can "
                    "tell which versions work together, so --static leaves the requirements."
                )
