"""Reads the environment out of what people paste into a bug report."""

import re

from matrix.catalog.releases import CPU
from matrix.issues.environment.fields import (
    CUDA,
    GPU,
    IMAGE,
    OF_THE_MACHINE,
    PYTHON,
    packages_of,
    python_in_paths,
)
from matrix.issues.environment.machines import Claim, Gathered, claims_in, gather, known_good
from matrix.issues.environment.mentions import Form, are_alike
from matrix.issues.environment.passages import passages_of
from matrix.issues.environment.reported import Reported, some_of
from matrix.issues.environment.tidying import as_package_list, tidy
from matrix.issues.markdown import opening_post


def read_report(text: str) -> Reported:
    locked = as_package_list(text)
    post = opening_post(locked or text)
    plain = tidy(post.text)
    passages = passages_of(plain)
    claims = claims_in(passages)
    if not re.search(r"(?i)torch", plain):  # Its bare numbers are versions of something else.
        claims = []
    subject = claims[0] if claims else None
    gathered = gather(passages, subject)
    fields = gathered.fields
    torch = subject.version if subject else None
    is_said_to_work = subject is not None and subject.passage.result == "works"
    good = known_good(claims, None if is_said_to_work else torch)
    named = {claim.version for claim in claims if claim.is_sure}
    other_torches = [version for version in named if torch and not are_alike(version, torch)]

    # Paths show a Python too. Among several machines, only a failure's traceback is trusted.
    has_one_machine = not gathered.not_taken and not gathered.has_a_rival
    if has_one_machine and not locked:
        with_paths = plain
    else:
        failing = [each.text for each in passages if each.result != "works"]
        with_paths = "\n".join(each for each in failing if "File " in each)

    doubts = [*post.notes, *_doubts(subject, good, gathered)]
    if locked:
        doubts += _about_forks(locked)
    return Reported(
        torch=torch,
        cuda=None if fields.get(CUDA) == CPU else fields.get(CUDA),
        python=fields.get(PYTHON) or python_in_paths(with_paths),
        gpu=fields.get(GPU),
        is_cpu_build=fields.get(CUDA) == CPU,
        is_said_to_work=is_said_to_work,
        other_torches=sorted(other_torches),
        packages={name: version for name, version in fields.items() if name not in OF_THE_MACHINE},
        image=fields.get(IMAGE),
        known_good=good.version if good else None,
        doubts=doubts,
    )


def _doubts(subject: Claim | None, good: Claim | None, gathered: Gathered) -> list[str]:
    doubts = []
    claims = [claim for claim in (subject, good) if claim]
    if unnamed := sorted({claim.version for claim in claims if claim.mention.form == Form.UNNAMED}):
        doubts.append(
            f"It gives {' and '.join(unnamed)} with no package's name. "
            "That torch is meant is a guess."
        )
    if subject and subject.passage.is_quoted:
        doubts.append(
            f"Only an error or a warning names {subject.version}, so it may not be the reporter's."
        )
    if subject and re.match(r"\.?(?:dev|a\d|rc\d)", subject.mention.rest):
        build = subject.version + subject.mention.rest.rstrip(".")
        doubts.append(f"Its torch is {build}, a build between releases.")
    if gathered.has_a_rival:
        doubts.append(
            "It describes more than one environment, and does not say which fails. "
            "Only one was read."
        )
    if gathered.not_taken:
        doubts.append(
            f"Not taken, since that may be another machine's: {some_of(gathered.not_taken)}."
        )
    return doubts


def _about_forks(locked: str) -> list[str]:
    """Warns of packages that a lock file has in several versions, for each Python or platform."""
    forked = [name for name, versions in packages_of(locked).items() if len(versions) > 1]
    doubts = []
    if forked:
        doubts.append(f"It locks several versions of {some_of(forked)}, so none of them was taken.")
    torches = list(dict.fromkeys(re.findall(r"(?m)^(?:py)?torch==?(\S+)", locked)))
    if len(torches) > 1:
        doubts.append(
            f"It locks several builds of torch: {some_of(torches)}. Choose with --torch and --cuda."
        )
    return doubts
