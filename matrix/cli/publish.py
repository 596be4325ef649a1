"""The end of `run` and `report`: writes the files and prints the summary."""

from pathlib import Path

from matrix.analysis.verdicts import exit_code
from matrix.files import write_atomically
from matrix.report.html import render_page
from matrix.report.terminal import print_summary
from matrix.results.folder import PAGE, save_results
from matrix.results.record import Results


def publish(results: Results, out: Path) -> int:
    """Gives the exit code."""
    save_results(results, out)
    write_atomically(out / PAGE, render_page(results))
    print_summary(results, out / PAGE)
    return exit_code(results)
