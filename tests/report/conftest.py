import pytest

from matrix.catalog.api import shipped_api
from matrix.lab.progress import Progress
from matrix.report.publish import conclude, publish
from matrix.request import ReportOptions
from matrix.results.folder import load_baseline, load_results
from matrix.results.history import History
from tests.harness import ROOT


@pytest.fixture(scope="session")
def record():
    return load_results(ROOT / "reports" / "published" / "results.json")


@pytest.fixture(scope="session")
def site(record, tmp_path_factory):
    """The published record, rendered anew."""
    out = tmp_path_factory.mktemp("site")
    publish(record, History(runs=[]), out, shipped_api())
    return out


@pytest.fixture
def published(tmp_path):
    """Publishes runs one after another into one folder, and gives the folder."""

    def publish_all(*runs):
        out = tmp_path / "site" / "nightly"
        out.mkdir(parents=True, exist_ok=True)
        for results in runs:
            print(
                conclude(results, load_baseline(out), ReportOptions(out), Progress()).text, end=""
            )
        return out

    return publish_all


@pytest.fixture
def browse(browser):
    """Opens the page in a folder. A script error, or any other request, fails the test."""
    contexts, problems = [], []

    def open_page(out, name="index.html", *, fragment="", width=1280, height=720, **options):
        pages = tuple((out / each).as_uri() for each in ("index.html", "changes.html", "api.html"))
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on(
            "request", lambda request: request.url.startswith(pages) or problems.append(request.url)
        )
        page.goto((out / name).as_uri() + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def violations(axe):
    """What axe-core finds on a page, with everything on it unfolded."""

    def find(page):
        page.evaluate(
            "document.querySelectorAll('details').forEach((details) => (details.open = true))"
        )
        page.evaluate(axe)
        return page.evaluate(
            "async () => (await axe.run()).violations.map((v) => [v.id, "
            "v.nodes.map((n) => n.html)])"
        )

    return find


@pytest.fixture
def visit(browse, published):
    """Opens the page of the last of the runs."""
    return lambda *runs, **options: browse(published(*runs), **options)
