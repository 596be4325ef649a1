"""The page of PyTorch's names, in a real browser."""

import gzip

import pytest
from playwright.sync_api import expect

from matrix.catalog.api import ApiData, shipped_api
from matrix.report.api_page import render_api

pytestmark = pytest.mark.slow


def test_it_is_under_a_megabyte_compressed(site):
    assert len(gzip.compress((site / "api.html").read_bytes())) < 1_000_000


def test_typing_gives_the_strip_the_script_and_a_link(browse, site, violations):
    page = browse(site, "api.html", width=375, height=560)
    page.locator("#name").press_sequentially("trace")
    expect(page.locator("#answer h2")).to_have_text("torch.trace")
    expect(page.locator(".strip li")).to_have_count(27)
    assert page.url.endswith("#torch.trace")
    page.locator(".strip button", has_text="2.12").click()
    change = page.locator("#answer li:focus")
    expect(change).to_contain_text("Finite differences say that 2.12 is right")
    expect(change.locator(".source")).to_contain_text("torch.trace(x)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert violations(page) == []


def test_a_link_from_the_search_box_opens_the_name(browse, site):
    page = browse(site, "changes.html")
    page.locator("#error-text").fill(
        "TypeError: meshgrid() got an unexpected keyword argument 'indexing'"
    )
    page.locator("#matches").get_by_role("link", name="torch.meshgrid(indexing=)").click()
    expect(page.locator("#answer")).to_contain_text("indexing")
    page.locator("#name").fill("rfft")
    expect(page.locator(".strip .has, .strip .deprecated")).to_have_count(4)
    page.locator("#name").fill("<b>nothing")
    expect(page.locator("#suggestions")).to_contain_text("no such name")


def test_what_changed_between_two_releases(browse, site):
    page = browse(site, "api.html", fragment="?from=1.12&to=1.13")
    listed = page.locator("#range")
    expect(listed).to_contain_text("torch.floor_divide gives another value")
    listed.get_by_text("Removed names").click()
    expect(listed.get_by_role("link", name="torch.eig", exact=True)).to_be_visible()
    page.locator("#from").select_option("2.0")
    expect(listed).to_contain_text("the way from 1.13 up to 2.0")
    expect(listed).not_to_contain_text("floor_divide")


def test_what_is_coming_has_its_night_and_both_commits(browse, tmp_path):
    data = shipped_api().data
    change = next(each for each in data["changes"] if each["how"] == "differs")
    nights = {
        "night": {"version": "2.17.0.dev20270102", "commit": "bbb"},
        "night_before": {"version": "2.17.0.dev20270101", "commit": "aaa"},
    }
    coming = {"version": "2.17.0.dev20270103", "commit": "ccc", "added": [], "removed": []}
    coming["changes"] = [change | nights | {"after": "nightly", "new": "</script><b>"}]
    (tmp_path / "api.html").write_text(render_api(ApiData({**data, "coming": coming}), None))
    section = browse(tmp_path, "api.html").locator("#coming")
    section.locator(".finding summary").click()
    expect(section).to_contain_text(
        "First in 2.17.0.dev20270102 (commit bbb), and not in 2.17.0.dev20270101 (commit aaa)"
    )
    expect(section).to_contain_text("</script><b>")
