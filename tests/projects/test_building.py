"""A project's own code is its working tree, whatever it is built with."""

import shutil
import subprocess
import sysconfig

import pytest

from tests.harness import AFTER_RELU, exhaustive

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
        exhaustive({"pyproject.toml": PROJECT + 'version = "1.5"'}, "mylib.py", False),
        exhaustive(
            {"setup.py": SETUP}, "code/__init__.py", True
        ),  # Only its build can give it its name.
    ],
    ids=["src", "flat", "renamed"],
)
def test_it_is_installed_and_an_edit_counts_at_once(
    torchmatrix, no_torch, files, module, is_built_again
):
    torchmatrix.write_all({**files, module: CODE, "tests/test_it.py": CHECKS, "reports/.keep": ""})
    before = torchmatrix.snapshot()
    ran = torchmatrix("run", "--project", ".", *no_torch)
    assert set(ran.statuses("variant").values()) == {"pass"}, ran.text
    assert torchmatrix.snapshot() == before
    torchmatrix.write(module, CODE.replace("1", "2"))
    edited = torchmatrix("run", "--project", ".", *no_torch, UV_OFFLINE=1)
    assert list(edited.statuses("variant").values()) == ["fail", "pass", "fail"]
    assert ("building" in edited.stderr) == is_built_again


@pytest.mark.exhaustive
def test_a_version_from_git_and_the_file_that_its_build_writes(torchmatrix, no_torch):
    tools = (
        '[build-system]\nrequires = ["setuptools", "setuptools-scm"]\n'
        'build-backend = "setuptools.build_meta"\n'
    )
    scm = 'dynamic = ["version"]\n[tool.setuptools_scm]\nversion_file = "src/mylib/_version.py"'
    check = "from mylib._version import version; print(version)"
    torchmatrix.write_all(
        {"pyproject.toml": tools + PROJECT + scm, "src/mylib/__init__.py": "", "show.py": check}
    )
    git = (
        "git init -q && git add . "
        "&& git -c user.name=a -c user.email=a@a.invalid commit -qm a && git tag v2.3"
    )
    subprocess.run(git, shell=True, cwd=torchmatrix.folder, check=True)
    assert torchmatrix("run", "--project", ".", "show.py", *no_torch).cell()["stdout"] == "2.3\n"
    shutil.rmtree(torchmatrix.folder / ".git")
    assert torchmatrix("run", "--project", ".", "show.py", *no_torch).cell()["stdout"] == "0.0.0\n"


@pytest.mark.exhaustive
def test_compiled_code_is_built_again_only_when_it_changes(torchmatrix, no_torch):
    setup = (
        "from setuptools import *\n"
        "setup(name='c', packages=['c'], ext_modules=[Extension('c.fast', ['fast.c'])])"
    )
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
    assert cell["status"] == "skipped"
    assert "fast.c:3" in cell["reason"]
    assert "undeclared" in cell["reason"]


def shown(torchmatrix, no_torch):
    return torchmatrix("run", "--project", ".", "show.py", *no_torch).cell()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "reads_both", ["", "open('v1/mylib/__init__.py').read()"], ids=["plain", "ambiguous"]
)
@pytest.mark.parametrize(
    ("folders", "own"), [("{'': 'src'}", "src/mylib"), ("{'mylib': 'code'}", "code")]
)
def test_an_equal_snapshot_is_not_taken_for_the_code(
    torchmatrix, no_torch, folders, own, reads_both
):
    setup = (
        f"from setuptools import setup\n{reads_both}\n"
        f"setup(name='a', packages=['mylib'], package_dir={folders})"
    )
    torchmatrix.write_all(
        {"setup.py": setup, f"{own}/__init__.py": CODE, "v1/mylib/__init__.py": CODE}
    )
    torchmatrix.write("show.py", "import mylib; mylib.main()")
    assert shown(torchmatrix, no_torch)["stdout"] == "1\n"
    torchmatrix.write("v1/mylib/__init__.py", CODE.replace("1", "2"))
    assert shown(torchmatrix, no_torch)["stdout"] == "1\n"
    torchmatrix.write(f"{own}/__init__.py", CODE.replace("1", "3"))
    assert shown(torchmatrix, no_torch)["stdout"] == "3\n"


@pytest.mark.exhaustive
def test_a_new_file_in_a_package_that_the_build_moves_is_there(torchmatrix, no_torch):
    setup = """
    from setuptools import setup
    setup(name="a", packages=["a", "a.ext"], package_dir={"a.ext": "ext"},
          package_data={"": ["*.md"]})
    """
    torchmatrix.write_all({"setup.py": setup, "a/__init__.py": CODE, "ext/__init__.py": ""})
    torchmatrix.write("show.py", "import a.ext, os; print(*sorted(os.listdir(a.ext.__path__[0])))")
    assert shown(torchmatrix, no_torch)["status"] == "pass"
    for name in ("new.py", "prompt.md"):
        torchmatrix.write(f"ext/{name}", "")
        assert name in shown(torchmatrix, no_torch)["stdout"]


@pytest.mark.parametrize(
    ("module", "data"), [exhaustive("c.fast", []), ("c.fast", ["*.so"]), exhaustive("fast", [])]
)
def test_a_binary_of_an_earlier_build_is_never_imported(torchmatrix, no_torch, module, data):
    setup = f"""
    from setuptools import Extension, setup
    fast = Extension({module!r}, ["fast.c"], optional=True)
    setup(name="c", packages=["c"], package_data={{"c": {data}}}, ext_modules=[fast])
    """
    torchmatrix.write_all(
        {"setup.py": setup, "fast.c": EXTENSION, "c/__init__.py": "", "plain.py": "import c"}
    )
    imports = "from c import fast" if "." in module else "import fast"
    torchmatrix.write("show.py", f"{imports}; print(fast.__doc__)")
    binary = module.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX")
    headers = sysconfig.get_path("include")
    compiler = ["cc", "-shared", "-fPIC", "-I", headers, "fast.c", "-o", binary]
    subprocess.run(compiler, cwd=torchmatrix.folder, check=True)
    torchmatrix.write("fast.c", EXTENSION.replace("first", "second"))
    assert shown(torchmatrix, no_torch)["stdout"] == "second\n"
    torchmatrix.write("fast.c", "#error broken")
    ran = torchmatrix("run", "--project", ".", "show.py", "plain.py", *no_torch)
    assert ran.statuses() == {"show": "skipped", "plain": "pass"}
    assert "#error broken" in ran.cell(case="show")["reason"]
    assert f"{module} was not built" in ran.stdout


def test_a_c_file_that_nothing_compiles_does_not_keep_it_from_running(torchmatrix, no_torch):
    tests = (
        "def test_a(): import mylib\ndef test_b(): from mylib import made\n"
        "def test_c(): from os import nothing"
    )
    torchmatrix.write_all(
        {"setup.py": "import setuptools, absent", "mylib/__init__.py": "", "extra/notes.c": ""}
    )
    torchmatrix.write("test_it.py", tests)
    ran = torchmatrix("run", "--project", ".", *no_torch)
    assert list(ran.statuses("variant").values()) == ["pass", "skipped", "fail"]


@pytest.mark.parametrize("wheel", ["absent-1-py3-none-any.whl", "damaged-1-py3-none-any.whl"])
def test_a_bad_local_wheel_among_its_tools_is_not_the_networks_fault(torchmatrix, no_torch, wheel):
    tool = f"{wheel.partition('-')[0]} @ {(torchmatrix.folder / wheel).as_uri()}"
    torchmatrix.write_all(
        {"pyproject.toml": f"[build-system]\nrequires = [{tool!r}]", "show.py": "pass"}
    )
    torchmatrix.write("damaged-1-py3-none-any.whl", "")
    ran = torchmatrix("run", "--project", ".", "show.py", *no_torch)
    assert f"{wheel}, which is missing or cannot be read" in ran.stdout
    assert "network" not in ran.text


@pytest.mark.exhaustive
def test_a_project_that_compiles_against_torch_gets_the_torch_under_test(torchmatrix):
    setup = """
    from setuptools import setup
    from torch.utils.cpp_extension import BuildExtension, CppExtension
    setup(name="ops", ext_modules=[CppExtension("fast", ["fast.cpp"])],
          cmdclass={"build_ext": BuildExtension})
    """
    shows_the_minor = EXTENSION.replace('"first"', "Py_STRINGIFY(TORCH_VERSION_MINOR)")
    source = "#include <torch/version.h>\n" + shows_the_minor
    torchmatrix.write_all({"setup.py": setup, "fast.cpp": source})
    torchmatrix.write("show.py", "import torch, fast; print(fast.__doc__)")
    ran = torchmatrix("run", "--project", ".", "show.py", "--torch", f"1.4,{AFTER_RELU}")
    assert ran.cell(torch=AFTER_RELU)["stdout"] == "10\n", ran.text
    old = ran.cell(torch="1.4.0")
    assert old["status"] == "skipped" and "torch/version.h: No such file" in old["reason"]


def test_requirements_that_setup_py_computes_are_installed_but_not_its_torch(torchmatrix):
    setup = (
        "from setuptools import setup\n"
        "setup(name='lib', py_modules=['lib'], install_requires='six torch>=9'.split())"
    )
    torchmatrix.write_all(
        {"setup.py": setup, "lib.py": "import six, torch; print(torch.__version__)"}
    )
    ran = torchmatrix("run", "--project", ".", "lib.py", "--torch", "1.4")
    assert ran.cell()["stdout"] == "1.4.0\n"


@pytest.mark.exhaustive
def test_pure_python_runs_without_its_build_and_is_not_blamed_for_that(torchmatrix, no_torch):
    torchmatrix.write("setup.py", "import setuptools; open('README.md')")
    torchmatrix.write_all(
        {"src/mylib/__init__.py": CODE, "tests/test_it.py": CHECKS.partition("def test_command")[0]}
    )
    ran = torchmatrix("run", "--project", ".", *no_torch)
    assert list(ran.statuses("variant").values()) == ["pass", "skipped"]
    assert "imported from its folder" in ran.stdout and "README.md" in ran.stdout


@pytest.mark.exhaustive
def test_an_edited_source_folder_is_installed_again_and_left_as_it_was(torchmatrix):
    torchmatrix.write_all({"dep/pyproject.toml": PROJECT + 'version = "1.5"', "reports/.keep": ""})
    torchmatrix.write("bug/bug.py", "import mylib; mylib.main()")
    for value in "12":
        torchmatrix.write("dep/mylib.py", CODE.replace("1", value))
        before = torchmatrix.snapshot()
        ran = torchmatrix("run", "bug/bug.py", "--with", "./dep", "--torch", "1.4")
        assert ran.cell()["stdout"] == f"{value}\n"
        assert torchmatrix.snapshot() == before
