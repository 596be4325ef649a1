"""The page that `compare --out` writes, from a real run."""

import json

import pytest
from playwright.sync_api import expect

from tests.tools.compare.asking import of_code

pytestmark = pytest.mark.slow

PARTS_LATE = """
    weight = torch.rand(100, requires_grad=True)
    for step in range(10):
        nudged = weight * (1 + 2e-7 * NEW)
        (nudged * (3 if NEW and step == 7 else 2)).sum().backward()  # <b>late</b>
"""


@pytest.mark.exhaustive
def test_the_page_shows_where_the_sides_part(torchmatrix, browser, axe):
    found = of_code(torchmatrix, PARTS_LATE, "--out", "out")
    out = torchmatrix.folder / "out"
    assert json.loads((out / "comparison.json").read_text()) == found

    for width, scheme in [(1280, "light"), (375, "dark")]:
        page = browser.new_page(viewport={"width": width, "height": 720}, color_scheme=scheme)
        page.goto((out / "index.html").as_uri())
        expect(page.locator("text.parting")).to_contain_text("train.py:10")
        expect(page.locator(".difference pre")).to_contain_text("# <b>late</b>")
        first, parting = (
            page.locator(f"circle.{kind}").first.bounding_box()
            for kind in ("rounding", "behaviour")
        )
        assert parting["x"] > first["x"] and parting["y"] < first["y"]
        assert page.evaluate("document.documentElement.scrollWidth") == width
        page.evaluate(axe)
        assert (
            page.evaluate("async () => (await axe.run()).violations.map((each) => each.id)") == []
        )
        page.close()
