"""The seam on real torch, and the rule that nothing else in the worker changes torch."""

import ast
import json
import subprocess
from pathlib import Path

import pytest

from tests.harness import NEWEST, OLDEST, ROOT

WORKER = ROOT / "matrix" / "worker"
EVENTS = {
    "first_subscriber_of_a_function": ["relu from first_subscriber_of_a_function"],
    "guarded": ["backward of 1"],
    "paused": [],
    "with_torchs_own_functions": ["__getitem__ from with_torchs_own_functions"],
    "custom_function": ["Square.apply from custom_function"],
    "backward_and_grad": ["guarded", "backward of 1", "guarded", "grad of 2"],
    "step_of_a_subclass": ["outermost", "Subclass"],
    "step_inside_a_step": ["outermost", "Lookahead", "SGD"],
    "batches": ["batch", "batch", "batch"],  # The last one raises StopIteration.
    "forked_child": ["outermost", "Subclass"],
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("release", "compiled"), [(OLDEST, []), (NEWEST, ["traced", "backward of 1"])]
)
def test_each_program_sends_its_events_in_order(torchmatrix, release, compiled):
    expected = EVENTS | {"compiled": compiled}
    program = Path(__file__).with_name("seam_program.py")
    (torchmatrix.folder / "worker").symlink_to(WORKER)
    output = subprocess.check_output(
        [torchmatrix.python_of(release), program, *expected],
        cwd=torchmatrix.folder,
        env=torchmatrix.environment(PYTHONPATH=torchmatrix.folder),
    )
    assert json.loads(output) == expected


def lines_that_change_torch(source, *, may_use_setattr):
    """Return the lines that assign to an attribute of torch, or that call `setattr`."""
    lines = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            is_a_change = ast.unparse(node).startswith("torch.")
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "setattr":
            is_a_change = not may_use_setattr or "torch" in ast.unparse(node.args[0])
        else:
            continue
        if is_a_change:
            lines.append(node.lineno)
    return sorted(lines)


def test_the_check_finds_each_kind_of_change():
    source = "torch.nn.Module.to = f\nsetattr(torch.Tensor, name, f)\nsetattr(owner, name, f)"
    assert lines_that_change_torch(source, may_use_setattr=True) == [1, 2]
    assert lines_that_change_torch(source, may_use_setattr=False) == [1, 2, 3]


def test_only_the_seam_changes_torch():
    """An instrument may not use `setattr` at all, since its variables may hold parts of torch."""
    found = {}
    for file in WORKER.rglob("*.py"):
        path = file.relative_to(WORKER)
        if path.parts[0] != "intercept":
            may_use_setattr = path.parts[0] not in (
                "instruments",
                "cuda_as_cpu",
                "limits.py",
                "seeding.py",
            )
            lines = lines_that_change_torch(file.read_text(), may_use_setattr=may_use_setattr)
            if lines:
                found[str(path)] = lines
    assert found == {}
