"""The page after real runs of the command, for what the published record never has."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.harness import BEFORE_RELU, Project

pytestmark = pytest.mark.slow

RELU = "import torch\ny = torch.ones(2, requires_grad=True).relu()\ny += 1\ny.sum().backward()\n"
FAILS_EVERY_OTHER_TIME = """
    import pathlib, torch
    mark = pathlib.Path({folder!r}, "failed")
    if not mark.exists():
        mark.touch()
        torch.ones(2).view(3)
    mark.unlink()
"""


@pytest.fixture(scope="module")
def torch_python(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("python")).python_of(BEFORE_RELU)


@pytest.fixture(scope="module")
def second_night(tmp_path_factory, torch_python):
    """Two columns of one release. Since the first night, one script broke and one became flaky."""
    project = Project(tmp_path_factory.mktemp("nights"))
    command = (
        "run",
        "relu.py",
        "shaky.py",
        "--torch",
        BEFORE_RELU,
        "--interpreter",
        torch_python,
        "-j",
        "1",
    )
    project.write_all({"relu.py": RELU, "shaky.py": "import torch"})
    first = project(*command)
    assert first.code == 0, first.text
    project.write("relu.py", RELU.replace("relu()", "sigmoid()"))
    project.write(
        "shaky.py", FAILS_EVERY_OTHER_TIME.format(folder=str(tmp_path_factory.mktemp("marks")))
    )
    return project(*command).out


@pytest.fixture(scope="module")
def other_python(tmp_path_factory, torch_python, no_torch):
    """Like `no_torch`, on the older Python of a real release."""
    folder = tmp_path_factory.mktemp("other-python")
    subprocess.run([torch_python, "-m", "venv", "--without-pip", folder], check=True)
    (site,) = folder.glob("lib/*/site-packages")
    (torch,) = no_torch[1].parents[1].glob("lib/*/site-packages/torch")
    (site / "torch").symlink_to(torch)
    return ("--interpreter", folder / "bin" / "python")


def marks(page, case):
    return page.locator(f'#matrix a[href^="#{case}/"]:visible')


@pytest.mark.exhaustive
def test_a_changed_cell_is_marked_and_says_what_it_was(browse, second_night):
    page = browse(second_night)
    notice = page.locator("#changes li", has_text="relu original")
    expect(notice).to_contain_text(
        re.compile("newly fails.*was pass.*inplace operation.*the script was edited", re.S)
    )
    expect(marks(page, "relu")).to_have_accessible_name(re.compile("^fail, .*changed on"))
    marks(page, "relu").click()
    expect(page.get_by_role("dialog")).to_contain_text("newly fails Was pass")


@pytest.mark.exhaustive
def test_a_flaky_cell_is_marked_and_lists_its_attempts(browse, second_night):
    page = browse(second_night)
    expect(marks(page, "shaky")).to_have_accessible_name(re.compile("flaky"))
    marks(page, "shaky").click()
    attempts = page.get_by_role("dialog").locator("ol li")
    expect(attempts.first).to_contain_text("fail: RuntimeError: shape")
    expect(attempts.last).to_contain_text("pass")


@pytest.mark.exhaustive
def test_folded_cells_unfold_and_a_link_to_one_shows_it(browse, second_night):
    page = browse(second_night)
    expect(marks(page, "relu")).to_have_count(1)
    page.get_by_label("Show all 2 columns").check()
    expect(marks(page, "relu")).to_have_count(2)
    hidden = marks(page, "relu").last.get_attribute("href")
    page = browse(second_night, fragment=hidden)
    page.get_by_role("link", name="Close").click()
    expect(page.locator(f'#matrix a[href="{hidden}"]')).to_be_focused()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("script", "heading"),
    [("print(2)", "No change in the 1 cell"), ("import tomllib", "newly fails")],
    ids=["the same result", "another result"],
)
def test_an_edited_script_and_another_python_are_both_named(
    torchmatrix, browse, no_torch, other_python, script, heading
):
    torchmatrix("run", torchmatrix.write("mine.py", "print(1)"), *no_torch)
    ran = torchmatrix("run", torchmatrix.write("mine.py", script), *other_python)
    on_the_page = browse(ran.out).locator("#changes").inner_text()
    for text in (on_the_page, (ran.out / "summary.md").read_text(), ran.stdout):
        assert heading in text
        assert text.count("was edited") == 1
        assert len(re.findall(r"Python 3\.\d+\.\d+ to 3\.8\.", text)) == 1
