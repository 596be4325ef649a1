"""Packages of the right age, and what is said where none can be had."""

import subprocess

import pytest

from tests.harness import EXAMPLES, NEWEST, OLDEST, exhaustive

pytestmark = pytest.mark.slow
ONLY_ON = "cp{0}-cp{0}{1}-manylinux2014_x86_64.manylinux2014_aarch64"
ON_37, ON_38 = ONLY_ON.format(37, "m"), ONLY_ON.format(38, "")
NO_COMPILER = "raise SystemExit('error: no Fortran compiler')"


@pytest.fixture
def installed(torchmatrix, index):
    """Installs a stand-in for 1.5.0, which came out on 2020-04-21, and returns its packages."""
    index.add_torch("1.5.0", day="2020-04-21")
    torchmatrix.write("empty.py", "pass")

    def install(*options, requirements=None):
        if requirements:
            options += ("-r", torchmatrix.write("needs.txt", requirements))
        ran = torchmatrix("run", "empty.py", "--torch", "1.5.0", *options)
        (environment,) = ran.results["environments"]
        return environment["packages"] | {
            "python": environment["python"],
            "reason": ran.cell()["reason"],
            "ran": ran,
        }

    return install


@pytest.mark.exhaustive
def test_as_of_takes_what_there_was_and_only_release_bends_for_what_is_newer(index, installed):
    for version, day in [("1", "2020-01-01"), ("2", "2020-05-10"), ("3", "2021-01-01")]:
        index.add("old", version, day=day)
    index.add("young", "1", day="2022-01-01", requires=["helper"])
    index.add("young", "2", day="2023-01-01")
    index.add("helper", "1", day="2022-01-01")
    assert installed("--with", "old", "--as-of", "2020-02-01")["old"] == "1"
    found = installed("--as-of", "release", requirements="old\nyoung")
    assert (found["old"], found["young"], found["helper"]) == ("2", "1", "1")
    refused = installed("--with", "young", "--as-of", "2020-02-01")
    assert "young and --as-of 2020-02-01 collide" in refused["reason"]


def test_an_index_with_no_dates_is_named_as_the_cause(index, installed):
    index.add("undated", "1", day=None)
    refused = installed("--with", "undated", "--as-of", "2021-01-01")
    assert "needs an index that gives upload times" in refused["reason"]


def test_a_pin_with_no_wheel_gives_way_unless_it_was_typed(index, installed):
    index.add_source("science", "1.0", NO_COMPILER)
    for version in ("1.1", "1.2"):
        index.add("science", version, tag=ON_38)
    refused = installed("--with", "science==1.0")
    assert refused["ran"].cell()["status"] == "skipped" and "network" not in refused["reason"]
    assert "no Fortran compiler" in refused["reason"] and "--as-of release" in refused["reason"]
    found = installed(requirements="science==1.0")
    assert found["science"] == "1.1" and "1.1 for science==1.0" in found["ran"].stdout


def test_a_requirement_that_the_index_lacks_stops_only_the_code_that_looks_for_it(
    torchmatrix, index
):
    index.add_torch("1.5.0")
    looks = "try:\n    import absent\nexcept ImportError:\n    pass"
    torchmatrix.write_all({"without.py": "pass", "looks.py": looks, "needs.txt": "absent"})
    ran = torchmatrix("run", ".", "--torch", "1.5.0", "-r", "needs.txt")
    assert ran.statuses() == {"without": "pass", "looks": "skipped"}
    assert "the index has no such package" in ran.cell(case="looks")["reason"]


@pytest.mark.exhaustive
def test_what_cannot_be_installed_stops_only_the_code_that_imports_it(torchmatrix, index):
    index.add_torch("1.5.0")
    index.add_source("science", "1.0", NO_COMPILER)
    index.add("top", "1", requires=["science"])
    index.add_source("pure", "1.0", NO_COMPILER)
    index.add("pure", "1.1")
    swallows = "try:\n    import science\nexcept ImportError:\n    science = None\nscience.f()"
    scripts = {
        "without": ("import pure", "pass"),
        "own_bug": ("1 / 0", "fail"),
        "imports": ("import science", "skipped"),
        "swallows": (swallows, "skipped"),
        "quits": (swallows.replace("science = None", "raise SystemExit"), "skipped"),
        "other_name": ("import whatever_absent_gives", "skipped"),
    }
    torchmatrix.write_all({f"{name}.py": code for name, (code, _) in scripts.items()})
    torchmatrix.write("needs.txt", "science==1.0\nabsent\ntop\npure==1.0")
    ran = torchmatrix("run", ".", "--torch", "1.5.0", "-r", "needs.txt")
    assert ran.statuses() == {name: status for name, (_, status) in scripts.items()}
    assert "no Fortran compiler" in ran.cell(case="imports")["reason"]
    assert "were left out: absent, science, top." in ran.stdout
    assert "1.1 for pure==1.0" in ran.stdout


@pytest.mark.exhaustive
def test_no_older_version_comes_in_for_a_lower_bound_that_cannot_be_met(index, installed):
    assert installed(requirements="numpy>=2")["ran"].cell()["status"] == "skipped"


def test_a_well_known_package_is_added_when_the_run_turns_out_to_need_it(torchmatrix, index):
    index.add_torch("1.5.0")
    for name in ("einops", "tqdm", "pandas", "stranger"):
        index.add(name, "1")
    late = "import tqdm\n__import__('ein' + 'ops')\ndef never():\n    import pandas"
    torchmatrix.write_all({"late.py": late, "unknown.py": "import stranger"})
    ran = torchmatrix("run", ".", "--torch", "1.5.0")
    late, unknown = ran.cell(case="late"), ran.cell(case="unknown")
    assert (late["status"], late["added_packages"]) == ("pass", {"tqdm": "1", "einops": "1"})
    assert "so they were added: tqdm 1, einops 1." in ran.stdout
    assert unknown["status"] == "fail" and "--with stranger" in unknown["reason"]
    assert not index.downloads("stranger") and not index.downloads("pandas")


@pytest.mark.exhaustive
def test_our_ceiling_yields_to_a_package_that_needs_a_later_version(torchmatrix, index):
    index.add_torch("1.5.0")
    for version in ("5.1", "6.0"):
        index.add("pyyaml", version)
    index.add("configs", "1", requires=["pyyaml>=6"])
    files = {"requirements.txt": "configs\npyyaml", "a.py": "pass", "b.py": "yaml.load(text)"}
    torchmatrix.write_all(files)
    assert torchmatrix("run", "--project", ".", "a.py", "--torch", "1.5.0").code == 0


@pytest.mark.parametrize("has_dates", [True, exhaustive(False)])
def test_an_old_project_gets_packages_of_its_own_time(torchmatrix, index, has_dates):
    index.add_torch("1.5.0", day="2020-04-21")
    for version, day in [("1", "2019-01-01"), ("2", "2020-02-01"), ("3", "2020-05-01")]:
        index.add("science", version, day=day)
    index.add("typed", "1", day="2019-01-01")
    index.add("typed", "2", day="2023-01-01")
    for version in ("5.1", "6.0"):
        index.add("pyyaml", version)
    if not has_dates:
        index.uploaded = dict.fromkeys(index.uploaded)
    files = {"requirements.txt": "science\npyyaml", "a.py": "pass", "b.py": "yaml.load(text)"}
    torchmatrix.write_all(files)
    git = "git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a"
    dated = torchmatrix.environment(GIT_COMMITTER_DATE="2020-03-01T12:00:00Z")
    subprocess.run(git, shell=True, cwd=torchmatrix.folder, env=dated, check=True)
    ran = torchmatrix("run", "--project", ".", "a.py", "--torch", "1.5.0", "--with", "typed")
    packages = ran.results["environments"][0]["packages"]
    assert packages["typed"] == "2"
    assert (packages["science"], packages["pyyaml"]) == ("2" if has_dates else "3", "5.1")


@pytest.mark.exhaustive
def test_the_python_is_the_one_that_the_pins_have_wheels_for(index, installed):
    index.add("science", "1.0", tag=ON_37)
    assert installed("--with", "science==1.0")["python"].startswith("3.7.")


@pytest.mark.exhaustive
def test_our_pin_gives_way_only_to_a_requirement_that_rules_it_out(index, installed):
    index.add("numpy", "2.0.2")
    assert installed("--with", "numpy>=1.20")["numpy"] == "1.24.4"
    overruled = installed("--with", "numpy>=2")
    assert overruled["numpy"] == "2.0.2" and "overrules numpy<2" in overruled["ran"].stdout


@pytest.mark.exhaustive
def test_a_collision_names_both_sides_and_the_option_that_helps(index, installed):
    index.add("numpy", "2.0.2")
    index.add("modern", "1", requires=["numpy>=2"])
    index.add("base", "1")
    index.add("base", "2")
    index.add("top", "1", requires=["base<2"])
    with_own_pin = installed(requirements="top\nbase==2")
    assert "top and base==2 collide. --with 'base==VERSION'" in with_own_pin["reason"]
    with_our_pin = installed("--with", "modern")
    assert "modern and numpy<2, which torch 1.5.0 needs, collide" in with_our_pin["reason"]
    assert "the index has no such package" in installed("--with", "absent")["reason"]


@pytest.mark.exhaustive
def test_a_package_with_a_source_is_never_the_indexs_package_of_that_name(torchmatrix, index):
    index.add_torch("1.5.0")
    backend = (
        "import glob, shutil\ndef build_wheel(to, *_): "
        "return shutil.copy(glob.glob('*.whl')[0], to)[len(to) + 1 :]"
    )
    system = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'

    def package(folder, name, requires=(), more=""):
        index.add(name, "1", "print('ours')", requires=requires)
        wheel = f"{name}-1-py3-none-any.whl"
        table = f'[project]\nname = "{name}"\nversion = "1"\ndependencies = {list(requires)}\n'
        files = {
            wheel: index.wheels[wheel],
            "backend.py": backend,
            "pyproject.toml": system + table + more,
        }
        torchmatrix.write_all({f"{folder}/{file}": text for file, text in files.items()})
        index.add(name, "1", "print('a stranger')")

    neighbours = (
        '[dependency-groups]\ndev = ["app"]\n'
        "[tool.uv.sources]\nutil.workspace = true\napp.workspace = true"
    )
    package("libs/core", "core", ["util", "clip", "torch"], neighbours)
    package("libs/util", "util")
    package("../upstream/python", "clip")
    upstream = torchmatrix.folder.parent / "upstream"
    git = (
        "git init -q && git add . && "
        "git -c user.name=a -c user.email=a@b commit -qm a && git tag v1"
    )
    subprocess.run(git, shell=True, cwd=upstream, check=True)
    clip = f'git = "{upstream.as_uri()}", tag = "v1", subdirectory = "python"'
    pyproject = f"""
        [project]
        name = "app"
        dependencies = ["core", "numpy"]
        [tool.uv]
        package = false
        workspace.members = ["libs/*"]
        [tool.uv.sources]
        core = {{ workspace = true }}
        clip = {{ {clip}, marker = "sys_platform == 'linux'" }}
        numpy = {{ index = "apples", marker = "sys_platform == 'darwin'" }}
        """
    torchmatrix.write_all({"pyproject.toml": pyproject, "train.py": "import clip, core, util"})
    ran = torchmatrix("run", "--project", ".", "train.py", "--torch", "1.5.0")
    assert ran.cell()["stdout"] == "ours\n" * 3, ran.text


@pytest.mark.exhaustive
def test_torchvision_goes_by_its_own_metadata(torchmatrix):
    torchmatrix.write(
        "boxes.py",
        "import torch, torchvision; torchvision.ops.nms(torch.ones(1, 4), torch.ones(1), 0.5)",
    )
    ran = torchmatrix("run", "boxes.py", "--with", "torchvision", "--torch", NEWEST)
    assert ran.cell()["status"] == "pass"


@pytest.mark.exhaustive
def test_a_suite_runs_on_the_pytest_of_its_torchs_time(torchmatrix):
    torchmatrix.write_all(
        {"test_a.py": "def test_a(): pass\ndef test_b(): 1 / 0", "test_c.py": "import absent"}
    )
    ran = torchmatrix("run", "--project", ".", "--torch", OLDEST, "--as-of", "release")
    assert ran.statuses("variant") == {
        "test_a.py::test_a": "pass",
        "test_a.py::test_b": "fail",
        "test_c.py": "fail",
    }
    packages = ran.results["environments"][0]["packages"]
    assert (packages["pytest"], packages["numpy"]) == ("5.3.5", "1.18.1")


@pytest.mark.exhaustive
def test_numpy_2_comes_with_the_report_and_bisect_finds_it(torchmatrix):
    script = EXAMPLES / "other_numpy2.py"
    like = ("--like", EXAMPLES / "reports/other_numpy2.env.txt")
    cell = torchmatrix("run", script, *like).cell()
    assert cell["signature"] == "RuntimeError: Numpy is not available"
    found = torchmatrix(
        "bisect", script, *like, "--over", "numpy", "--with", "numpy>=1.26.4,<2.0.2", "--json"
    ).json
    (transition,) = found["transitions"]
    assert (transition["before"]["version"], transition["after"]["version"]) == ("1.26.4", "2.0.0")
    assert (transition["blame"], transition["after"]["torch"]) == ("numpy", "2.0.1")


@pytest.mark.exhaustive
def test_a_failure_that_follows_python_is_put_down_to_it(torchmatrix):
    ran = torchmatrix(
        "run", EXAMPLES / "other_python311_dataclass.py", "--torch", f"{OLDEST},{NEWEST}"
    )
    assert "other_python311_dataclass: follows Python" in ran.stdout
    assert "from 2.16" not in ran.everything
    assert "torch==" not in (ran.out / "index.html").read_text()


@pytest.mark.exhaustive
def test_bisect_searches_pythons(torchmatrix):
    torchmatrix.write("bug.py", "import importlib.metadata")
    found = torchmatrix("bisect", "bug.py", "--over", "python", "--torch", OLDEST, "--json").json
    (transition,) = found["transitions"]
    assert (transition["before"]["version"], transition["after"]["version"]) == ("3.7", "3.8")
    assert transition["blame"] == "python"
