import pytest

from matrix.source.merging import carried_back

EARLIER = "import a\nx = old(1)\nstep()\nbackward()\n"
LATER = "import a\nimport b\nx = new(1)\nstep()\nbackward()\n"


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        (LATER, EARLIER),
        (
            LATER.replace("step()\nbackward()", "backward()\nstep()"),
            "import a\nx = old(1)\nbackward()\nstep()\n",
        ),
        (LATER + "more()\n", EARLIER + "more()\n"),
    ],
)
def test_an_edit_of_other_lines_is_carried_back(edited, expected):
    assert carried_back(EARLIER, LATER, edited) == (expected, True)


def test_a_line_that_only_moves_gets_its_earlier_text():
    later = EARLIER.replace("old", "new")
    edited = "import a\nstep()\nbackward()\nx = new(1)\n"
    assert carried_back(EARLIER, later, edited) == (edited.replace("new", "old"), True)


def test_an_edit_of_an_edited_line_is_kept_and_is_not_exact():
    later = EARLIER.replace("old", "new")
    edited = later.replace("new(1)", "new(1).clone()")
    assert carried_back(EARLIER, later, edited) == (edited, False)
