"""With thousands of tests, failures go by cause, and what passes everywhere is folded away."""

import pytest

from tests.report.records import row, suite

RELEASES = ["1.9.1", "1.10.2", "1.11.0"]


def large(day=0, broken=range(300)):
    cells = []
    for number in range(1000):
        statuses = "fail pass pass" if number in broken else "pass pass pass"
        message = "rare cause" if number == 7 else "common cause"
        cells += row(statuses, RELEASES, variant=f"test_a.py::test_{number}", message=message)
    return suite(
        [each.model_copy(update={"expected": each.status == "pass"}) for each in cells], day=day
    )


def test_the_terminal_and_the_summary_stay_short_and_the_data_whole(published, capsys):
    out = published(large())
    for text in (capsys.readouterr().out, (out / "summary.md").read_text()):
        assert len(text.splitlines()) < 45
        assert (
            "test_0 and 298 more" in text
            and "rare cause" in text
            and "700 that pass wherever they ran" in text
        )
    assert (out / "junit.xml").read_text().count("<testcase") == 3000
    assert (
        'aria-label="supports torch: 1.10.2, 1.11.0"'
        in (out / "badges/supports-torch.svg").read_text()
    )


def test_changes_go_by_cause_too(published, capsys):
    published(large())
    capsys.readouterr()
    published(large(day=1, broken=range(8)))
    assert "newly passes: relu test_a.py::test_8 and 291 more on 1.9.1" in capsys.readouterr().out


@pytest.mark.exhaustive
@pytest.mark.slow
def test_on_the_page_each_cause_is_a_row_that_opens(visit):
    page = visit(large())
    assert page.locator("#matrix tr[data-has]").count() == 2
    page.locator("#unexpected a").last.click()
    assert "rare cause" in page.locator("#opened").inner_text()
    assert "test_a.py::test_299" in page.locator(".failures details").text_content()
