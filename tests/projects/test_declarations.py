"""What is read from a project's files, and which environments come of it. Nothing is run."""

import json

import pytest

from tests.harness import exhaustive

PYPROJECT = """
[project]
name = "My.Lib"
requires-python = ">=3.9"
dependencies = ["torch>=1.8,<1.11", "einops", "torchvision==0.9.0"]
optional-dependencies.test = ["my-lib[plots]", "pytest<9"]
optional-dependencies.plots = ["matplotlib"]
optional-dependencies.docs = ["sphinx"]

[dependency-groups]
lint = ["ruff"]
all = [{ include-group = "lint" }, "mypy"]
"""
SETUP_PY = """
from setuptools import setup
NEEDS = ["torch>=1.8,<1.11", "einops  # for rearrange"]
setup(name="mylib", install_requires=NEEDS, extras_require={"tests": ["hypothesis"]})
"""
SETUP_CFG = """
[metadata]
name = mylib
[options]
install_requires =
    torch>=1.8,<1.11
    einops
[options.extras_require]
testing = hypothesis
"""
POETRY = """
[tool.poetry]
name = "mylib"
[tool.poetry.dependencies]
python = "^3.8"
torch = ">=1.8, <1.11"
einops = { version = "^0.6.1", python = ">=3.8" }
timm = { version = "*", optional = true }
[tool.poetry.group.dev.dependencies]
pytest = "~7.1"
"""


def planned(torchmatrix, *arguments):
    ran = torchmatrix("plan", *arguments, "--out", "reports/plan.json")
    assert ran.code == 0, ran.text
    stored = json.loads((torchmatrix.folder / "reports/plan.json").read_text())
    return list(stored["plan"]["environments"].values())


@pytest.mark.parametrize(
    ("files", "requirements"),
    [
        (
            {"pyproject.toml": PYPROJECT},
            ["einops", "matplotlib", "pytest<9", "torchvision", "torchvision>=0.4,<0.12"],
        ),
        ({"setup.py": SETUP_PY}, ["einops", "hypothesis", "pytest"]),
        (
            {"setup.py": "import setuptools; setuptools.setup()", "setup.cfg": SETUP_CFG},
            ["einops", "hypothesis", "pytest"],
        ),
        (
            {"pyproject.toml": POETRY},
            ['einops<0.7,>=0.6.1; python_version >= "3.8"', "pytest<7.2,>=7.1"],
        ),
        (
            {
                "requirements.txt": "torch>=1.8,<1.11\neinops",
                "requirements-dev.txt": "pytest-cov",
                "a.py": "",
            },
            ["einops", "pytest", "pytest-cov"],
        ),
    ],
)
def test_each_kind_of_project_gives_its_range_and_its_requirements(
    torchmatrix, files, requirements
):
    torchmatrix.write_all(files)
    environments = planned(torchmatrix, "--project", ".", "--torch", "declared")
    assert [each["torch"] for each in environments] == ["1.8.0", "1.8.1", "1.9.1", "1.10.2"]
    assert environments[-1]["requirements"] == requirements
    assert environments[-1]["id"] == "1.10.2+cu102"


def test_extras_groups_and_requires_python(torchmatrix):
    torchmatrix.write_all({"pyproject.toml": PYPROJECT, "train.py": "pass"})
    options = ("--project", ".", "train.py", "--extra", "docs", "--extra", "all")
    (environment,) = planned(torchmatrix, *options, "--torch", "1.10")
    assert environment["requirements"][:4] == ["einops", "mypy", "ruff", "sphinx"]
    assert environment["pythons"] == ["3.9"]
    ran = torchmatrix("plan", *options, "--torch", "1.4,1.10")
    assert "the project needs Python >=3.9" in ran.stdout


@pytest.mark.parametrize("encoding", ["utf-8", exhaustive("utf-8-sig"), exhaustive("utf-16")])
def test_a_requirements_file_as_people_have_it(torchmatrix, encoding):
    lines = [
        "# frozen",
        "--extra-index-url https://example.invalid/whl",
        "-r base.txt",
        "-e .",
        "torch==1.8.1+cu111",
        "nvidia-cublas-cu11==11.10.3.66",
        "scipy == 1.5.0 \\",
        "    --hash=sha256:00",
        "six @ file:///tmp/build/80754af9/six_1623709665295/work",
        "-e git+https://example.invalid/apex.git@v1#egg=apex",
        "mkl=2020=h1",
    ]
    torchmatrix.write("requirements.txt", "\r\n".join(lines).encode(encoding))
    torchmatrix.write_all(
        {"base.txt": "tqdm  # bars\n-r requirements.txt", "train.py": "import torchvision"}
    )
    options = ("--project", ".", "train.py", "--torch", "declared")
    (environment,) = planned(torchmatrix, *options)
    assert environment["torch"] == "1.8.1"
    wanted = [
        "apex @ git+https://example.invalid/apex.git@v1",
        "scipy==1.5.0",
        "six",
        "torchvision",
        "tqdm",
    ]
    assert environment["requirements"][:-1] == wanted
    assert "line 11: 'mkl=2020=h1' is not a requirement" in torchmatrix("plan", *options).stderr
    torchmatrix("plan", "train.py", "-r", "requirements.txt").assert_refused("line 11")


@pytest.mark.parametrize("versions", [">=1.9.*,<1.10.*", ">=1.9.0+cu111 <1.10"])
def test_versions_as_old_pips_took_them(torchmatrix, versions):
    arguments = f"install_requires=['torch{versions}', 'six>=1.*'], python_requires='>=3.9.*'"
    torchmatrix.write("setup.py", f"from setuptools import setup; setup({arguments})")
    environments = planned(torchmatrix, "--project", ".", "--torch", "declared")
    assert [each["torch"] for each in environments] == ["1.9.0", "1.9.1"]
    assert environments[0]["requirements"] == ["pytest", "six>=1"]
    assert environments[0]["pythons"] == ["3.9"]


@pytest.mark.parametrize(
    ("file", "text", "note"),
    [
        (
            "setup.py",
            "import setuptools; setuptools.setup(install_requires=5)",
            "install_requires is not a list",
        ),
        (
            "setup.py",
            "import setuptools; setuptools.setup(extras_require='abc')",
            "is not a dictionary",
        ),
        (
            "setup.py",
            "import setuptools; setuptools.setup(extras_require={1: 2})",
            "the extra 1 is not a list",
        ),
        (
            "setup.py",
            "import setuptools; setuptools.setup(install_requires=['a b'])",
            "'a b' is not a requirement",
        ),
        ("setup.cfg", "[options]\ninstall_requires = file: nope.txt", "nope.txt"),
        ("requirements.txt", "-r nope.txt", "nope.txt"),
        (
            "pyproject.toml",
            "[tool.poetry.dependencies]\na = { python = 3, extras = 0.5, git = '' }\n'b c' = 1",
            "b c",
        ),
    ],
)
def test_what_cannot_be_read_as_a_requirement_is_left_out_with_a_note(
    torchmatrix, file, text, note
):
    torchmatrix.write(file, text)
    ran = torchmatrix("plan", "--project", ".", "--torch", "1.10")
    assert ran.code == 0 and note in ran.stderr and "It is left out" in ran.stderr, ran.text


def test_the_stronger_source_decides_a_package(torchmatrix):
    torchmatrix.write_all(
        {
            "requirements.txt": "a==1\nb==1\nc==1\nd==1",
            "more.txt": "b==2\nc==2\nd==2",
            "x.py": "pass",
        }
    )
    options = ["-r", "more.txt", "--with", "c==3", "--with", "d==3"]
    options += ["--vary", "d=4,5.1.2", "--torch", "1.10"]
    environments = planned(torchmatrix, "--project", ".", "x.py", *options)
    assert [each["requirements"] for each in environments] == [
        ["a==1", "b==2", "c==3", d] for d in ("d==4.*", "d==5.1.2")
    ]


@pytest.mark.parametrize(
    "options", [("-r", "requirements-dev.txt"), ("--with", ".", "--with", "six")]
)
def test_the_project_itself_is_never_among_its_environments_packages(torchmatrix, options):
    torchmatrix.write_all(
        {"pyproject.toml": '[project]\nname = "a"', "requirements-dev.txt": "-e .\nsix"}
    )
    (environment,) = planned(torchmatrix, "--project", ".", *options, "--torch", "1.10")
    assert environment["requirements"] == ["pytest", "six"]


def test_axes_multiply_and_have_readable_names(torchmatrix):
    options = ("--torch", "2.0", "--vary", "numpy=1.26,2.0", "--vary", "python=3.9,3.12", "--json")
    cells = torchmatrix("plan", "solov2", "--variant", "fix", *options).json["cells"]
    assert [(cell["environment"], cell["status"]) for cell in cells] == [
        ("2.0.1+cu117-numpy1.26-py3.9", None),
        ("2.0.1+cu117-numpy1.26-py3.12", "skipped"),
        ("2.0.1+cu117-numpy2.0-py3.9", None),
        ("2.0.1+cu117-numpy2.0-py3.12", "skipped"),
    ]


def test_like_takes_numpy_and_what_the_script_imports(torchmatrix):
    torchmatrix.write(
        "report.txt", "torch==1.13.1\nnumpy==1.23.5\nopencv-python-headless==4.7.0.72\nsympy==1.11"
    )
    torchmatrix.write("bug.py", "import torch, cv2")
    like = torchmatrix("plan", "bug.py", "--like", "report.txt", "--json").json["like"]
    assert like["packages"] == {"numpy": "1.23.5", "opencv-python-headless": "4.7.0.72"}


@pytest.mark.parametrize(
    ("file", "prefix"), [("torchmatrix.toml", ""), ("pyproject.toml", "tool.torchmatrix.")]
)
@pytest.mark.parametrize("folder", [".", "elsewhere"])
def test_a_profile_takes_the_options(torchmatrix, file, prefix, folder):
    profile = f"""
    [{prefix}profiles.old]
    project = "."
    command = "python train.py"
    torch = "declared"
    requirements = "more.txt"
    with = ["six"]
    as-of = 2021-06-30
    vary = "numpy=1.19"
    keep = ["*.pt"]
    strict = true
    """
    torchmatrix.write_all({f"{folder}/{file}": profile, f"{folder}/more.txt": "tqdm\ntorch==1.9.0"})
    options = ["--profile", "old"]
    if folder != ".":
        options += ["--project", folder]
    (environment,) = planned(torchmatrix, *options)
    assert environment["id"] == "1.9.0+cu102-numpy1.19-six-more-asof-2021-06-30"
    stored = json.loads((torchmatrix.folder / "reports/plan.json").read_text())
    plan = stored["plan"]
    assert plan["cases"]["command"]["command"] == "python train.py"
    assert plan["options"]["keep"] == ["*.pt"]
    assert plan["strict"] and stored["project"]["root"] == folder


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run --project nowhere", "no such folder"),
        ("run --project /", "far more than one project"),
        ("run --project . missing.py", "no file or folder 'missing.py' here. Check"),
        ("run --project bare missing.py", "'missing.py' here or in bare. Check"),
        ("run --project bare --torch declared", "List torch in the project's requirements"),
        ("run --project . --extra plot", "Did you mean plots?"),
        ("run --project . --with my_lib", "is the project under test"),
        ("run --project . --vary my-lib=1,2", "is the project under test"),
        ("run --project . train.py --command ls", "takes the place of train.py"),
        ("run --extra test", "Add --project"),
        ("run solov2 --torch declared", "lists torch among its requirements"),
        ("run solov2 --as-of yesterday", "a day such as"),
        ("run solov2 --torch 1.10 --vary numpy", "as numpy=1.26,2.2"),
        ("run solov2 --torch 1.10 --vary torch=1.4", "with --torch"),
        ("run solov2 --torch 1.10 --vary numpy=new", "is not a version"),
        ("run solov2 --torch 1.10 -r nowhere.txt", "Cannot read nowhere.txt"),
        ("run solov2 --torch 1.10 --keep ../x", "within a cell's working folder"),
        ("bisect", "needs something to run"),
        ("explain", "needs something to run"),
        ("bisect solov2 --over numpy --torch 1.9,1.10", "takes one release"),
        ("bisect solov2 --over numpy>2", "the name of a package"),
    ],
)
def test_bad_input(torchmatrix, arguments, message):
    torchmatrix.write_all({"pyproject.toml": PYPROJECT, "train.py": "pass", "bare/a.py": ""})
    torchmatrix(*arguments.split()).assert_refused(message)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        exhaustive("[project", "not valid TOML"),
        ("[project]\ndependencies = 'torch'", "project.dependencies"),
    ],
)
def test_a_broken_pyproject_is_named_and_stops_only_its_own_project(torchmatrix, text, message):
    torchmatrix.write("pyproject.toml", text)
    ran = torchmatrix("plan", "--project", ".", "--torch", "1.10")
    ran.assert_refused("pyproject.toml", message)
    assert torchmatrix("plan", "solov2", "--torch", "1.10").code == 0
