"""What every rule gets from the engine: names, layout and imports, as text in and text out."""

import ast
import textwrap

import pytest

from matrix.catalog.changes import all_changes
from matrix.source.rules.matching import MatchedFile, RuleSet
from matrix.source.rules.probing import probes_for
from matrix.source.rules.rewriting import rewrite
from tests.source.rules.rewriting import mended, rules_of

NP, TORCH = "import numpy as np\n", "import torch\n"
EDITS = {
    "an alias": ("import numpy as n\nx = n.float(1)", "import numpy as n\nx = float(1)"),
    "a second name": (NP + "m = np\nm.Inf", NP + "m = np\nnp.inf"),
    "an import in a function": (
        "def f():\n    import numpy as np\n    return np.NaN",
        "def f():\n    import numpy as np\n    return np.nan",
    ),
    "a star import": (
        "from numpy import *\nx = Inf",
        "from numpy import *\nimport numpy\nx = numpy.inf",
    ),
    "a name from the user's star": (
        "from utils import *\nx = np.float",
        "from utils import *\nx = float",
    ),
    "an f-string": (
        TORCH + 'f"{torch.meshgrid(a)}"',
        TORCH + "f\"{torch.meshgrid(a, indexing='ij')}\"",
    ),
    "wide characters": (NP + "x = ('é€', np.int)  # ü", NP + "x = ('é€', int)  # ü"),
    "a shadowed built-in": (
        NP + "def f(float):\n    return np.float",
        NP + "import builtins\ndef f(float):\n    return builtins.float",
    ),
    "a shadowed module": (
        TORCH + "math = 1\ntorch._six.inf",
        TORCH + "import math as _math\nmath = 1\n_math.inf",
    ),
    "a class's scope": (
        NP + "class A:\n    np = 1\n    def f(self):\n        return np.float",
        NP + "class A:\n    np = 1\n    def f(self):\n        return float",
    ),
    "a default": (
        NP + "def f(np=np.int):\n    return np.int",
        NP + "def f(np=int):\n    return np.int",
    ),
    "one edit in another": (
        TORCH + NP + "torch.qr(torch.cholesky(np.Inf))",
        TORCH + NP + "torch.linalg.qr(torch.linalg.cholesky(np.inf))",
    ),
    "an argument on each line": (
        TORCH + "torch.meshgrid(\n    a,  # rows\n    b,  # columns\n)",
        TORCH + 'torch.meshgrid(\n    a,  # rows\n    b,  # columns\n    indexing="ij",\n)',
    ),
    "a comment before the bracket": (
        TORCH + "torch.meshgrid(a, (b)  # last, really\n)",
        TORCH + 'torch.meshgrid(a, (b), indexing="ij"  # last, really\n)',
    ),
    "a dropped line": (
        TORCH + "torch.optim.lr_scheduler.StepLR(\n    o,\n    verbose=True,\n    gamma=2,\n)",
        TORCH + "torch.optim.lr_scheduler.StepLR(\n    o,\n    gamma=2,\n)",
    ),
    "a dropped last argument": (
        TORCH + "torch.optim.lr_scheduler.StepLR(o,\n    verbose=(True))",
        TORCH + "torch.optim.lr_scheduler.StepLR(o)",
    ),
    "a comment between arguments that move": (
        "x.add_(a,  # the rate\n       b)",
        "(\n    # the rate\n    x.add_(b, alpha=a))",
    ),
    "brackets that a method needs": (NP + "np.asscalar(a + b) * 2", NP + "(a + b).item() * 2"),
    "one name of many lines": (
        "from collections import (\n    Iterable,\n    OrderedDict,  # ours\n    Mapping,\n)",
        "from collections import (\n    OrderedDict,  # ours\n)\n"
        "from collections.abc import Iterable, Mapping",
    ),
    "an import after a colon": (
        "if x: from torch._six import inf, int_classes",
        "if x: from math import inf; int_classes = int",
    ),
    "a module that is gone": (
        "import torch._six\ntorch.ones(torch._six.int_classes(1))",
        "import torch\ntorch.ones(int(1))",
    ),
    "the only statement of a block": (
        "def f():\n    from numpy import float",
        "def f():\n    pass",
    ),
    "a docstring and a future": (
        '"""Doc."""\nfrom __future__ import division\nimport torch._six as six\nsix.inf',
        '"""Doc."""\nfrom __future__ import division\nimport math\nmath.inf',
    ),
    "a path that is set before the imports": (
        "from lib import *\nsys.path.insert(0, 'lib')\ntorch.qr(a)",
        "from lib import *\nsys.path.insert(0, 'lib')\nimport torch\ntorch.linalg.qr(a)",
    ),
    "a bare except": (
        NP + "try:\n    f(np.str)\nexcept:\n    pass",
        NP + "try:\n    f(str)\nexcept:\n    pass",
    ),
    "async beside a coroutine": (
        "async def f(x):\n    return x.cuda(async = True), 'async=True'",
        "async def f(x):\n    return x.cuda(non_blocking = True), 'async=True'",
    ),
}
LEFT_ALONE = {
    "strings and comments": NP + "'np.float'  # np.float\n'''\nnp.Inf\n'''",
    "longer names": NP + "np.float32, np.int_, np.floating",
    "an attribute of the user's": NP + "self.np.float, layer.float, x.float()",
    "a parameter": NP + "def f(np):\n    return np.float",
    "a loop's variable": NP + "[np.float for np in things]",
    "another package": "import jax.numpy as np\nnp.float, np.bool",
    "a relative import": "from . import yaml\nyaml.load(f)",
    "either of two packages": "import numpy as np\nif gpu:\n    import cupy as np\nnp.float",
    "no import at all": "np.float, torch.qr(a)",
    "a shim": NP + "np.float = float",
    "a check of the version": TORCH + "if torch.__version__ < '1.8':\n    torch.rfft(x, 1)",
    "a check of the name": NP + "x = np.trapezoid if hasattr(np, 'trapezoid') else np.trapz",
    "a fallback": "try:\n    import x\nexcept ImportError:\n    from collections import Mapping",
    "a fallback for a keyword": TORCH + "try:\n    f()\nexcept TypeError:\n    torch.meshgrid(a)",
    "a loader that is given": "import yaml\nyaml.load(f, Loader=a), yaml.load(f, yaml.FullLoader)",
    "an argument that may be hidden": TORCH + "torch.meshgrid(a, **o), torch.linspace(0, 1, **o)",
    "a package's own function": NP + "np.linalg.qr(a), np.linalg.cholesky(a), np.linalg.eig(a)",
    "effects that would change their order": "x.add_(rate(), gradient())",
    "a method of the user's": "class A:\n    def sub_(self, a, b): ...\nA().sub_(a, b)",
    "a method that other libraries have": TORCH + "m.qr(), self.linalg.eig(a), m.cholesky()",
    "a version in a variable": TORCH + "OLD = torch.__version__ < '1.8'\nif OLD:\n    torch.qr(x)",
    "a scripted function that is saved": TORCH + "@torch.jit.script\ndef f(): ...\nf.save(path)",
}


def edited(text):
    return mended(f"{text}\n", own_functions={"sub_"}).text.removesuffix("\n")


@pytest.mark.parametrize(("before", "after"), EDITS.values(), ids=EDITS)
def test_an_edit(before, after):
    assert edited(before) == after
    assert edited(after) == after


@pytest.mark.parametrize("text", LEFT_ALONE.values(), ids=LEFT_ALONE)
def test_no_edit(text):
    assert edited(text) == text


def test_a_module_of_the_users_is_no_package():
    text = "import imp\nimp.reload(x)\n"
    assert mended(text, own_modules={"imp"}).text == text != mended(text).text


def test_a_helper_takes_the_name_that_an_import_gave_and_the_files_own_aliases():
    text = mended(NP + "from PIL import Image\nfrom scipy.misc import imread\n\nimread(x)\n").text
    assert text.startswith(NP + "from PIL import Image\n\n\ndef imread(")
    assert "Image.open(name)" in text and "PIL.Image" not in text and "np.array(image)" in text
    assert text.endswith("\n\n\nimread(x)\n")


@pytest.mark.parametrize("use", ["imread(x)\n", "def f():\n    imread(x)\nf()\n"])
def test_a_helper_does_not_count_on_an_import_below_its_use(use):
    text = mended(f"import scipy.misc\n{use}{NP}".replace("imread", "scipy.misc.imread")).text
    assert "numpy.array(image)" in text and "import numpy\n" in text


def test_a_helper_takes_no_name_of_the_users():
    text = mended(TORCH + "_rfft = 1\ntorch.rfft(x, _rfft)\n").text
    assert "def _rfft_(" in text and text.endswith("_rfft = 1\n_rfft_(x, _rfft)\n")


def test_what_an_assignment_needs_comes_before_it():
    text = mended("import os\nfrom torch.utils.data.dataset import T_co\nimport sys\n").text
    assert text.split("\n")[1:3] == [
        "import typing",
        'T_co = typing.TypeVar("T_co", covariant=True)',
    ]


def test_a_removed_name_with_no_edit_is_listed_and_keeps_its_import():
    done = mended("import imp\nimp.reload(a)\nimp.find_module(b)\n")
    assert done.text == "import imp\nimport importlib\nimportlib.reload(a)\nimp.find_module(b)\n"
    assert [match.line for match in done.left] == [1, 3]


def test_a_form_that_no_edit_covers_is_listed_and_left_as_it_is():
    text = TORCH + "torch.solve(b, a, out=(x, y))\n"
    done = mended(text)
    assert done.text == text and [match.change.id for match in done.left] == ["solve_removed"]


def test_probes_change_no_result_and_move_no_line():
    text = textwrap.dedent("""
        class Box:
            def view(self, *shape):
                return shape
        a, items = 12, [8, 6]
        a /= 2
        items[0] //= (3
            / 1)
        result = Box().view(*(each for each in items), a / 2 / 3), f"{a % 4}", items[1:], 1 - a
    """)
    matched = MatchedFile(text, RuleSet(rules_of(all_changes())))
    asking = [match for match in matched.matches if match.needs_a_run]
    probes, sites = probes_for(matched, {match: number for number, match in enumerate(asking)})
    probed = rewrite(matched, [], probes).text
    visits = []
    plain, watched = {}, {"_torchmatrix_probe": lambda *call: visits.append(call[0]) or call[2]}
    exec(text, plain)
    exec(probed, watched)
    assert watched["result"] == plain["result"] and set(visits) == set(sites)
    assert [node.lineno for node in ast.parse(probed).body] == [2, 5, 6, 7, 9]
