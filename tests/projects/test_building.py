"""A project's own code is its working tree, whatever it is built with."""

import shutil
import subprocess

import pytest

from tests.harness import AFTER_RELU

pytestmark = pytest.mark.slow
CHECKS = """
import subprocess, sys
from importlib.metadata import version
import mylib

def test_value(): assert mylib.VALUE == 1
def test_metadata(): assert version("mylib") == "1.5"
def test_command(): assert subprocess.check_output(["mylib"], cwd="/") == b"1\\n"
"""
CODE = "VALUE = 1\ndef main(): print(VALUE)\n"
PROJECT = '[project]\nname = "mylib"\nscripts = { mylib = "mylib:main" }\n'
HATCH = '[build-system]\nrequires = ["hatchling"]\nbuild-backend = "hatchling.build"\n'
SETUP = """
from setuptools import setup
setup(name="mylib", version="1.5", packages=["mylib"], package_dir={"mylib": "code"},
      entry_points={"console_scripts": ["mylib = mylib:main"]})
"""
EXTENSION = """
#include <Python.h>
static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "fast", "first"};
PyMODINIT_FUNC PyInit_fast(void) { return PyModule_Create(&module); }
"""


@pytest.mark.parametrize(
    ("files", "module", "is_built_again"),
    [
        ({"pyproject.toml": HATCH + PROJECT + 'version = "1.5"'}, "src/mylib/__init__.py", False),
        ({"pyproject.toml": PROJECT + 'version = "1.5"'}, "mylib.py", False),
        ({"setup.py": SETUP}, "code/__init__.py", True),  # only its build can give it its name
    ],
    ids=["src", "flat", "renamed"],
)
def test_it_is_installed_and_an_edit_counts_at_once(torchmatrix, no_torch, files, module, is_built_again):
    torchmatrix.write_all({**files, module: CODE, "tests/test_it.py": CHECKS, "reports/.keep": ""})
    before = torchmatrix.snapshot()
    ran = torchmatrix("run", "--project", ".", *no_torch)
    assert set(ran.statuses("variant").values()) == {"pass"}, ran.text
    assert torchmatrix.snapshot() == before
    torchmatrix.write(module, CODE.replace("1", "2"))
    edited = torchmatrix("run", "--project", ".", *no_torch, UV_OFFLINE=1)
    assert list(edited.statuses("variant").values()) == ["fail", "pass", "fail"]
    assert ("building" in edited.stderr) == is_built_again


def test_a_version_from_git_and_the_file_that_its_build_writes(torchmatrix, no_torch):
    tools = '[build-system]\nrequires = ["setuptools", "setuptools-scm"]\nbuild-backend = "setuptools.build_meta"\n'
    scm = 'dynamic = ["version"]\n[tool.setuptools_scm]\nversion_file = "src/mylib/_version.py"'
    check = "from mylib._version import version; print(version)"
    torchmatrix.write_all({"pyproject.toml": tools + PROJECT + scm, "src/mylib/__init__.py": "", "show.py": check})
    git = "git init -q && git add . && git -c user.name=a -c user.email=a@a.invalid commit -qm a && git tag v2.3"
    subprocess.run(git, shell=True, cwd=torchmatrix.folder, check=True)
    assert torchmatrix("run", "--project", ".", "show.py", *no_torch).cell()["stdout"] == "2.3\n"
    shutil.rmtree(torchmatrix.folder / ".git")
    assert torchmatrix("run", "--project", ".", "show.py", *no_torch).cell()["stdout"] == "0.0.0\n"


def test_compiled_code_is_built_again_only_when_it_changes(torchmatrix, no_torch):
    setup = "from setuptools import *\nsetup(name='c', packages=['c'], ext_modules=[Extension('c.fast', ['fast.c'])])"
    torchmatrix.write_all({"setup.py": setup, "fast.c": EXTENSION, "c/__init__.py": ""})
    torchmatrix.write("show.py", "from c import fast; print(fast.__doc__)")

    def run():
        return torchmatrix("run", "--project", ".", "show.py", *no_torch)

    assert run().cell()["stdout"] == "first\n"
    torchmatrix.write("c/__init__.py", "print('edited')")
    ran = run()
    assert ran.cell()["stdout"] == "edited\nfirst\n" and "building" not in ran.stderr
    torchmatrix.write("fast.c", EXTENSION.replace("first", "second"))
    assert run().cell()["stdout"] == "edited\nsecond\n"
    torchmatrix.write("fast.c", EXTENSION.replace("&module", "&nothing"))
    cell = run().cell()
    assert cell["status"] == "skipped" and "fast.c:3" in cell["reason"] and "undeclared" in cell["reason"]


def test_a_project_that_compiles_against_torch_gets_the_torch_under_test(torchmatrix):
    setup = """
    from setuptools import setup
    from torch.utils.cpp_extension import BuildExtension, CppExtension
    setup(name="ops", ext_modules=[CppExtension("fast", ["fast.cpp"])], cmdclass={"build_ext": BuildExtension})
    """
    source = "#include <torch/version.h>\n" + EXTENSION.replace('"first"', "Py_STRINGIFY(TORCH_VERSION_MINOR)")
    torchmatrix.write_all({"setup.py": setup, "fast.cpp": source})
    torchmatrix.write("show.py", "import torch, fast; print(fast.__doc__)")
    ran = torchmatrix("run", "--project", ".", "show.py", "--torch", f"1.4,{AFTER_RELU}")
    assert ran.cell(torch=AFTER_RELU)["stdout"] == "10\n", ran.text
    old = ran.cell(torch="1.4.0")
    assert old["status"] == "skipped" and "torch/version.h: No such file" in old["reason"]


def test_requirements_that_setup_py_computes_are_installed_but_not_its_torch(torchmatrix):
    setup = (
        "from setuptools import setup\nsetup(name='lib', py_modules=['lib'], install_requires='six torch>=9'.split())"
    )
    torchmatrix.write_all({"setup.py": setup, "lib.py": "import six, torch; print(torch.__version__)"})
    assert torchmatrix("run", "--project", ".", "lib.py", "--torch", "1.4").cell()["stdout"] == "1.4.0\n"


def test_pure_python_runs_without_its_build_and_is_not_blamed_for_that(torchmatrix, no_torch):
    torchmatrix.write("setup.py", "import setuptools; open('README.md')")
    torchmatrix.write_all({"src/mylib/__init__.py": CODE, "tests/test_it.py": CHECKS.partition("def test_command")[0]})
    ran = torchmatrix("run", "--project", ".", *no_torch)
    assert list(ran.statuses("variant").values()) == ["pass", "skipped"]
    assert "imported from its folder" in ran.stdout and "README.md" in ran.stdout


def test_an_edited_source_folder_is_installed_again_and_left_as_it_was(torchmatrix):
    torchmatrix.write_all({"dep/pyproject.toml": PROJECT + 'version = "1.5"', "reports/.keep": ""})
    torchmatrix.write("bug/bug.py", "import mylib; mylib.main()")
    for value in "12":
        torchmatrix.write("dep/mylib.py", CODE.replace("1", value))
        before = torchmatrix.snapshot()
        assert torchmatrix("run", "bug/bug.py", "--with", "./dep", "--torch", "1.4").cell()["stdout"] == f"{value}\n"
        assert torchmatrix.snapshot() == before
