"""Each remedy that we show for a bundled case's error, once followed, passes that case's gradient
check.

The remedies are written out here. If you reword one or add one, follow its words in the cases anew.
"""

import functools
import shutil

import pytest

from matrix.catalog.changes import all_changes, known_changes, read_message
from matrix.engine.advice import advise
from matrix.engine.symptoms import faults_in
from matrix.results.folder import load_results
from tests.harness import AFTER_RELU, NEWEST, OLDEST, ROOT

OUT_OF_PLACE = {
    "raft_encoder": {"out += identity": "out = out + identity"},
    "solov2": {"total += coarse": "total = total + coarse"},
    "pointpillars_fpn": {"levels[i - 1] += upsampled": "levels[i - 1] = levels[i - 1] + upsampled"},
}
GENERATOR_FIRST = {
    "        gen_loss.backward()\n": "",
    '"original":\n        dis_loss.backward()\n': """"original":
        gen_loss.backward()
        dis_optimizer.zero_grad()
        dis_loss.backward()
""",
}
OWN_OPTIMIZERS = {'if variant == "fix":': "if True:"}
ZEROED_GRADIENTS = {'if variant == "zeroed_grads":': "if True:"}
STEP_LATER = {"edgeconnect_gan": GENERATOR_FIRST, "voxelpose_dual_net": OWN_OPTIMIZERS}

EDITS = {
    "`+=` overwrites the tensor. Make a new one: `x = x + y` for `x += y`.": OUT_OF_PLACE,
    (
        "Write `y = y + x` for `y += x`, and drop `inplace=True` from a dropout that follows a "
        "ReLU."
    ): OUT_OF_PLACE,
    (
        "`Adam.step` updates a weight that a waiting graph still needs. If the waiting loss trains "
        "another part, as a GAN's generator loss does, call its `backward()` first. Then call this "
        "optimizer's `zero_grad()` to drop the gradients that it left here, and only then the "
        "backward and step of this optimizer's own loss. If the waiting loss trains this weight, "
        "step the weight only after that loss's backward, with an optimizer of its own if other "
        "weights must step sooner."
    ): STEP_LATER,
    (
        "If the waiting loss trains another part, as in a GAN, call its `backward` first, "
        "then this "
        "optimizer's `zero_grad`, and only then the `backward` and `step` of this optimizer's own "
        "loss. If it trains these weights, step them only after its `backward`, with an optimizer "
        "of their own if others must step sooner. Older releases could compute wrong "
        "gradients here."
    ): STEP_LATER,
    (
        "Allow for `None` wherever you read `.grad`. To keep the old updates, call "
        "`zero_grad(set_to_none=False)`, but first give an optimizer of their own to any weights "
        "whose loss is still waiting for its `backward` when the others step."
    ): {"voxelpose_dual_net": OWN_OPTIMIZERS | ZEROED_GRADIENTS},
}
"""By remedy and case: each text that following it replaces."""


@functools.cache
def published():
    return load_results(ROOT / "reports" / "published" / "results.json")


def findings_of(cell):
    return cell.explanation.findings if cell.explanation else []


def remedies_for(cell):
    """From `explain`, from a tool that names a known change, and from the page's search for an
    error.
    """
    for finding in findings_of(cell):
        yield from (text for text in advise(finding, cell.torch) if " changed this (" not in text)
        yield from (each.remedy for each in known_changes() if faults_in(each, finding, cell.torch))
    for change in known_changes() if cell.error else ():
        messages = map(read_message, [*change.distinctive_messages, *change.common_errors])
        if any(message.is_in(cell.error.type, cell.error.message) for message in messages):
            yield change.remedy


@functools.cache
def shown():
    """By remedy and case, the variants.

    Today's wording is applied to what all releases were seen to do.
    """
    cases = {case.name for case in published().cases if not case.change}
    variants = {}
    for cell in published().cells:
        for remedy in remedies_for(cell) if cell.case in cases else ():
            variants.setdefault((remedy, cell.case), set()).add(cell.variant)
    return variants


def test_every_remedy_that_is_shown_is_followed_here():
    assert set(shown()) == {(remedy, case) for remedy, cases in EDITS.items() for case in cases}
    bundled = {path.parent.name for path in ROOT.glob("repro_cases/*/case.toml")}
    assert {case for _, case in shown()} == bundled


def test_the_published_report_gives_todays_remedies():
    remedies = {case.name: case.change.remedy for case in published().cases if case.change}
    assert remedies == {change.id: change.remedy for change in all_changes()}
    for cell in published().cells:
        for finding in findings_of(cell):
            assert finding.advice == advise(finding, cell.torch)


def write_edited(folder, case, edits, variants):
    """Its case.toml expects nothing but a pass."""
    script = shutil.copytree(ROOT / "repro_cases" / case, folder) / "repro.py"
    code = script.read_text()
    for old, new in edits.items():
        assert code.count(old) == 1, (case, old)
        code = code.replace(old, new)
    script.write_text(code)
    tables = "".join(f"[variants.{variant}]\n" for variant in variants)
    (folder / "case.toml").write_text(f'title = "{case}"\nunused = ["triton"]\n{tables}')


@pytest.mark.exhaustive
@pytest.mark.slow
def test_each_remedy_passes_the_gradient_check(torchmatrix):
    edited = {}
    for (remedy, case), variants in shown().items():
        edits = tuple(EDITS[remedy][case].items())
        edited.setdefault((case, edits), set()).update(variants)
    for number, ((case, edits), variants) in enumerate(edited.items()):
        write_edited(
            torchmatrix.folder / "followed" / f"{case}_{number}", case, dict(edits), variants
        )
    ran = torchmatrix("run", "followed", "--torch", f"{OLDEST},{AFTER_RELU},{NEWEST}")
    assert len(ran.cells) == 3 * sum(map(len, edited.values())), ran.text
    assert {cell["status"] for cell in ran.cells} == {"pass"}, ran.text
    assert all("relative gradient error" in cell["stdout"] for cell in ran.cells)
