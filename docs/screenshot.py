"""Retakes docs/report.png from a run's folder: python docs/screenshot.py reports/published"""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WIDTH, MARGIN = 1320, 14


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="a folder that holds index.html")
    address = (parser.parse_args().run / "index.html").resolve().as_uri()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": 1200}, device_scale_factor=1.5)
        page.goto(address)
        bottom = page.locator(".legend").evaluate("legend => legend.getBoundingClientRect().bottom")
        clip = {"x": 0, "y": 0, "width": WIDTH, "height": bottom + MARGIN}
        page.screenshot(path=Path(__file__).with_name("report.png"), clip=clip, full_page=True)


if __name__ == "__main__":
    main()
