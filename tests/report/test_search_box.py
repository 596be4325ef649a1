"""The header and the search box that all pages share, in a real browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from matrix.catalog.changes import all_changes, read_message
from matrix.issues.environment.reported import Reported
from matrix.results.record import ChangeRecord
from matrix.tools.triage.bug_report import BugReport
from tests.harness import ROOT
from tests.report.records import in_place, row, run_of, story
from tests.report.threads import LAUNCHER, MESHGRID, RAFT_LOG, THREADS, traceback
from tests.tools.test_triage_errors import LOG

pytestmark = pytest.mark.slow

PAGES = ["index.html", "changes.html", "api.html"]
FOR_EACH_TEXT = """(texts) => texts.map((text) => {
  const box = document.getElementById("error-text");
  box.value = text;
  box.dispatchEvent(new Event("input"));
  const answer = document.querySelector("#matches > div");
  const ids = (selector) => [...answer.querySelectorAll(selector)].map((li) => li.dataset.change);
  const links = [...answer.querySelectorAll("a")].map((link) => link.hash.slice(1));
  return { likely: ids(".likely").sort(), possible: ids(".possible").sort(), links };
})"""


def search(page, text):
    page.get_by_label("Paste your error").fill(text)
    return page.locator("#matches li:visible")


@pytest.mark.parametrize("name", PAGES)
def test_each_page_leads_to_the_others(browse, site, name):
    links = browse(site, name, java_script_enabled=False).get_by_label("Pages").get_by_role("link")
    expect(links).to_have_text(["Matrix", "Changes", "API"])
    assert [link.get_attribute("href") for link in links.all()] == PAGES
    expect(links.nth(PAGES.index(name))).to_have_attribute("aria-current", "page")


def test_a_page_that_the_site_lacks_has_no_link(visit):
    expect(visit(run_of(story())).get_by_label("Pages").get_by_role("link")).to_have_text("Matrix")


@pytest.mark.parametrize(("width", "name"), [(375, "index.html"), (1280, "changes.html")])
def test_each_thread_shows_its_case_and_its_fix_on_the_first_screen(browse, site, width, name):
    page = browse(site, name, width=width, height=560)
    for case, text in THREADS.items():
        first = search(page, text).first
        expect(page.locator("#matches b").first).to_have_text("Matches")
        expect(first.locator("a").first).to_have_attribute("href", re.compile(f"#case/{case}$"))
        expect(first.locator(".fix")).to_contain_text(re.compile(r"The fix: \w+.*works"))
        expect(first.locator(".added").last).to_be_in_viewport(ratio=1)
        assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, width]


def test_the_error_that_ended_the_run_leads_and_the_rest_is_folded(browse, site):
    page = browse(site)
    matches = search(page, RAFT_LOG * 3 + LAUNCHER)
    expect(matches).to_have_text([re.compile("^same errorRAFT"), re.compile("^change in 1.10")])
    expect(page.locator("#matches summary:visible")).to_have_text(
        ["2 weaker matches", "3 more errors and warnings, 1 with a match"]
    )
    page.get_by_text("3 more errors").click()
    expect(matches.filter(has_text="meshgrid")).to_have_count(1)


def test_a_known_warning_does_not_pass_for_the_cause_of_an_unknown_error(browse, site):
    page = browse(site)
    expect(search(page, f"{MESHGRID}KeyError: 'lr'")).to_have_count(0)
    expect(page.locator("#matches > div")).to_contain_text(re.compile("^No case.*KeyError: 'lr'"))


def texts_for_triage():
    yield from THREADS.values()
    yield from (LOG, RAFT_LOG, MESHGRID, f"{MESHGRID}KeyError: 'lr'", f"KeyError: 'lr'\n{LOG}")
    yield from (in_place("3", node) for node in ("ReluBackward0", "TBackward", "Sigmoid"))
    yield traceback([8, 512, 4, 4], "", 2, 1)
    yield traceback([8, 512, 3, 3], "", 2, 1)
    for folder in ("issues", "reports"):
        yield from map(Path.read_text, (ROOT / "tests" / "examples" / folder).rglob("*.md"))
    for code in ("p.grad.data", "image.data"):
        frame = f'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    {code}\n'
        yield f"{frame}AttributeError: 'NoneType' object has no attribute 'data'"
        yield f"Is it {code}?\n\nAttributeError: 'NoneType' object has no attribute 'data'"
        yield f"{LOG}\nDuring handling of the above exception:\n\n{frame}KeyError: 1"
    yield "from scipy.misc import imread\nImportError: cannot import name 'imread'"
    for change in all_changes():
        outcomes = [outcome.message for outcome in change.outcomes.values() if outcome.message]
        for text in dict.fromkeys([*outcomes, *change.other_messages, *change.common_errors]):
            kind, parts = read_message(text)
            start = {"Warning": "a.py:3: UserWarning", "error": "a.py: error"}.get(kind, kind)
            yield f"{start}: {' x '.join(parts)}"
        for name in (name for rule in change.rules for name in list(rule.rename)[-1:]):
            module, _, attribute = name.rpartition(".")
            yield f"AttributeError: module '{module}' has no attribute '{attribute}'"


def test_the_box_answers_as_triage_does(browse, site):
    texts = list(texts_for_triage())
    answers = browse(site).evaluate(FOR_EACH_TEXT, texts)
    for text, answer in zip(texts, answers, strict=True):
        report = BugReport(Path("report.md"), text, None)
        report.reported = Reported()  # The box reads no versions, and so rules out no change.
        known = report.error
        for certainty in ("likely", "possible"):
            changes = getattr(known.diagnosis, certainty) if known else []
            assert answer[certainty] == sorted(change.id for change in changes), text
        case = known and known.diagnosis.case
        if case and case.has_the_tensor:
            assert answer["links"][0] == f"case/{case.name}", text


def test_each_message_on_a_card_finds_that_change(browse, site):
    page = browse(site, "changes.html")
    shown = page.locator(".change .said").evaluate_all(
        "all => all.map((said) => [said.closest('.change').id, said.textContent])"
    )
    assert len(shown) > 100
    answers = page.evaluate(FOR_EACH_TEXT, [text for _, text in shown])
    assert [
        each for each, answer in zip(shown, answers, strict=True) if each[0] not in answer["links"]
    ] == []


def test_each_message_of_a_case_finds_that_case(browse, site, record):
    page = browse(site)
    shown = page.locator(".failures code").evaluate_all(
        "all => all.map((code) => [code.closest('.story').id, code.textContent])"
    )
    cases = {case.name for case in record.cases if not case.change}
    for cell in record.cells:
        if cell.case in cases and cell.error:
            shown.append((f"case/{cell.case}", f"{cell.error.type}: {cell.error.message}"))
    answers = page.evaluate(FOR_EACH_TEXT, [text for _, text in shown])
    assert [answer["links"][:1] for answer in answers] == [[case] for case, _ in shown]


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("WeightsUnpickler error: Unsupported global", "load_weights_only"),
        ("has no attribute 'rfft'", "rfft_removed"),
        ("UserWarning: dropout2d: Received a 3D input to dropout2d", "dropout2d_three_dimensions"),
        ("In a future PyTorch release torch.full will no longer return", "full_integer_dtype"),
        ("torch.load", "load_weights_only"),
        ("DataLoader", "dataloader_iterator_next"),
        ("optimizers", "optimizer_step_version"),
        ("F.interpolate()", "interpolate_scale_factor"),
        ("numpy copy", "numpy_copy_false"),
    ],
)
def test_a_part_of_a_message_a_function_or_a_topic_finds_its_change(browse, site, text, change):
    matches = search(browse(site), text)
    expect(matches.locator(f'a[href="changes.html#{change}"]')).to_be_visible()


def test_a_topic_finds_cases_changes_and_names_together(browse, site):
    page = browse(site, "api.html")
    matches = search(page, "relu")
    expect(page.locator("#matches b").first).to_have_text(
        re.compile(r"Found 3 cases, \d changes?, \d+ names")
    )
    expect(matches.first.get_by_role("link")).to_have_attribute("href", "#torch.relu")
    expect(search(page, "mmflow")).to_have_text([re.compile("^caseRAFT")])
    changes = search(page, "amp").filter(has_text=re.compile("^change"))
    expect(changes).to_have_text([re.compile("GradScaler")])
    expect(search(page, "in-place").filter(has_text=re.compile("^case"))).to_have_count(5)
    search(page, "quaternion[")
    expect(page.locator("#matches")).to_have_text(
        "No case, change or name in this report has those words."
    )


def test_an_entry_of_ones_own_is_found_and_one_that_was_not_run_says_so(browse, published):
    change = ChangeRecord(
        release="1.10", summary="It is mine.", remedy="Mend it.", messages=["KeyError: my key"]
    )
    results = run_of(row("pass pass pass fail fail fail fail", case="mine"), change=change)
    page = browse(published(results), "changes.html")
    expect(search(page, "KeyError: my key").get_by_role("link")).to_have_attribute("href", "#mine")
    match = search(page, "ModuleNotFoundError: No module named 'torch._six'")
    expect(match).to_contain_text("was not run for this report")
    expect(match.get_by_role("link")).to_have_count(0)


def test_a_missing_attribute_shows_the_releases_that_have_it(browse, site):
    page = browse(site)
    names = page.locator("#matches li:visible", has_text=re.compile("^name"))
    for text in ("AttributeError: module 'torch' has no attribute 'rfft'", "torch.rfft"):
        search(page, text)
        expect(names).to_have_text(["nametorch.rfft First seen in 1.4, and last in 1.7."])
        expect(names.get_by_role("link")).to_have_attribute("href", "api.html#torch.rfft")
    search(page, "AttributeError: 'Tensor' object has no attribute 'mT'")
    expect(names).to_have_text([re.compile("Tensor.mT First seen in 1.11, and still in the")])
    search(page, "AttributeError: 'NoneType' object has no attribute 'mT'")
    expect(names).to_have_count(0)


@pytest.mark.parametrize("name", PAGES)
def test_no_field_makes_a_phone_zoom(browse, site, name):
    fields = browse(site, name, width=375).locator("textarea, select, input[type=search]")
    sizes = fields.evaluate_all("all => all.map((field) => getComputedStyle(field).fontSize)")
    assert set(sizes) == {"16px"}
