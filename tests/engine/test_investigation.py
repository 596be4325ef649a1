"""What an investigation plans. Nothing is installed or run here."""

import pytest

from matrix.catalog.changes import known_changes
from matrix.engine.investigation import Investigation
from matrix.errors import BadInput
from matrix.lab.progress import Progress
from matrix.request import Selection, Targets


class User(Progress):
    def __init__(self, answer):
        self.answer = answer
        self.questions = []

    def can_ask(self):
        return True

    def ask(self, question):
        self.questions.append(question)
        return self.answer


@pytest.fixture(autouse=True)
def empty_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TORCHMATRIX_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.delenv("TORCHMATRIX_CPU_WHEELS", raising=False)
    (tmp_path / "bug.py").write_text("import torch\n")


def investigate(*torch, name="bug.py", user=None, **selection):
    selection = Selection(torch=list(torch), backend="local", **selection)
    return Investigation(Targets(names=(name,)), selection, user, command="mytool")


def names(sides):
    return [side.name for side in sides]


def test_the_sides_are_on_the_cpu_and_newest_first():
    sides = investigate("1.4.0,1.10.0,1.9.1").sides()
    assert names(sides) == ["1.10.0", "1.9.1", "1.4.0"]
    assert {side.device.name for side in sides} == {"cpu"}


def test_other_releases_keep_the_users_packages():
    investigation = investigate("1.10.0", requirements=["pillow"])
    (side,) = investigation.sides_on(["1.9.1"], ["numpy==1.21.0"])
    assert {"pillow", "numpy==1.21.0"} <= set(side.environment.requirements)
    assert names(investigation.sides()) == ["1.10.0"]
    assert investigation.sides_on(["no such release"]) == []


def test_the_release_before_a_change_is_among_those_to_keep_to():
    (relu,) = [change for change in known_changes() if change.id == "relu_saves_output"]
    investigation = investigate("1.10.0")
    assert names(investigation.sides_before(relu)) == ["1.9.1"]
    investigation.keep_to = ["1.4.0", "1.10.0"]
    assert names(investigation.sides_before(relu)) == ["1.4.0"]


def test_the_target_is_read_once(tmp_path):
    investigation = investigate("1.10.0")
    investigation.sides()
    (tmp_path / "bug.py").write_text("edited during the run")
    (side,) = investigation.for_next_tool().sides_on(["1.9.1"])
    assert side.target.source == b"import torch\n"


def test_a_tool_needs_something_to_run():
    investigation = Investigation(Targets(), Selection(), command="mytool")
    with pytest.raises(BadInput, match="mytool needs something to run"):
        investigation.only_case()
    assert len(investigation.load_cases()) == 5


def test_a_case_with_several_variants_is_taken_as_reported():
    assert len(investigate("1.10.0", name="raft_encoder").only_case().variants) == 1


@pytest.mark.parametrize("answer", [True, False])
def test_the_answer_about_cpu_wheels_holds_for_all_later_plans(answer):
    user = User(answer)
    investigation = investigate("2.13.0", user=user)
    sides = investigation.sides() + investigation.sides() + investigation.sides_on(["2.12.0"])
    assert len(user.questions) == 1
    assert {side.environment.build == "cpu" for side in sides} == {answer}
