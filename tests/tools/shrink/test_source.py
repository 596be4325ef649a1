"""Where a reduction of the source starts and what it may not do, as text in and text out."""

import ast
import itertools
import textwrap
from pathlib import Path

import pytest

from matrix.targets.entries import Entry
from matrix.targets.target import Target
from matrix.targets.tree import File, Tree
from matrix.tools.shrink.script import ShrunkScript, as_it_is, with_blocking_launches
from matrix.tools.shrink.source.guard import Guard
from matrix.tools.shrink.source.merging import merged
from matrix.tools.shrink.source.seeds import seeds
from matrix.tools.shrink.source.syntax import as_script, parsed

HOME = Path("/home/me/project")
SCRIPT = HOME / "main.py"


def text(source):
    return textwrap.dedent(source).lstrip("\n")


def target(script, modules=None, arguments=(), entry=SCRIPT):
    sources = {"main.py": script, **(modules or {})}
    files = {HOME / name: File(text(source).encode()) for name, source in sources.items()}
    return Target(Entry(entry, HOME, arguments), Tree(files))


def lines(tree):
    return [line for line in ast.unparse(tree).splitlines() if line]


def starts(target, frames=(), test=""):
    return [lines(seed.tree) for seed in seeds(target, frames, test, keeps_checks=False)]


# Merging.


@pytest.mark.parametrize(
    "script",
    [
        "import lib.sizes\nprint(lib.sizes.WIDTH)",
        "import lib.sizes as s\nprint(s.WIDTH)",
        "from lib import sizes\nprint(sizes.WIDTH)",
        "from lib.sizes import WIDTH\nprint(WIDTH)",
        "from lib.sizes import WIDTH as W\nprint(W)",
        "from lib.sizes import *\nprint(WIDTH)",
        "import lib.sizes\nfrom lib.sizes import WIDTH\nprint(WIDTH)",
    ],
)
def test_a_module_takes_the_place_of_its_import(script):
    tree = merged(target(script, {"lib/sizes.py": "WIDTH: int = 8"}), SCRIPT)
    assert lines(tree) == ["WIDTH: int = 8", "print(WIDTH)"]


def test_other_imports_stay():
    script = "import os, sizes\nfrom torch import nn\nprint(os.path.sep, sizes.WIDTH.real)"
    assert lines(merged(target(script, {"sizes.py": "WIDTH = 8"}), SCRIPT)) == [
        "WIDTH = 8",
        "import os",
        "from torch import nn",
        "print(os.path.sep, WIDTH.real)",
    ]


def test_a_package_is_followed_through_relative_and_circular_imports():
    modules = {
        "lib/__init__.py": "from .net import Net",
        "lib/net.py": "import lib\nclass Net:\n    pass\nif __name__ == '__main__':\n    demo()",
    }
    script = "if __name__ == '__main__':\n    from lib import Net\nNet()"
    assert lines(merged(target(script, modules), SCRIPT)) == [
        "class Net:",
        "    pass",
        "if __name__ == '__main__':",
        "    pass",
        "Net()",
    ]


def test_a_name_that_two_modules_define_is_renamed_but_a_parameter_is_not():
    script = """
        import other
        count = other.count
        def show(count):
            print(count)
        def reset():
            global count
            count = 0
    """
    modules = {"other.py": "count = 1\ndef show():\n    pass"}
    assert lines(merged(target(script, modules), SCRIPT))[3:] == [
        "count_main = count",
        "def show_main(count):",
        "    print(count)",
        "def reset():",
        "    global count_main",
        "    count_main = 0",
    ]


def test_imports_of_features_go_to_the_top_once():
    future = "from __future__ import annotations"
    modules = {"a.py": "A = 1", "b.py": f"{future}\nB = 2"}
    tree = merged(target(f"{future}\nimport a, b", modules), SCRIPT)
    assert lines(tree) == [future, "A = 1", "B = 2"]


# Seeds.


def test_the_seeds_grow_from_one_name_to_the_whole_script():
    script = """
        import json, torch
        def unused():
            pass
        size = 2
        print("starting")
        torch.gone(size)
    """
    imports, size, call = "import json, torch", "size = 2", "torch.gone(size)"
    assert starts(target(script), [("main.py", 6)]) == [
        [imports, "torch.gone"],
        [imports, size, call],
        [imports, size, "print('starting')", call],
        [imports, "def unused():", "    pass", size, "print('starting')", call],
    ]


def test_a_failure_in_a_module_starts_from_that_module():
    modules = {"net.py": "from torch import *\ndef build(self):\n    gone(self.size)"}
    first, *_ = starts(target("import net\nnet.build(1)", modules), [("main.py", 2), ("net.py", 3)])
    assert first == ["from torch import *", "gone(self.size)"]


def test_a_check_is_never_tried_by_itself():
    whole = ["x = f()", "x.add_(1)", "assert x.ok"]
    assert starts(target("\n".join(whole)), [("main.py", 3)]) == [whole, whole]


def test_an_import_that_fails_is_kept_though_nothing_uses_it():
    found = starts(target("import os\nimport gone\nprint(1)"), [("main.py", 2)])
    assert found[-2] == ["import gone", "print(1)"]


def test_the_scripts_arguments_are_written_into_it():
    future = "from __future__ import annotations"
    assert starts(target(f"{future}\nrun()", arguments=("--lr", "1")))[-1] == [
        future,
        "import sys",
        "sys.argv[1:] = ['--lr', '1']",
        "run()",
    ]


def test_a_test_is_called_in_the_file_of_its_traceback():
    source = "class TestNet:\n    def test_trains(self):\n        assert 0"
    suite = target(source, entry=HOME / "tests")
    found = starts(suite, [("main.py", 3)], "main.py::TestNet::test_trains[a::b]")
    assert found[-1][-1] == "TestNet().test_trains()"
    assert starts(suite) == []


@pytest.mark.parametrize(
    "statement",
    [
        "shutil.rmtree(folder)",
        "os.remove(path)",
        "Path(name).unlink()",
        "code = subprocess.call(command)",
        "print(os.system(command))",
        "get_ipython().system('make clean')",
    ],
)
def test_a_call_that_could_destroy_files_is_in_no_seed(statement):
    found = starts(target(f"if old:\n    {statement}"), [("main.py", 2)])
    assert found == [["if old:", "    pass"]] * 2


# The guard.


def allows(source, edited, checked_at=None):
    """Both texts must have each statement on the same line."""
    guard = Guard(parsed(source, "main.py"), checked_at and ("main.py", checked_at))
    return guard.allows(parsed(edited, "main.py"))


@pytest.mark.parametrize(
    ("statement", "is_guarded"),
    [
        ("torch.save(model, path)", True),
        ("np.savez(path, x)", True),
        ("table.to_csv(path)", True),
        ("shutil.copyfile(a, path)", True),
        ("open(path, 'w')", True),
        ("gzip.open(path, mode='ab')", True),
        ("open(path, 'rb')", False),
        ("open(path)", False),
        ("torch.save(path, 'fixed.pt')", False),
    ],
)
def test_a_write_keeps_the_lines_that_make_its_path(statement, is_guarded):
    source = f"path = name\npath += '.new'\n{statement}"
    assert allows(source, source.replace("path += '.new'", "pass")) != is_guarded
    assert allows(source, "path = name")


@pytest.mark.parametrize(
    ("source", "old", "new", "is_allowed"),
    [
        ("with open(p, 'w') as f:\n    f.write(x)", "f.write(x)", "pass", False),
        ("f = open(p, 'w')\ndump(x, f)", "dump(x, f)", "pass", False),
        ("f = open(p, 'w')\nprint(x)", "print(x)", "pass", True),
        ("if is_new:\n    np.save(p, x)", "if is_new:\n    ", "\n", False),
        ("if __name__ == 'x':\n    np.save(p, x)", "if __name__ == 'x':\n    ", "\n", True),
        ("def f(p):\n    np.save(p, 1)\nf('a')\nx = 1", "x = 1", "pass", True),
        ("def f(p):\n    np.save(p, 1)\nf(p='a')", "p='a'", "", False),
        ("def name():\n    return 'a'\nnp.save(name(), 1)", "return 'a'", "pass", False),
    ],
)
def test_a_write_keeps_its_condition_and_contents(source, old, new, is_allowed):
    assert allows(source, source.replace(old, new)) == is_allowed


@pytest.mark.parametrize(
    ("line", "is_needed"),
    [("w = make()", True), ("w.mul_(2)", True), ("loss.backward()", True), ("other = 1", False)],
)
def test_the_failing_check_keeps_all_that_it_is_about(line, is_needed):
    source = "w = make()\nw.mul_(2)\nloss.backward()\nother = 1\nassert w.grad"
    edited = source.replace(line, "pass")
    assert allows(source, edited, checked_at=5) != is_needed
    assert allows(source, edited)


# The script.


def test_a_written_tree_is_spaced_and_knows_its_origins():
    source = "\n\n@wrap\nclass Net:\n    def f(self):\n        pass\nx = (\n    1)"
    script = as_script(parsed(source, "net.py"), needs_files=True)

    assert script.text == "@wrap\nclass Net:\n    def f(self):\n        pass\n\nx = 1\n"
    assert script.origins[2] == (("net.py", 3), ("net.py", 4))
    assert script.origins[6] == (("net.py", 7), ("net.py", 8))
    assert (script.needs_files, script.is_own_text) == (True, True)


def test_a_tree_that_is_not_python_gives_no_script():
    tree = ast.parse("import os")
    tree.body[0].names = []
    assert as_script(tree, needs_files=False) is None


def test_the_targets_own_script_loses_only_its_long_gaps():
    script = as_it_is(target("a = 1\n\n\n\n\nb = 2\n\n"))
    assert script.text == "a = 1\n\n\nb = 2\n"
    assert script.provenance(4) == ", as main.py:6 does"


@pytest.mark.parametrize(
    "unfit", [target("a = 1", {"other.py": ""}), target("a = ("), target("# Nothing.")]
)
def test_a_target_may_not_be_one_script(unfit):
    assert as_it_is(unfit) is None


def test_fewer_needs_count_before_fewer_statements():
    best_first = [
        ShrunkScript("import torch, os\nf(x)"),
        ShrunkScript("import torch, os\nf(x, y)"),
        ShrunkScript("import torch, os\nf(x)\ng(x)"),
        ShrunkScript("from numpy.random import rand"),
        ShrunkScript("f(x)", needs_files=True),
    ]
    for better, worse in itertools.pairwise(best_first):
        assert better.is_simpler_than(worse)
        assert not worse.is_simpler_than(better)
    assert best_first[3].packages == ["numpy"]


def test_only_the_users_paths_that_exist_are_named(tmp_path):
    paths = [str(tmp_path), str(tmp_path), str(tmp_path / "gone"), "/dev/null", ".", 1]
    assert ShrunkScript(f"load({paths})").named_paths == [str(tmp_path)]


def test_comments_stay_on_one_line_and_move_the_origins():
    script = ShrunkScript("a()\n\nb()\n", {3: (("env/site-packages/lib/net.py", 9),)})
    commented = script.commented("Fails\nbadly.", {3: "Here."})

    assert commented.text == "# Fails badly.\na()\n\nb()  # Here.\n"
    assert commented.code_lines == 2
    assert commented.provenance(4) == ", as lib/net.py:9 does"
    assert commented.provenance(4, ("main.py", 1)) == ", as main.py:1 does"
    assert commented.provenance(2) == ""


def test_blocking_launches_are_set_after_the_imports_of_features():
    script = ShrunkScript("from __future__ import annotations\nf()\n", {2: (("main.py", 5),)})
    blocking = with_blocking_launches(script)

    assert blocking.text.splitlines() == [
        "from __future__ import annotations",
        "import os",
        "os.environ['CUDA_LAUNCH_BLOCKING'] = '1'",
        "f()",
    ]
    assert blocking.origins == {4: (("main.py", 5),)}
