"""JUnit XML: a suite a case, a test a cell. It is red where the exit code is, so a known bug is green."""

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from matrix.report.text import clipped, printable
from matrix.report.wording import outcome, place
from matrix.results.exit_code import idle_devices
from matrix.results.record import Cell, Results


def render_junit(results: Results) -> str:
    tests = defaultdict(list)
    for cell in results.cells:
        tests[cell.case].append(_test(cell))
    for device in idle_devices(results):
        test = Element("testcase", classname="torchmatrix", name=f"device {device}")
        SubElement(test, "error", message=f"No cell ran on {device}, which was asked for.")
        tests["torchmatrix"].append(test)
    root = Element("testsuites", name="torchmatrix")
    for case, own in tests.items():
        suite = SubElement(root, "testsuite", name=case, timestamp=f"{results.started:%Y-%m-%dT%H:%M:%S}")
        suite.extend(own)
    for group in (root, *root):
        for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
            group.set(total, str(len(list(group.iter(tag)))))
    indent(root)
    # XML has no way to write most control characters.
    return printable(f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n')


def _test(cell: Cell) -> Element:
    name = f"{cell.variant} on {place(cell)}"
    test = Element("testcase", classname=cell.case, name=name, time=f"{cell.seconds or 0:.3f}")
    if not cell.ran:
        SubElement(test, cell.status, message=cell.reason or "")
        return test
    result = outcome(cell) + " (flaky)" * cell.flaky
    if cell.is_unexpected:
        failure = SubElement(test, "failure", type=cell.status, message=f"got {result}; expected {cell.expectation}")
        failure.text = f"{clipped(cell.error.traceback if cell.error else cell.stderr)}\nReplay: {cell.replay}"
    if cell.refutes_prediction:
        result += f"; the prediction, {cell.expectation}, was wrong"
    SubElement(test, "system-out").text = f"{result}\n{clipped(cell.stdout)}"
    return test
