"""Small programs, each with one way to overwrite a saved tensor, or to look as if it did."""

import functools

import pytest

from tests.harness import AFTER_RELU, NEWEST, OLDEST, Project
from tests.tools.explain.batches import PROGRAMS, explain_functions, functions_in, marks, named

pytestmark = pytest.mark.slow

SOURCES = {name: (PROGRAMS / f"{name}.py").read_text() for name in ("failing", "silent", "correct")}
MARKED = [name for name in functions_in(SOURCES["failing"]) if marks(SOURCES["failing"], name)[0]]
UNNOTICED_BY_OLDEST = {"hidden_in_load_state_dict", "under_a_gradient_penalty"}


@pytest.fixture(scope="module", params=[OLDEST, AFTER_RELU, NEWEST])
def explained(request, tmp_path_factory):
    @functools.cache
    def cells(file):
        project = Project(tmp_path_factory.mktemp(file))
        return explain_functions(
            project, SOURCES[file], "fail" if file == "failing" else "pass", request.param
        )

    return cells


@pytest.mark.parametrize("name", MARKED)
def test_names_the_save_and_every_write_and_nothing_else(explained, name):
    cell = explained("failing")[name]
    if cell["torch"] == OLDEST and name in UNNOTICED_BY_OLDEST:
        assert cell["status"] == "pass"
        return
    assert (cell["status"], cell["notes"]) == ("fail", [])
    (finding,) = cell["findings"]
    assert named(finding) == marks(SOURCES["failing"], name)
    assert finding["advice"]


def test_names_a_write_in_another_file_with_its_caller(explained):
    (finding,) = explained("failing")["in_another_file"]["findings"]
    (write,) = finding["writes"]
    assert (write["file"], write["line"], write["source"]) == ("elsewhere.py", 2, "tensor.div_(2)")
    assert [(call["file"], call["function"]) for call in write["stack"]] == [
        ("repro.py", "<module>"),
        ("repro.py", "in_another_file"),
        ("elsewhere.py", "halve"),
    ]


def test_names_the_modules_inside_sequential_and_the_line_that_built_them(explained):
    (finding,) = explained("failing")["inside_sequential"]["findings"]
    assert (finding["saved"]["module"], finding["writes"][0]["module"]) == (
        "net[1] (Sigmoid)",
        "net[2] (ReLU)",
    )
    assert finding["writes"][0]["built"]["source"].startswith("net = nn.Sequential(")


def test_counts_the_iterations_of_nested_loops(explained):
    (finding,) = explained("failing")["in_an_earlier_iteration"]["findings"]
    sites = [finding["saved"], *finding["writes"], finding["backward"]]
    assert [[loop["iteration"] for loop in site["loops"]] for site in sites] == [
        [2],
        [3, 2],
        [3, 3],
        [4],
    ]
    assert any("earlier iteration" in advice for advice in finding["advice"])


def test_admits_a_write_that_it_could_not_see(explained):
    cell = explained("failing")["by_autograd_itself"]
    assert [finding["writes"] for finding in cell["findings"]] == [[]]
    assert "cannot tell" in cell["notes"][0]


@pytest.mark.parametrize("name", functions_in(SOURCES["silent"]))
def test_names_silent_writes(explained, name):
    cell = explained("silent")[name]
    assert (cell["status"], cell["notes"]) == ("pass", [])
    (finding,) = cell["findings"]
    assert named(finding) == marks(SOURCES["silent"], name)
    assert finding["silent"]


@pytest.mark.parametrize("name", functions_in(SOURCES["correct"]))
def test_a_correct_program_gets_no_finding(explained, name):
    cell = explained("correct")[name]
    assert (cell["status"], cell["findings"], cell["notes"]) == ("pass", [], [])
