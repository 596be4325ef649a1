"""The harness's handle on something that watches a run from inside."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from matrix.lab.record_folders import RecordFolders


@dataclass(frozen=True)
class Instrument:
    name: str
    """Of its module in worker/instruments."""
    options: Mapping[str, object] = field(default_factory=dict)
    """For its `start` function. They travel as JSON."""
    variables: Mapping[str, str] = field(default_factory=dict)
    """Environment variables that the run needs in order to be watched."""
    record_folders: RecordFolders | None = None
    """Only one of a run's instruments may have one."""
    in_children: bool = False
    """Whether it also starts in each Python that a script starts. In those of a command, it always does."""
    is_seeded: bool = False
    """Whether it seeds the generators that the script does not. The script's seeding is then watched from the start."""
