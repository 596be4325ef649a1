"""The other version that --against names: a file, a folder or a git revision."""

import subprocess
from pathlib import Path

import pytest

from matrix.errors import BadInput
from matrix.request import Targets
from matrix.targets.load import load_cases
from matrix.targets.versions import other_version

FILES = {"train.py": "import model\n", "model.py": "LR = 0.1\n"}


@pytest.fixture
def project(tmp_path, monkeypatch):
    write(tmp_path / "project", FILES)
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "project"


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)


def commit():
    author = "-c user.name=n -c user.email=n@example.invalid"
    for words in ("init -q", "add .", f"{author} commit -qm first"):
        subprocess.run(["git", *words.split()], check=True)


def code_of(against, **targets):
    (case,) = load_cases(Targets(project=Path(), **(targets or {"names": ("train.py",)})))
    _, version = other_version(case.target, against)
    files = version.tree.files.items()
    return {path.name: file.data.decode() for path, file in files if path.suffix == ".py"}


def test_a_revision_undoes_edits_removals_and_additions(project):
    write(project, {"removed.py": "OLD = 1\n"})
    commit()
    write(project, {"model.py": "LR = 0.2\n", "added.py": "NEW = 1\n"})
    subprocess.run(["git", "add", "added.py"], check=True)
    (project / "removed.py").unlink()
    assert code_of("HEAD") == FILES | {"removed.py": "OLD = 1\n"}


def test_a_folder_takes_the_place_of_all_our_python(project):
    write(project, {"only_ours.py": ""})
    theirs = FILES | {"model.py": "LR = 0.3\n"}
    write(project.parent / "old", theirs)
    assert code_of("../old") == theirs


def test_a_script_in_another_folder_brings_its_modules(project):
    write(project.parent / "old", {"first.py": "import model  # old\n", "model.py": "LR = 0.3\n"})
    expected = {"train.py": "import model  # old\n", "model.py": "LR = 0.3\n"}
    assert code_of("../old/first.py") == expected


def test_what_is_no_other_version_is_refused(project):
    with pytest.raises(BadInput, match="is in no git repository"):
        code_of("HEAD")
    commit()
    with pytest.raises(BadInput, match="no such file, folder or git revision"):
        code_of("nowhere")
    with pytest.raises(BadInput, match="is one file, and the target is not"):
        code_of("model.py", command="python train.py")
    write(project.parent / "old", {"model.py": ""})
    with pytest.raises(BadInput, match=r"it has no train\.py"):
        code_of("../old")
    write(project, {"new.py": "import model\n"})
    with pytest.raises(BadInput, match=r"that revision has no new\.py"):
        code_of("HEAD", names=("new.py",))
