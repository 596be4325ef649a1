"""The catalogue, run on real releases, and its page in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from matrix.catalog.changes import bundled_changes, known_changes
from tests.harness import AFTER_RELU, BEFORE_RELU, NEWEST, OLDEST, Project

pytestmark = pytest.mark.slow

RELEASES = [OLDEST, BEFORE_RELU, AFTER_RELU, NEWEST]


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("changes"))(
        "run", "--profile", "changes", "--torch", ",".join(RELEASES)
    )


@pytest.fixture
def page(browse, ran):
    return browse(ran.out, "changes.html")


def choose(page, start, end):
    page.locator("#from").select_option(start)
    page.locator("#to").select_option(end)


def shown(page, effect):
    return page.locator(f"#{effect} .change:visible").evaluate_all(
        "cards => cards.map((card) => card.id)"
    )


def test_every_change_does_what_its_entry_says(ran):
    assert ran.code == 0, ran.text
    assert all(cell["expected"] and not cell["flaky"] for cell in ran.cells)
    assert {(cell["case"], cell["torch"]) for cell in ran.cells} == {
        (change.id, release) for change in known_changes() for release in RELEASES
    }


@pytest.mark.exhaustive
def test_the_summaries_count_the_changes_and_lead_to_their_page(browse, ran):
    sentence = f"{len(known_changes())} changes in PyTorch, on 4 releases"
    for text in (ran.stdout, (ran.out / "summary.md").read_text()):
        assert sentence in text and "changes.html" in text
        assert len(text.splitlines()) < 40
    page = browse(ran.out)
    page.locator("#catalogue", has_text=sentence).get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("What changed in PyTorch")


@pytest.mark.exhaustive
def test_two_releases_sort_the_changes_between_them_by_what_they_do(page):
    choose(page, BEFORE_RELU, AFTER_RELU)
    assert "relu_saves_output" in shown(page, "raises")
    assert "binary_max_gradient_ties" in shown(page, "silent")
    assert shown(page, "warns") == ["meshgrid_indexing", "tensor_from_array_list"]
    expect(page.locator("#six_removed")).to_be_hidden()
    page.locator("#relu_saves_output > summary").click()
    before, after = page.locator("#relu_saves_output ol > li:visible").all_inner_texts()
    assert f"From: {BEFORE_RELU}" in before and "[1.0, 2.0]" in before
    assert f"To: {AFTER_RELU}" in after and "ReluBackward0, is at version 1" in after
    page.reload()
    assert shown(page, "warns") == ["meshgrid_indexing", "tensor_from_array_list"]


def test_a_change_counts_by_what_the_two_chosen_releases_do(page):
    choose(page, OLDEST, NEWEST)
    assert "integer_division_raises" not in shown(page, "raises")  # it raises on 1.6 alone
    assert "true_division" in shown(page, "silent")
    choose(page, NEWEST, NEWEST)
    expect(page.locator("#range")).to_contain_text("choose two different releases")
    expect(page.locator(".change:visible")).to_have_count(0)


def test_a_difference_from_another_release_than_the_changes_own_says_so(page):
    choose(page, OLDEST, BEFORE_RELU)
    for name in ("seeded_multinomial", "true_division"):
        page.locator(f"#{name} > summary").click()
    expect(page.locator("#silent #seeded_multinomial .elsewhere")).to_be_visible()
    expect(page.locator("#silent #true_division .elsewhere")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_link_leads_to_a_change_that_the_choice_hides_and_back_restores_the_choice(browse, ran):
    page = browse(ran.out, "changes.html", fragment="?from=1.9&to=1.10#six_removed")
    expect(page.locator("#six_removed")).to_be_in_viewport()
    page = browse(ran.out, "changes.html", fragment="?from=1.9.0&to=1.10")
    page.get_by_label("Paste your error").fill("ModuleNotFoundError: No module named 'torch._six'")
    page.locator("#matches a").first.click()
    expect(page.locator("#six_removed:target")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#range")).to_have_text(f"From {BEFORE_RELU} to {AFTER_RELU}:")
    page.locator(".counts").get_by_role("link", name="Only warns").click()
    expect(page.locator("#warns h2")).to_be_in_viewport()


def test_it_reads_without_scripts(browse, ran):
    page = browse(ran.out, "changes.html", java_script_enabled=False)
    expect(page.locator(".change:visible")).to_have_count(len(known_changes()))
    card = page.locator("#silent #floor_division")
    card.locator("summary").first.click()
    expect(card).to_contain_text(re.compile(rf"//.*What to do.*{OLDEST}.*{NEWEST}", re.DOTALL))
    expect(card.get_by_role("link", name="Pull request")).to_have_attribute(
        "href", re.compile(r"pytorch/pull/\d+$")
    )
    expect(page.locator("#hardswish_gradient_at_corners")).to_contain_text(
        "notes have this under 2.7"
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_no_violation_and_nothing_scrolls_sideways(
    browse, ran, violations, scheme, width
):
    page = browse(
        ran.out, "changes.html", fragment="?from=1.9&to=1.10", color_scheme=scheme, width=width
    )
    page.get_by_label("Paste your error").fill("ModuleNotFoundError: No module named 'torch._six'")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.exhaustive
def test_a_wrong_entry_is_unexpected_and_shows_what_really_happened(torchmatrix, browse):
    entry = (bundled_changes() / "relu_saves_output.toml").read_text()
    torchmatrix.write_all({f"changes/right{number}.toml": entry for number in range(5)})
    torchmatrix.write(
        "changes/mine.toml", entry.replace('{ prints = "[1.0, 2.0]" }', '{ prints = "[7.0]" }')
    )
    ran = torchmatrix("run", "./changes", "--torch", BEFORE_RELU)
    assert ran.code == 1
    assert 'got pass with the output "[1.0, 2.0]"' in ran.stdout
    expect(browse(ran.out).locator("tr.case a")).to_have_text(["mine"])
    card = browse(ran.out, "changes.html").locator("#unknown #mine ol")
    expect(card).to_contain_text(re.compile(r"not what the catalogue expects\s*\[1.0, 2.0\]"))
    torchmatrix.write("changes/later.toml", entry)
    notice = browse(torchmatrix("run", "./changes", "--torch", BEFORE_RELU).out).locator(
        "#changes li"
    )
    expect(notice).to_contain_text("later")
    expect(notice.get_by_role("link")).to_have_count(0)  # the matrix has no cell of it
    torchmatrix("run", torchmatrix.write("other.py", "print(1)"), "--torch", BEFORE_RELU)
    assert not (ran.out / "changes.html").exists()
