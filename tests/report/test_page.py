"""The HTML report, in a real browser."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from matrix.errors import BadInput
from matrix.judge.settling import Attempt
from matrix.settings import load_settings
from tests.harness import exhaustive
from tests.report.records import FULL, QUICK, cell, hostile, in_place, nightly, row, run_of, story

pytestmark = pytest.mark.slow

FAILING = "relu/original/1.10.0+cu102/cpu"


def mark(page, anchor):
    return page.locator(f'#matrix a[href="#{anchor}"]')


def two_cases():
    return run_of(
        [*story(), *story(case="fpn", shape="1, 256")],
        report="https://example.org/1",
        cause="It adds.",
    )


def eventful():
    """Two runs, the second with every status and every flag."""
    attempts = [Attempt(status="crash", signature="SIGSEGV"), Attempt(status="pass")]
    odd = [
        *row("skipped error timeout fail", QUICK[:4], case="odd"),
        cell(
            "1.13.1",
            "fail",
            case="odd",
            message="no such thing",
            label="missing-api",
            warnings=["Deprecated"],
        ),
        cell(
            "2.0.1",
            "crash",
            case="odd",
            expected=False,
            expectation="pass",
            flaky=True,
            attempts=attempts,
        ),
    ]
    before = run_of([*story(), cell("2.0.1", "pass", case="odd")], packages={"numpy": "1.26"})
    return before, run_of(
        [*story(), *odd], day=1, packages={"numpy": "2.0"}, report="https://example.org/1"
    )


@pytest.mark.parametrize("javascript", [exhaustive(True), False])
def test_a_cell_opens_and_closes(visit, javascript):
    page = visit(two_cases(), java_script_enabled=javascript)
    expect(page.locator("#matrix")).to_contain_text(
        "Fails from 1.10.0. Last good: 1.9.1. The fix passes on all 7 tested releases."
    )
    expect(page.get_by_label("Paste your error")).to_be_visible(visible=javascript)
    mark(page, FAILING).click()
    panel = page.locator(".cell:visible")
    for text in (
        in_place(),
        'File "repro.py"',
        "Python 3.8.18",
        "torchmatrix run relu --variant original --torch 1.10.0",
    ):
        expect(panel).to_contain_text(text)
    panel.get_by_role("link", name="Close").click()
    expect(panel).to_have_count(0)


@pytest.mark.parametrize("plus", ["+", "%2B"])
def test_a_deep_link_opens_its_cell_and_the_replay_is_copied(visit, plus):
    permissions = ["clipboard-read", "clipboard-write"]
    page = visit(two_cases(), fragment=f"#fpn/swap/1.4.0{plus}cu101/cpu", permissions=permissions)
    panel = page.locator(".cell:visible")
    expect(panel).to_contain_text("Gradient errorWrongResult: gradient is off by 0.5")
    panel.get_by_role("button", name="Copy").click()
    expect(panel.get_by_role("button")).to_have_text("Copied")
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == "torchmatrix run fpn --variant swap --torch 1.4.0"
    )


def test_the_keyboard_reaches_opens_and_leaves_a_cell(visit):
    page = visit(two_cases())
    page.locator("#matrix").get_by_role("link", name="relu").focus()
    for key in ("Tab", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(f'[id="{FAILING}"]')).to_be_focused()
    page.keyboard.press("Escape")
    expect(mark(page, FAILING)).to_be_focused()


def test_filters_narrow_the_rows(visit):
    page = visit(two_cases())
    names = page.locator("th[scope=row]:visible")
    page.get_by_label("Rows with").select_option("wrong")
    expect(names).to_have_text(["swap", "swap"])
    page.get_by_label("Filter rows").fill("FPN")
    expect(names).to_have_text(["swap"])
    page.get_by_label("Filter rows").fill("fpn fix")
    expect(page.get_by_text("No row matches")).to_be_visible()


def test_a_pasted_error_finds_its_case_and_says_how_close_it_is(visit):
    page = visit(run_of([*two_cases().cells, cell("1.4.0", "crash", case="abort")]))
    box, matches = page.get_by_label("Paste your error"), page.locator("#matches li")
    as_mailed = (
        in_place("1, 256", "ReluBackward1")
        .replace("torch.", "torch.cuda.")
        .replace(" by ", "\n> by ")
    )
    box.fill(f"Traceback (most recent call last):\nRuntimeError: {as_mailed}")
    expect(matches).to_have_text([re.compile("^same errorfpn"), re.compile("^same operationrelu")])
    box.fill(in_place("9, 9", "SigmoidBackward0"))
    expect(page.locator("#matches")).to_contain_text("No exact match")
    box.fill("Segmentation fault (core dumped)")
    expect(matches).to_have_text([re.compile("abort")])
    box.fill("RuntimeError: CUDA out of memory. Tried to allocate 2 GiB")
    expect(page.locator("#matches")).to_have_text("No case in this report has that error.")


def test_the_gpu_picker_names_builds_or_says_that_only_the_fix_will_do(visit):
    page = visit(run_of(story()))
    page.get_by_label("Pick your GPU").select_option("RTX 3090")
    answer = page.locator("#matrix .gpu-answer")
    expect(answer).to_contain_text("1.9.1+cu111")
    expect(page.locator("#gpu-note")).to_contain_text("Derived from the catalog")
    expect(page.locator("th[data-release].unusable")).to_have_text(["1.4.0", "1.5.1"])
    page.get_by_label("Pick your GPU").select_option("H100")
    expect(answer).to_contain_text(re.compile("No downgrade is possible.*Only the fix will do"))


def test_a_case_shows_its_lines_its_remedies_and_its_requirement(visit):
    case = visit(two_cases()).locator('[id="case/relu"]')
    expect(case.get_by_role("link", name="The original report")).to_have_attribute(
        "href", "https://example.org/1"
    )
    expect(case.locator(".source .saves")).to_contain_text("out = relu(x)")
    expect(case.locator(".source .overwrites")).to_contain_text("out += y")
    expect(case.locator(".added")).to_have_text("out = out + y")
    expect(case.locator("h3 .tag")).to_have_text(["works", "runs with wrong gradients"])
    expect(case.locator(".failures li")).to_have_count(2)
    expect(case).to_contain_text("torch>=1.4,<1.10")


def test_the_page_leads_with_changes_and_marks_what_is_odd(visit):
    page = visit(*eventful())
    first = page.locator("main > *").first
    expect(first).to_contain_text(
        re.compile(r"newly fails\s*odd original on 2.0.1.*numpy 1.26 to 2.0", re.DOTALL)
    )
    crash = mark(page, "odd/original/2.0.1+cu117/cpu")
    expect(crash).to_have_accessible_name("crash, unexpected, flaky, changed on 2.0.1+cu117")
    errors = page.locator("tbody[data-name^=odd] a.fail").all_inner_texts()
    assert len(set(errors)) == len(errors) == 2
    expect(page.locator("tbody[data-name^=odd] .trend")).to_have_accessible_name(
        re.compile("100% on 2026-01-01, 0% on 2026-01-02")
    )
    expect(page.locator(".legend")).to_contain_text("run by run, from 2026-01-01 to 2026-01-02")
    expect(first).to_contain_text("Packages or platform changed in 1.4.0+cu101")
    crash.click()
    expect(page.locator(".cell:visible li")).to_have_text(["crash: SIGSEGV", "pass"])


def test_27_releases_fit_a_laptop_and_the_legend_lists_only_what_occurs(visit):
    page = visit(run_of([each for name in "abcde" for each in story(FULL, case=name)]))
    assert (
        page.locator("th[data-release]").last.evaluate("th => th.getBoundingClientRect().right")
        <= 1280
    )
    expect(page.locator(".legend b")).to_have_text(["pass", "wrong", "fail"])
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY >= 300")
    expect(page.locator("thead")).to_be_in_viewport(ratio=0.9)


@pytest.mark.exhaustive
def test_builds_that_agree_are_folded_and_one_that_differs_is_not(visit):
    cells = nightly()
    cells[-1] = cells[-1].model_copy(update={"status": "timeout"})
    page = visit(run_of(cells), java_script_enabled=False)
    fix_row = page.locator("tr[data-has]").last
    expect(fix_row.locator("a:visible")).to_have_count(len(FULL) + 1)
    expect(fix_row.locator("a.timeout")).to_be_visible()
    page.get_by_label("Show all").check()
    expect(fix_row.locator("a:visible")).to_have_count(len(cells) // 3)
    fix_row.locator("a").last.scroll_into_view_if_needed()
    expect(page.locator("tr.case a")).to_be_in_viewport()


def test_on_a_phone_only_the_matrix_scrolls_sideways_and_names_stay(visit):
    page = visit(run_of(story(FULL)), width=360)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("a.mark").last.scroll_into_view_if_needed()
    expect(page.get_by_role("rowheader", name="fix", exact=True)).to_be_in_viewport(ratio=0.9)
    expect(page.locator("tr.case a")).to_be_in_viewport(ratio=0.9)


@pytest.mark.exhaustive
def test_hostile_text_stays_text(visit):
    page = visit(hostile(status="pass"), hostile(day=1))
    page.get_by_label("Paste your error").fill("<script>window.hacked=1</script>")
    page.get_by_label("Pick your GPU").select_option("T4")
    expect(page.locator("#matches")).to_contain_text("<img src=x")
    page.locator("a.mark").first.click()
    expect(page.locator(".cell:visible .message")).to_contain_text(
        "</script><script>window.hacked=1</script>"
    )
    assert page.evaluate("window.hacked") is None
    expect(
        page.locator(
            "img, main script, a:not([href^='#'], [href^='results.'], [href='index.html'])"
        )
    ).to_have_count(0)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), exhaustive("dark", 390)])
def test_axe_finds_no_violation(visit, violations, scheme, width):
    page = visit(*eventful(), color_scheme=scheme, width=width)
    page.get_by_label("Paste your error").fill(in_place())
    page.get_by_label("Pick your GPU").select_option("H100")
    assert violations(page) == []
    mark(page, FAILING).click()
    assert violations(page) == []


def test_tab_stays_in_an_open_cell_and_back_returns_to_its_mark(visit):
    page = visit(two_cases())
    mark(page, FAILING).click()
    expect(page.get_by_role("dialog")).to_be_focused()
    for key in ["Shift+Tab"] * 8 + ["Tab"] * 8:
        page.keyboard.press(key)
        expect(page.locator(".cell :focus")).to_have_count(1)
    page.go_back()
    expect(mark(page, FAILING)).to_be_focused()


def test_a_link_to_a_cell_that_was_not_run_says_so_and_leads_to_its_case(visit):
    page = visit(two_cases(), fragment="#fpn/swap/1.2.0+cu92/cpu")
    expect(page.get_by_role("dialog")).to_contain_text("This run has no such cell")
    page.get_by_role("link", name="See what was run").click()
    expect(page.locator('[id="case/fpn"]')).to_be_in_viewport()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_data_is_linked_and_is_saved_rather_than_opened(browser, published):
    # A browser saves only what comes from the page's own site, which a file does not have.
    handler = partial(SimpleHTTPRequestHandler, directory=published(two_cases()))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_page() as page:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/index.html")
        for name in ("results.json", "results.csv"):
            with page.expect_download() as saving:
                page.get_by_role("link", name=name).click()
            assert saving.value.suggested_filename == name
            assert saving.value.failure() is None
        server.shutdown()


def test_a_replay_command_leads_to_where_to_get_the_tool(visit, monkeypatch):
    monkeypatch.setenv("TORCHMATRIX_REPOSITORY", "https://example.org/us/torchmatrix")
    page = visit(two_cases(), fragment=f"#{FAILING}")
    link = page.locator("header").get_by_role("link", name="Run it yourself")
    expect(link).to_have_attribute("href", "#install")
    page.get_by_role("dialog").get_by_role("link", name="torchmatrix").click()
    command = page.get_by_text("pipx install git+https://example.org/us/torchmatrix")
    expect(command).to_be_in_viewport()


def test_with_no_repository_the_step_is_left_out(visit, monkeypatch):
    monkeypatch.delenv("TORCHMATRIX_REPOSITORY", raising=False)
    section = visit(two_cases()).locator("#install")
    expect(section).to_contain_text("needs Linux")
    expect(section).not_to_contain_text(re.compile("pipx|repository"))


@pytest.mark.parametrize("address", ["javascript:x", "https://a:b@example.org/c", "https://a/b c"])
def test_a_repository_that_cannot_be_published_is_refused(monkeypatch, address):
    monkeypatch.setenv("TORCHMATRIX_REPOSITORY", address)
    with pytest.raises(BadInput, match="TORCHMATRIX_REPOSITORY"):
        load_settings()


def test_copied_goes_away(visit):
    page = visit(two_cases(), permissions=["clipboard-write"])
    page.clock.install()
    button = page.locator('[id="case/relu"]').get_by_role("button")
    button.click()
    expect(button).to_have_text("Copied")
    page.clock.run_for(5000)
    expect(button).to_have_text("Copy")


def test_closing_cells_leaves_no_step_in_back(visit):
    page = visit(two_cases())
    page.locator("#matrix").get_by_role("link", name="fpn").click()
    for close in (
        page.get_by_role("link", name="Close").click,
        lambda: page.keyboard.press("Escape"),
    ):
        mark(page, FAILING).click()
        mark(page, "relu/fix/1.4.0+cu101/cpu").click()
        close()
        expect(page).to_have_url(re.compile("#case/fpn$"))
    page.go_back()
    expect(page).to_have_url(re.compile(r"index\.html$"))


def test_closing_a_cell_that_a_link_opened_stays_on_the_page(visit):
    page = visit(two_cases(), fragment=f"#{FAILING}")
    steps = page.evaluate("history.length")
    page.get_by_role("link", name="Close").click()
    expect(page).to_have_url(re.compile(r"index\.html$"))
    assert page.evaluate("history.length") == steps


def test_the_filter_the_gpu_and_the_error_survive_a_reload(visit):
    page = visit(two_cases())
    page.get_by_label("Filter rows").fill("fpn")
    page.get_by_label("Rows with").select_option("wrong")
    page.get_by_label("Pick your GPU").select_option("H100")
    page.get_by_label("Paste your error").fill(in_place())
    page.reload()
    expect(page.locator("th[scope=row]:visible")).to_have_text(["swap"])
    expect(page.locator("#matches li").first).to_contain_text("H100: No downgrade is possible")


SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *")].flatMap((element) =>
  [null, "::before", "::after"].map((part) =>
    parseFloat(getComputedStyle(element, part).fontSize))))"""


@pytest.mark.exhaustive
def test_no_text_is_smaller_than_11_pixels(visit):
    for runs in (eventful(), [run_of(story(FULL))]):
        page = visit(*runs, fragment="#relu/swap/1.4.0+cu101/cpu")
        assert page.evaluate(SMALLEST_TEXT) >= 11
        page.set_viewport_size({"width": 390, "height": 720})
        assert page.evaluate(SMALLEST_TEXT) >= 11
