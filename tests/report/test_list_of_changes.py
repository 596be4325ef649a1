"""The page of changes, rendered from the published record, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


@pytest.fixture
def changes(browse, site):
    return lambda fragment="", **options: browse(site, "changes.html", fragment=fragment, **options)


def shown(page, section="main"):
    cards = page.locator(f"{section} .change:visible")
    return cards.evaluate_all("cards => cards.map((card) => card.id)")


def opened(page, name):
    page.locator(f"#{name} > summary").click()
    return page.locator(f"#{name}")


@pytest.mark.parametrize("javascript", [True, False])
def test_the_list_has_a_line_for_each_change_which_opens(changes, record, javascript):
    page = changes(java_script_enabled=javascript)
    count = sum(bool(case.change) for case in record.cases)
    expect(page.locator(".change > summary:visible")).to_have_count(count)
    assert page.locator("main").bounding_box()["height"] < 50 * count
    expect(page.locator("#floor_division .source").first).to_be_hidden()
    expect(opened(page, "floor_division").locator(".source").first).to_be_visible()


def test_the_package_filter_narrows_the_list_and_is_in_the_address(changes):
    page = changes()
    page.locator("#package").select_option("pillow")
    page.reload()
    assert shown(page) and all(name.startswith("pillow_") for name in shown(page))
    expect(page.locator(".counts a:visible")).to_have_text(
        [f"{len(shown(page))} In other packages"]
    )
    page.locator("#package").select_option("torch")
    assert "floor_division" in shown(page) and not shown(page, "#other-packages")


def test_going_back_shows_what_the_code_does_on_the_way_down(changes):
    page = changes("?from=2.6&to=1.13")
    expect(page.locator("#range")).to_have_text("Going back from 2.6.0 to 1.13.1:")
    assert {"rms_norm_default_eps", "attention_fully_masked_row"} <= set(shown(page, "#raises"))
    assert {"six_removed", "load_weights_only"} <= set(shown(page, "#undone"))
    assert "cuda_amp_deprecated" in shown(page, "#too-new")
    expect(page.locator("#rms_norm_default_eps > summary .aside")).to_have_text(
        re.compile("^On 1.13.1: AttributeError: .* 'rms_norm'")
    )
    card = opened(page, "attention_fully_masked_row")
    start, end = (card.locator("ol > li", has_text=side) for side in ("From: 2.6.0", "To: 1.13.1"))
    expect(end).to_contain_text("has no attribute 'scaled_dot_product_attention'")
    assert start.bounding_box()["y"] < end.bounding_box()["y"]
    expect(page.locator("#going-back").get_by_role("link")).to_have_attribute("href", "api.html")


def test_a_form_says_when_it_does_not_cover_the_range(changes):
    page = changes("?from=1.13&to=2.6#cuda_amp_deprecated")
    heading = page.locator("#cuda_amp_deprecated .portable > summary")
    expect(heading).to_have_text("A form that works on 2.3.1 to 2.16.0 does not cover 1.13.1")
    page.locator("#from").select_option("2.3.1")
    expect(heading).to_have_text("A form that works on 2.3.1 to 2.16.0")


def test_a_message_is_whole_and_has_no_terminal_codes(changes):
    page = changes("#load_weights_only")
    message = page.locator("#load_weights_only .said", has_text="UnpicklingError")
    expect(message).to_contain_text(
        re.compile(r"two options, do those.*torch\.load\.html\.$", re.S)
    )
    assert not re.search(r"x1b|\[1m", page.locator("main").text_content())


def test_the_result_that_differs_is_marked(changes):
    page = changes("#floor_division")
    marked = page.locator("#floor_division ol > li", has=page.locator(".differs:visible"))
    expect(marked).to_have_text([re.compile(r"^\s*1.13.1 to 2.16.0")])
    expect(page.locator(".outcomes .good")).to_have_count(0)
    page.locator("#from").select_option("2.6.0")
    page.locator("#to").select_option("1.8.1")
    expect(marked.filter(has_text="To: 1.8.1")).to_have_count(1)
    expect(marked.filter(has_text="From: 2.6.0")).to_have_count(0)


def test_one_warning_has_one_card(changes):
    page = changes("?from=2.3&to=2.5")
    assert [name for name in shown(page, "#warns") if "load" in name] == ["load_weights_only"]
    links = opened(page, "load_weights_only").locator(".same-warning a")
    expect(links).to_have_text(["load_tar_format", "load_legacy_format"])
    links.first.click()
    expect(page.locator("#load_tar_format .source").first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("asked", "chosen", "note"),
    [
        ("v1.13", "1.13.1", ""),
        ("2", "2.0.1", ""),
        ("1.13.1+cu117", "1.13.1", ""),
        ("1.13.0", "1.13.1", "1.13.0 was not run, so 1.13.1 stands for it."),
        ("0.4", "", "This run has no “0.4”, so that choice is left out."),
        ("<b>", "", "This run has no “<b>”, so that choice is left out."),
    ],
)
def test_a_release_in_the_address_is_understood_or_named(changes, asked, chosen, note):
    page = changes(f"?from={asked}")
    expect(page.locator("#from")).to_have_value(chosen)
    assert page.locator("#address-note:visible").all_inner_texts() == ([note] if note else [])


def test_a_match_leaves_the_range_as_it_is(changes):
    page = changes("?from=1.9&to=1.10")
    before = shown(page)
    page.get_by_label("Paste your error").fill("ModuleNotFoundError: No module named 'torch._six'")
    page.locator("#matches a").first.click()
    expect(page.locator("#linked #six_removed .source").first).to_be_in_viewport()
    expect(page).to_have_url(re.compile(r"\?from=1.9&to=1.10#six_removed$"))
    assert shown(page) == ["six_removed", *before]
    page.go_back()
    expect(page.locator("#linked")).to_be_hidden()
    assert shown(page) == before


def test_a_card_has_its_command_and_its_code_to_copy(changes, record):
    page = changes("#relu_saves_output", permissions=["clipboard-read", "clipboard-write"])

    def copied(selector):
        page.locator(f"#relu_saves_output {selector} button").first.click()
        return page.evaluate("navigator.clipboard.readText()")

    source = next(case.source for case in record.cases if case.name == "relu_saves_output")
    assert copied(".source") == source
    assert copied(".command") == "torchmatrix run relu_saves_output --torch 1.9.1,1.10.2"
    page.locator("#from").select_option("1.7.1")
    assert copied(".command") == "torchmatrix run relu_saves_output --torch 1.7.1,2.16.0"
    expect(page.locator("#numpy_copy_false .command")).to_have_text(
        "torchmatrix run numpy_copy_falseCopy"
    )


def test_a_card_says_whether_upgrade_mends_it(changes):
    page = changes()
    for name, words in {
        "floor_division": "has a rule that mends this",
        "six_removed": "mends some forms",
        "named_tensors_removed": "leaves the edit to you",
        "relu_saves_output": "looks for an edit",
        "seeded_multinomial": "does not mend this",
    }.items():
        expect(page.locator(f"#{name} .upgrade")).to_contain_text(words)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_axe_finds_no_violation_on_the_way_back(changes, violations, scheme, width):
    page = changes("?from=2.1&to=1.13&package=torch", color_scheme=scheme, width=width)
    page.get_by_label("Paste your error").fill("relu")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == width
