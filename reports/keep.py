"""Puts a run into reports/published, in the form that is committed: `python reports/keep.py RUN`.

That form has a line for each cell, no timings, and no key that has its default. So publishing again
changes only the lines of what has changed.
"""

import sys
from pathlib import Path

from matrix.files import json_in_lines
from matrix.lab.progress import Progress
from matrix.report.publish import conclude
from matrix.request import ReportOptions
from matrix.results.folder import HISTORY, RESULTS, load_baseline, load_results

PUBLISHED = Path(__file__).with_name("published")

results = load_results(Path(sys.argv[1]))
for cell in results.cells:
    cell.seconds = None
answer = conclude(results, load_baseline(PUBLISHED), ReportOptions(PUBLISHED), Progress())

kept = load_baseline(PUBLISHED)
assert kept.results
data = kept.results.model_dump(mode="json")
data["cells"] = [cell.model_dump(mode="json", exclude_defaults=True) for cell in kept.results.cells]
(PUBLISHED / RESULTS).write_text(json_in_lines(data))
(PUBLISHED / HISTORY).write_text(json_in_lines(kept.history.model_dump(mode="json")))
print(answer.text)
sys.exit(answer.exit_code)
