"""The files beside the page, and the terminal."""

import csv
import json
import re
from xml.etree import ElementTree

from markdown_it import MarkdownIt

from matrix.report.anchors import slug
from matrix.results.record import Results
from tests.harness import ROOT
from tests.report.records import FULL, QUICK, cell, hostile, nightly, row, run_of, story


def markdown_as_html(out):
    return MarkdownIt("commonmark").enable("table").render((out / "summary.md").read_text())


def csv_lines(out):
    with (out / "results.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def badge_titles(out):
    return sorted(
        ElementTree.parse(file).getroot().get("aria-label") for file in (out / "badges").iterdir()
    )


def test_the_full_report_is_under_a_megabyte(published):
    source = (ROOT / "repro_cases" / "edgeconnect_gan" / "repro.py").read_text()
    results = run_of([each for name in "abcde" for each in story(FULL, case=name)], source=source)
    assert len(results.cells) >= 405
    assert (published(results) / "index.html").stat().st_size < 1_000_000


def test_every_link_in_the_page_leads_to_one_place(published):
    page = (
        (published(run_of(nightly() + hostile().cells)) / "index.html")
        .read_text()
        .partition("<script type")[0]
    )
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'<a [^>]*href="#([^"]+)"', page)) <= set(ids)


def test_names_that_differ_keep_different_links():
    assert len({slug(name) for name in ("a b", "a/b", "a-b", "é", "ü", "", "..")}) == 7


def test_junit_is_red_only_for_the_unexpected_and_the_broken(published):
    cells = [
        *row("pass fail skipped error", QUICK[:4]),
        cell("2.0.1", "pass", expected=False, expectation="fail"),
    ]
    root = ElementTree.parse(published(run_of(cells)) / "junit.xml").getroot()
    assert [root.get(total) for total in ("tests", "failures", "errors", "skipped")] == [
        "5",
        "1",
        "1",
        "1",
    ]
    assert root.find(".//failure").get("message") == "got pass; expected fail"


def test_csv_has_a_line_a_cell_with_versions_as_written(published):
    lines = csv_lines(published(run_of(row("pass fail", ["1.4.0", "1.10.0"], build="cu100"))))
    assert [
        (line["torch"], line["cuda"], line["status"], line["error_type"]) for line in lines
    ] == [
        ("1.4.0", "10.0", "pass", ""),
        ("1.10.0", "10.0", "fail", "RuntimeError"),
    ]


def test_markdown_leads_with_the_change_and_holds_the_matrix(published):
    html = markdown_as_html(published(run_of(row("pass " * 7)), run_of(story(), day=1)))
    assert (
        html.index("newly fails")
        < html.index("Fails from 1.10.0. Last good: 1.9.1.")
        < html.index("<table>")
    )
    assert html.count("<td") == 3 * (1 + len(QUICK))


def test_badges_follow_the_cases_of_the_run(published):
    cells = [*story(), *row("pass " * 7, case="fine"), cell("1.4.0", "error", case="lost")]
    out = published(run_of(story(case="gone")), run_of(cells, day=1))
    assert badge_titles(out) == [
        "fine: passes on 7 tested releases",
        "lost: not run",
        "relu: fails from 1.10.0",
    ]


def test_hostile_text_stays_text_in_every_output(published, capsys):
    out = published(hostile(status="pass"), hostile(day=1))
    terminal = capsys.readouterr().out
    assert "[bold red]x[/]" in terminal
    assert not re.search("[\x00\x08\x1b\u202e]|^# heading", terminal, re.MULTILINE)
    assert "<script>" in ElementTree.parse(out / "junit.xml").find(".//failure").text
    assert csv_lines(out)[0]["error_message"].startswith("'=cmd")
    assert not any(field.startswith("=") for line in csv_lines(out) for field in line.values())
    assert len(badge_titles(out)) == 1
    html = markdown_as_html(out)
    assert not re.search("<(script|img|a|h1|!--)", html)
    assert "@someone" not in re.sub("<code>.*?</code>", "", html)
    assert re.findall("<td[^>]*>([^<]+)</td>", html) == ["✕ (!)", "?"]


def test_the_terminal_leads_with_changes_and_names_the_writing_line(published, capsys):
    published(run_of(row("pass " * 7)))
    capsys.readouterr()
    out = published(run_of(story(), day=1))
    text = capsys.readouterr().out
    assert text.split("\n")[1:3] == [
        "Changed since the run of 2026-01-01 00:00 UTC",
        "  newly fails: relu original on 1.10.0+cu102, 1.13.1+cu117, 2.0.1+cu117, 2.16.0+cu132",
    ]
    assert "\nrelu: fails from 1.10.0; last good 1.9.1\n" in text
    assert "written at repro.py:5  out += y" in text
    assert "torchmatrix explain" not in text
    assert text.endswith(f"Report: {out / 'index.html'}\n")


def test_a_plain_script_takes_one_line_and_is_offered_explain(published, capsys):
    published(run_of(row("pass fail", ["1.9.1", "1.10.0"]), kind="script"))
    text = capsys.readouterr().out
    assert re.search(r"^relu +pass +fail$", text, re.MULTILINE)
    assert "torchmatrix explain relu --variant original --torch 1.10.0" in text


def test_a_script_page_shows_what_changed_without_an_error(published):
    cells = [
        cell("1.9.1", "pass", stdout="-1"),
        cell("1.10.0", "pass", stdout="-2", cuda_as_cpu=True),
    ]
    page = (published(run_of(cells, kind="script")) / "index.html").read_text()
    assert "Output changes in 1.10.0, after 1.9.1" in page
    assert "CUDA calls were mapped to the CPU" in page


def test_a_run_with_no_cell_claims_nothing(published):
    page = (published(run_of([])) / "index.html").read_text()
    assert "0 cells: nothing ran" in page
    assert "as expected</span>" not in page


def test_the_published_schema_is_that_of_the_models():
    """docs/development.md has the command that writes it again."""
    assert (
        json.loads((ROOT / "docs" / "results.schema.json").read_text())
        == Results.model_json_schema()
    )


def test_a_change_after_broken_nights_has_its_true_date_and_its_causes(published):
    edited = {"packages": {"numpy": "2.0"}, "sha256": "1"}
    out = published(
        run_of([cell("1.10.0", "pass")], packages={"numpy": "1.26"}),
        *(run_of([cell("1.10.0", "error")], day=day, **edited) for day in (1, 2)),
        run_of([cell("1.10.0", "fail")], day=3, **edited),
    )
    for text in (
        "was pass when it last ran, on 2026-01-01",
        "the script was edited",
        "numpy 1.26 to 2.0",
    ):
        assert text in markdown_as_html(out)


def test_a_mistyped_baseline_leaves_the_history_whole(published, torchmatrix):
    out = published(*(run_of(story(), day=day) for day in range(3)))
    torchmatrix.write("new/results.json", run_of(story(), day=3).model_dump_json())
    assert "no earlier run" in torchmatrix("report", "new", "--out", out, "--baseline", "typo").text
    assert len(json.loads((out / "history.json").read_text())["runs"]) == 4
