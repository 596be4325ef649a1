import json

import pytest

from tests.harness import AFTER_RELU, BEFORE_RELU, EXAMPLES, OLDEST

pytestmark = pytest.mark.slow


@pytest.mark.exhaustive
def test_the_examples_give_what_plain_python_gave(torchmatrix):
    observed = json.loads((EXAMPLES / "observed.json").read_text())
    # These two are slow, and the tests of `explain` run them.
    del observed["ip_compile_logged_stat"], observed["ip_ddp_spawn"]
    scripts = [EXAMPLES / f"{name}.py" for name in observed]
    ran = torchmatrix("run", *scripts, "--torch", f"{OLDEST},{AFTER_RELU}")
    assert {cell["case"] for cell in ran.cells} == set(observed)
    for cell in ran.cells:
        outcomes = observed[cell["case"]]["outcomes"]
        (known,) = [item for item in outcomes if cell["torch"] in item["releases"].split()]
        error = cell["error"]["type"] if cell["error"] else None
        assert (cell["status"], error) == (known["status"], known.get("exception"))
        if "stdout" in known:
            assert cell["stdout"] == known["stdout"]
    assert ran.cell(case="mha_no_bias_eval", torch=OLDEST)["label"] == "missing-api"
    assert ran.cell(case="ip_slice_border", torch=AFTER_RELU)["label"] is None
    assert "mha_no_bias_eval: fails for lack of an API on 1.4.0" in ran.stdout
    assert "output changes in 1.10.0, after 1.4.0" in ran.stdout  # seeded_multinomial
    assert "a warning first appears in 1.10.0" in ran.stdout  # meshgrid_warning


def test_a_script_behaves_as_under_python(torchmatrix):
    torchmatrix.write("dépôt à/helpers/__init__.py", "from .sizes import SIZE")
    torchmatrix.write("dépôt à/helpers/sizes.py", "SIZE = 4")
    torchmatrix.write("dépôt à/part_1.txt", "data").with_name("empty").mkdir()
    torchmatrix.write(
        "dépôt à/my bug.py",
        """
        import os, sys
        assert "torch" not in sys.modules
        os.environ["OMP_NUM_THREADS"] = "1"
        import torch, helpers

        class Numbers(torch.utils.data.Dataset):
            def __len__(self): return helpers.SIZE
            def __getitem__(self, i): return i

        if __name__ == "__main__":
            loader = torch.utils.data.DataLoader(
                Numbers(), num_workers=1, multiprocessing_context="spawn"
            )
            data = open("part_%d.txt" % 1).read()
            print(sum(loader).item(), torch.get_num_threads(), sys.argv[1:], data)
            open("part_1.txt", "w").write("overwritten")
            open("../escaped.txt", "w")
            open("empty/log.txt", "w")
            sys.exit(0)
        """,
    )
    ran = torchmatrix("run", "dépôt à/my bug.py", "--torch", AFTER_RELU, "--", "--size", "a b")
    cell = ran.cell()
    assert cell["status"] == "pass", cell["stderr"]
    assert (cell["case"], cell["variant"]) == ("my bug", "original")
    assert cell["stdout"] == "6 1 ['--size', 'a b'] data\n"
    assert (torchmatrix.folder / "dépôt à/part_1.txt").read_text() == "data"
    assert not list(torchmatrix.folder.rglob("escaped.txt"))


def test_a_script_in_a_huge_folder_gets_what_it_names_and_is_told_how_to_get_more(torchmatrix):
    for number in range(600):
        torchmatrix.write(f"photos/{number}.txt", str(number))
    torchmatrix.write("named.txt", "named")
    torchmatrix.write(
        "bug.py", "print(open('named.txt').read(), open('photo' + 's/%d.txt' % 7).read())"
    )
    cell = torchmatrix("run", "bug.py", "--torch", OLDEST).cell()
    assert cell["status"] == "skipped" and "--include" in cell["reason"]
    ran = torchmatrix("run", "bug.py", "--torch", OLDEST, "--include", "photos/7.txt")
    assert ran.cell()["stdout"] == "named 7\n"


@pytest.mark.exhaustive
def test_failures_that_are_not_the_bug_are_labelled(torchmatrix):
    scripts = {
        "syntax": ("match 1:\n    case 1: pass", "new-syntax"),
        "annotation": ("def f(x: list[int]): pass", "new-syntax"),
        "api": ("import torch; torch.compile", "missing-api"),
        "module": ("import no_such_module", "missing-module"),
        "file": ("open('nowhere.csv')", "missing-file"),
        "method": ("import torch; torch.nn.ReLU().get_submodule('')", "missing-api"),
        "builtin": ("'ab'.removeprefix('a')", "new-syntax"),
        "another_library": ("import json, torch; json.loads('1', foo=1)", None),
        "own_mistake": ("def f(): pass\nf(x=1)", None),
    }
    for name, (code, _) in scripts.items():
        torchmatrix.write(f"{name}.py", code)
    ran = torchmatrix("run", ".", "--torch", OLDEST, "--python", "3.7")
    expected = {name: ("fail", label) for name, (_, label) in scripts.items()}
    assert {cell["case"]: (cell["status"], cell["label"]) for cell in ran.cells} == expected
    assert "--with no_such_module" in ran.cell(case="module")["reason"]


@pytest.mark.exhaustive
def test_output_that_never_repeats_is_not_called_a_change(torchmatrix):
    torchmatrix.write("noisy.py", "import os; print(os.urandom(8).hex())")
    torchmatrix.write("version.py", "import torch; print('running on', torch.__version__)")
    ran = torchmatrix("run", "noisy.py", "version.py", "--torch", f"{OLDEST},{BEFORE_RELU}")
    assert ran.code == 0
    assert "unrepeatable" in ran.stdout and "output changes" not in ran.stdout


@pytest.mark.exhaustive
def test_dependencies_come_from_the_script_and_torchvision_matches(torchmatrix):
    torchmatrix.write(
        "bug.py",
        """
        # /// script
        # dependencies = ["torch>=2", "six==1.15.0"]
        # ///
        import six, torch, torchvision
        print(six.__version__, torch.__version__, torchvision.__version__)
        """,
    )
    script = torchmatrix.folder / "bug.py"
    script.write_bytes(b"\xef\xbb\xbf" + script.read_bytes().replace(b"\n", b"\r\n"))
    ran = torchmatrix("run", "bug.py", "--torch", OLDEST, "--with", "torchvision")
    assert ran.cell()["stdout"] == "1.15.0 1.4.0 0.5.0\n"
    assert "the torch under test is used instead" in ran.stderr


@pytest.mark.parametrize(
    ("requires", "options", "environment", "status"),
    [
        (">=3.7", [], "1.10.0+cu102", None),
        (">=3.9", [], "1.10.0+cu102-py3.9", None),
        (">=3.12", [], "1.10.0+cu102", "skipped"),
        (">=3.7", ["--python", "3.11"], "1.10.0+cu102-py3.11", "skipped"),
    ],
)
def test_the_python_follows_the_script_and_the_option(
    torchmatrix, requires, options, environment, status
):
    torchmatrix.write(
        "bug.py", f'# /// script\n# requires-python = "{requires}"\n# ///\nimport torch'
    )
    (cell,) = torchmatrix("plan", "bug.py", "--json", "--torch", AFTER_RELU, *options).json["cells"]
    assert (cell["environment"], cell["status"]) == (environment, status)


@pytest.mark.exhaustive
def test_each_test_of_a_pytest_file_is_a_row(torchmatrix):
    torchmatrix.write("conftest.py", "import pytest\n@pytest.fixture\ndef two(): return 2")
    torchmatrix.write(
        "test_ops.py",
        """
        import os, pytest, torch

        @pytest.mark.parametrize("size", [2, 3])
        def test_size(size, two):
            print("ran")
            assert size == two

        class TestMore:
            def test_crash(self): os.abort()
            @pytest.mark.skip(reason="not today")
            def test_skip(self): pass
            @pytest.mark.xfail
            def test_xfail(self): assert False

        if hasattr(torch, "special"):
            def test_new(): pass
        """,
    )
    torchmatrix.write("test_import.py", "from torch import special\ndef test_it(): pass")
    ran = torchmatrix("run", "test_ops.py", "test_import.py", "--torch", f"{OLDEST},{AFTER_RELU}")
    rows = {}
    for cell in sorted(ran.cells, key=lambda cell: cell["torch"] != OLDEST):
        rows.setdefault(cell["variant"], []).append(cell["status"])
    assert rows == {
        "test_size[2]": ["pass", "pass"],
        "test_size[3]": ["fail", "fail"],
        "TestMore::test_crash": ["crash", "crash"],
        "TestMore::test_skip": ["skipped", "skipped"],
        "TestMore::test_xfail": ["skipped", "skipped"],
        "test_new": ["skipped", "pass"],
        "(all tests)": ["fail"],
        "test_it": ["skipped", "pass"],
    }
    assert ran.cell(variant="test_size[2]", torch=OLDEST)["stdout"] == "ran\n"
    assert ran.cell(variant="test_size[3]", torch=AFTER_RELU)["error"]["type"] == "AssertionError"
    assert ran.cell(variant="(all tests)")["label"] == "missing-api"
