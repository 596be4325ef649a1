"""`doctor`: what stands in a run's way on this machine."""

from matrix.backends.checkup import checkup
from matrix.report.text import printable
from matrix.tools.answer import Answer
from matrix.tools.planning import this_machine


def examine() -> Answer:
    checks = list(checkup(this_machine()))
    text = "\n".join(f"{check.subject:8} {check.state:8} {check.text}" for check in checks)
    has_problem = any(check.state == "problem" for check in checks)
    return Answer(printable(text), 3 if has_problem else 0)
