"""Both pages, rendered from the published record, in a real browser."""

import gzip
import re
import tomllib

import pytest
from playwright.sync_api import expect

from matrix.catalog.changes import all_changes
from matrix.targets.case import Manifest
from matrix.targets.folders import MANIFEST
from tests.harness import ROOT, exhaustive
from tests.report.records import in_place, run_of, story

pytestmark = pytest.mark.slow

PHONE = {"width": 390, "is_mobile": True, "has_touch": True}
RELU_CASES = ["pointpillars_fpn", "raft_encoder", "solov2"]


@pytest.fixture
def page(browse, site):
    return browse(site)


def error_of(record, case, variant="original"):
    """As the newest release that raises it prints it."""
    error = [
        c.error for c in record.cells if (c.case, c.variant, c.status) == (case, variant, "fail")
    ][-1]
    return f"{error.type}: {error.message}"


def paste(page, text):
    page.get_by_label("Paste your error").fill(text)
    return page.locator("#matches li:visible")


def card(page, case):
    return page.locator(f'[id="case/{case}"]')


def newest_mark(page, case):
    return page.locator(f'#matrix a[href^="#{case}/original/"]').last


def test_the_record_has_every_case_and_change_on_every_minor_and_no_surprise(record):
    assert len({cell.torch.rpartition(".")[0] for cell in record.cells}) == 27
    assert {case.name for case in record.cases if case.change} == {
        change.id for change in all_changes()
    }
    assert all(cell.ran and cell.expected for cell in record.cells)


@pytest.mark.parametrize("name", ["index.html", "changes.html"])
def test_a_page_is_under_a_megabyte_beside_what_it_searches(site, name):
    text = (site / name).read_text()
    (searched,) = re.findall(r'id="search-data">(.*?)</script>', text)
    assert len(text.encode()) - len(searched) < 1_000_000
    assert len(gzip.compress(text.encode())) < 250_000


def test_going_back_is_not_advised_on_a_gpu_that_cannot(page, record):
    case, match = (
        card(page, "edgeconnect_gan"),
        paste(page, error_of(record, "edgeconnect_gan")).first,
    )
    page.get_by_label("Pick your GPU").select_option("RTX 4090")
    for place in (case, match):
        expect(place).to_contain_text(
            "RTX 4090: No downgrade is possible: no build of 1.4.0", use_inner_text=True
        )
    expect(case).not_to_contain_text(re.compile("pin torch|torch=="), use_inner_text=True)
    page.get_by_label("Pick your GPU").select_option("")
    expect(case).to_contain_text("torch==1.4.0", use_inner_text=True)
    expect(match).not_to_contain_text("RTX 4090")


def test_only_builds_that_run_on_the_gpu_are_offered(browse, site):
    page = browse(site, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_label("Pick your GPU").select_option("RTX 4090")
    command = (
        "pip install torch==1.9.1+cu111 --extra-index-url https://download.pytorch.org/whl/cu111"
    )
    for case in RELU_CASES:
        expect(card(page, case).locator(".copy:visible")).to_have_text([f"{command}Copy"])
        expect(card(page, case)).to_contain_text(
            "Untested builds of passing releases", use_inner_text=True
        )
    card(page, "solov2").get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == command
    expect(page.locator('.builds th[title^="cu102"]:not(.unusable)')).to_have_count(0)
    expect(page.locator('th[data-release="1.9.1"]')).not_to_have_class(re.compile("unusable"))


@pytest.mark.exhaustive
def test_an_error_finds_its_case_with_any_batch_size_on_any_device(page, record):
    five = [case.name for case in record.cases if not case.change]
    failed = (
        cell
        for cell in record.cells
        if cell.case in five and (cell.variant, cell.status) == ("original", "fail")
    )
    for message, case in {
        cell.error.message.partition(" Hint")[0]: cell.case for cell in failed
    }.items():
        for kind, batch in (
            ("torch.FloatTensor", 8),
            ("torch.cuda.FloatTensor", 4),
            ("CUDABFloat16Type", 16),
        ):
            first = paste(
                page, re.sub(r"torch.FloatTensor \[\d+", f"{kind} [{batch}", message)
            ).first
            expect(first.locator("a").first).to_have_attribute("href", f"#case/{case}")
            expect(first.locator(".tag").first).to_have_text("similar tensor")


def test_an_error_with_another_image_size_too_still_leads_with_its_case(page, record):
    paste(page, error_of(record, "solov2").replace("[2, 128, 120, 160]", "[8, 128, 200, 304]"))
    expect(page.locator("#matches li", has_text="same operation").first).to_contain_text("SOLOv2")


@pytest.mark.exhaustive
def test_a_variants_error_gets_that_variants_advice(page, record):
    for case in RELU_CASES:
        own = error_of(record, case, "inplace_relu")
        for error in (own, re.sub(r"Tensor \[\d+", "Tensor [8", own)):
            first = paste(page, error).first
            advice = re.compile(r"inplace_relu.*Fails on all \d+ tested releases.*Make a new one")
            expect(first).to_contain_text(advice)
            expect(page.locator("#matches")).not_to_contain_text("change in 1.10")
            expect(first).not_to_contain_text("Last good")


def test_variants_that_raise_the_same_error_are_both_named(page, record):
    matches = paste(page, error_of(record, "voxelpose_dual_net"))
    expect(matches).to_have_text(
        [re.compile(text) for text in ("Passes from 2.0", "zeroed_grads", "change in 1.5")]
    )


def test_each_error_of_a_log_is_looked_up_once(page, record):
    frames = (
        "Traceback (most recent call last):\n"
        '  File "train.py", line 9, in <module>\n'
        "    loss.backward()\n"
    )
    raft, edge = error_of(record, "raft_encoder"), error_of(record, "edgeconnect_gan")
    paste(
        page,
        f"epoch 1\n{frames}[rank0]: {raft}\n{frames}[rank1]: {raft}\n"
        f"again\n{frames}{edge}\nKeyError: 'lr'",
    )
    expect(page.locator("#matches > div li").first).to_contain_text("same errorRAFT")
    expect(page.locator(".other-errors > div")).to_have_text(
        [re.compile("same errorEdgeConnect"), re.compile("^No case.* has this: KeyError: 'lr'")]
    )


@pytest.mark.exhaustive
def test_on_a_phone_a_reloaded_link_stays_with_its_cell(browse, site):
    page = browse(site, **PHONE)
    mark = newest_mark(page, "voxelpose_dual_net")
    mark.tap()
    page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("voxelpose_dual_net original")
    expect(mark).to_be_in_viewport()
    page.get_by_role("link", name="Close").tap()
    expect(mark).to_be_focused()
    expect(mark).to_be_in_viewport()


def test_on_a_phone_a_reloaded_link_stays_with_its_case(browse, site):
    page = browse(site, fragment="#case/voxelpose_dual_net", **PHONE)
    page.reload()
    page.wait_for_function(
        "Math.abs(document.querySelector(':target').getBoundingClientRect().top) < 5", timeout=5000
    )
    expect(card(page, "voxelpose_dual_net").locator("h2")).to_be_in_viewport()


@pytest.mark.parametrize("detour", ["none", "to the case", "reload"])
def test_back_from_a_cell_returns_to_the_card_that_opened_it(browse, site, detour):
    page = browse(site, **PHONE)
    link = card(page, "solov2").locator(".failures a").first
    link.tap()
    if detour == "to the case":
        page.get_by_role("dialog").get_by_role("link", name="solov2").tap()
        page.go_back()
    elif detour == "reload":
        page.reload()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(link).to_be_focused()
    expect(link).to_be_in_viewport()


def test_on_a_phone_no_case_is_hidden_inside_the_matrix(browse, site):
    page = browse(site, width=375, height=560, is_mobile=True)
    assert page.locator(".scroll").evaluate("box => box.scrollHeight - box.clientHeight") == 0
    expect(page.locator("#more-to-see")).to_have_text(
        "Scroll the matrix sideways for more releases."
    )
    expect(browse(site, width=1440).locator("#more-to-see")).to_be_hidden()


def test_how_far_a_workaround_is_off_stands_beside_its_verdict(page):
    verdict = card(page, "edgeconnect_gan").locator("h3", has_text="runs with wrong gradients")
    expect(verdict.locator("+ p")).to_have_text(
        re.compile(r"^discriminator gradient is off by [\d.]+ of its norm .* on 2\.\d+")
    )


def test_a_workaround_is_something_to_try_and_a_case_names_its_upstream_file(visit):
    """The words come from today's case.toml, which the published record may predate."""
    for name, tried, file in [
        ("raft_encoder", "Try the ReLU with inplace=True", "mmflow/models/utils/res_layer.py"),
        ("voxelpose_dual_net", "Call zero_grad(set_to_none=False)", "lib/core/function.py"),
    ]:
        manifest = Manifest(**tomllib.loads((ROOT / "repro_cases" / name / MANIFEST).read_text()))
        results = run_of(story(), cause=manifest.cause)
        (own,) = [each for each in manifest.variants.values() if each.role == "workaround"]
        results.cases[0].variants[1].description = own.description
        case = card(visit(results), "relu")
        expect(case).to_contain_text(tried)
        expect(case).to_contain_text(file)


def test_lines_name_their_file_and_the_filter_knows_the_upstream_project(page):
    case = card(page, "raft_encoder")
    expect(case.locator(".code small")).to_have_text(["Lines of raft_encoder/repro.py"] * 4)
    expect(case).to_contain_text("The original report, open-mmlab/mmflow#123")
    page.get_by_label("Filter rows").fill("mmflow")
    expect(page.locator("tr.case a:visible")).to_have_text(["raft_encoder"])


# For each line that wraps, how far its second row begins to the right of its indentation.
HANGING = """(lines) => lines.flatMap((line) => {
  const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  const boxes = [];
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.matches("b, button")) continue;
    for (let index = 0; index < node.length; index++) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      boxes.push(Object.assign(range.getClientRects()[0] ?? {}, { text: node.data[index].trim() }));
    }
  }
  const indent = boxes.findIndex((box) => box.text);
  const wrapped = boxes.find((box) => box.text && box.top >= boxes[0].bottom);
  return wrapped ? [wrapped.left - boxes[0].left - indent * boxes[0].width] : [];
})"""


@pytest.mark.parametrize(
    ("name", "fragment", "lines"),
    [
        ("index.html", "", '[id="case/solov2"] .source p'),
        ("index.html", "#solov2/original/1.10.2+cu102/cpu", ".cell :is(.line, .copy)"),
        ("changes.html", "", "#raises .line"),
    ],
)
def test_wrapped_code_hangs(browse, site, name, fragment, lines):
    page = browse(site, name, fragment=fragment, width=375)
    page.locator("details").evaluate_all("all => all.forEach((each) => (each.open = true))")
    expect(page.locator(lines).first).to_be_visible()
    indents = page.locator(lines).evaluate_all(HANGING)
    assert indents and min(indents) > 5


def test_on_a_phone_the_releases_stay_in_view(browse, site):
    page = browse(site, **PHONE)
    page.locator("tr.case").nth(3).evaluate("row => row.scrollIntoView()")
    expect(page.locator("h1")).not_to_be_in_viewport()
    expect(page.locator("th[data-release]").first).to_be_in_viewport(ratio=0.9)


def test_a_fix_is_the_few_lines_to_change(page):
    lines = (
        card(page, "edgeconnect_gan")
        .get_by_role("group", name="Lines that differ for fix")
        .locator("p")
    )
    shown = lines.evaluate_all(
        "all => all.map((p) => p.dataset.line.at(-1) + p.textContent.split('  #')[0])"
    )
    assert shown == [
        "-dis_loss.backward()",
        "-dis_optimizer.step()",
        " gen_loss.backward()",
        " gen_optimizer.step()",
        "+dis_optimizer.zero_grad()",
        "+dis_loss.backward()",
        "+dis_optimizer.step()",
    ]


def test_wrong_gradients_on_1_4_are_warned_of_unless_the_script_found_them_right(page):
    panel = page.get_by_role("dialog")
    newest_mark(page, "edgeconnect_gan").dispatch_event("click")
    expect(panel).to_contain_text("This script checks its own numbers, and passes on 1.4.0")
    expect(panel).not_to_contain_text("wrong gradients")
    page.locator('#matrix a.fail[href^="#voxelpose_dual_net/original/"]').last.dispatch_event(
        "click"
    )
    expect(panel).to_contain_text("wrong gradients")


def test_no_bullet_repeats(page):
    newest_mark(page, "solov2").click()
    expect(page.get_by_role("dialog").get_by_text("Overwritten at")).to_have_count(1)


def test_the_filter_knows_roles_and_ignores_punctuation(page, record):
    names = page.locator("th[scope=row]:visible")
    page.get_by_label("Filter rows").fill("workaround")
    expect(names).to_have_text(
        [v.name for case in record.cases for v in case.variants if v.role == "workaround"]
    )
    page.get_by_label("Filter rows").fill("edge-connect")
    expect(names).to_have_text(["original", "generator_first", "fix"])


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["index.html", "changes.html"])
def test_a_pasted_error_leads_to_its_change_and_to_its_case(browse, site, record, name):
    page = browse(site, name)
    matches = paste(page, "ModuleNotFoundError: No module named 'torch._six'")
    expect(matches).to_have_count(1)
    matches.get_by_role("link").click()
    expect(page.locator("#six_removed")).to_be_in_viewport()
    page = browse(site, name)
    matches = paste(page, error_of(record, "solov2"))
    expect(matches.nth(1)).to_contain_text("change in 1.10")
    matches.get_by_role("link").first.click()
    expect(card(page, "solov2").locator("h2")).to_be_in_viewport()


@pytest.mark.parametrize(
    "error",
    [
        "In my sampler:\nTypeError: object.__init__() takes exactly one argument",
        "RuntimeError: view size is not compatible with input tensor's size and stride",
        in_place("64, 1", "TBackward"),
    ],
)
def test_an_error_with_many_causes_is_no_exact_match(page, error):
    expect(paste(page, error).filter(has_text="change in").first).to_contain_text(
        "many other causes"
    )
    expect(page.locator("#matches")).to_contain_text(re.compile("^No exact match"))


@pytest.mark.parametrize(
    "error",
    [
        "RuntimeError: CUDA out of memory. Tried to allocate 2 GiB",
        "AttributeError: 'NoneType' object has no attribute 'shape'",
        "TypeError: __init__() got an unexpected keyword argument 'bias'",
        in_place("4, 4", "SigmoidBackward0"),
        "RuntimeError: [torch.cuda.LongTensor [1, 128]] is at version 3; "
        "expected version 2 instead.",
        exhaustive("UserWarning: TypedStorage is deprecated. It will be removed in the future"),
        exhaustive("ZeroDivisionError: division by zero"),
        "ValueError: Column 'age' has invalid values",
    ],
)
def test_another_error_finds_no_change(page, error):
    paste(page, error)
    expect(page.locator("#matches")).to_contain_text(
        re.compile("^No (exact match|case, change or name)")
    )
    expect(page.locator("#matches")).not_to_contain_text(re.compile(r"change in \d"))
