"""`api`, and the other tools' use of its data. Nothing here installs or runs torch."""

import pytest

from matrix.catalog.api import shipped_api
from matrix.catalog.missing import lacks_behind
from matrix.engine.known_changes import seen_by_the_survey
from matrix.engine.symptoms import Sign
from matrix.source.api_uses import uses_in
from matrix.source.rules.matching import MatchedFile, RuleSet


@pytest.mark.parametrize(
    ("typed", "name", "first", "last"),
    [
        (
            "F.scaled_dot_product_attention",
            "torch.nn.functional.scaled_dot_product_attention",
            "2.0",
            None,
        ),
        ("Tensor.mT", "torch.Tensor.mT", "1.11", None),
        ("torch.rfft()", "torch.rfft", "1.4", "1.7"),
        ("torch.eig", "torch.eig", "1.4", "1.12"),  # later releases keep it only to raise
        ("torch.Tensor.qr", "torch.Tensor.qr", "1.4", "2.13"),
        ("nn.Linear.get_submodule", "torch.nn.Module.get_submodule", "1.9", None),
    ],
)
def test_a_name_as_people_type_it(torchmatrix, typed, name, first, last):
    ran = torchmatrix("api", typed, "--json")
    assert (ran.code, ran.json["name"], ran.json["first"], ran.json["last"]) == (
        0,
        name,
        first,
        last,
    )


def test_parameters_defaults_and_behaviour(torchmatrix):
    parameters = torchmatrix("api", "torch.div", "--json").json["parameters"]
    assert {each["name"]: each["first"] for each in parameters}["rounding_mode"] == "1.8"
    assert "True by default from 2.0 on" in torchmatrix("api", "optim.Adam.zero_grad").stdout
    trace = torchmatrix("api", "trace").stdout
    assert "2.12: it gives another gradient" in trace and "torch.trace(x)" in trace


def test_an_unknown_name_gets_near_ones(torchmatrix):
    ran = torchmatrix("api", "torch.softpluss")
    assert ran.code == 1 and "torch.nn.functional.softplus" in ran.stdout
    torchmatrix("api", "gone.py").assert_refused("gone.py")


def test_a_projects_range_and_the_lines_that_set_its_ends(torchmatrix):
    files = {"p/a.py": "import torch\n\ntorch.div(1, 2, rounding_mode='floor')\n"}
    torchmatrix.write_all(files | {"p/lib/b.py": "from torch import eig\n", "p/c.py": "print 1\n"})
    ran = torchmatrix("api", "p", "--json")
    assert (ran.code, ran.json["first"], ran.json["last"]) == (0, "1.8", "1.12")
    text = torchmatrix("api", "p").stdout
    assert "a.py:3" in text and "lib/b.py:1" in text and "c.py is not counted" in text

    torchmatrix.write("p/d.py", "import torch\ntorch.compile(print)\n")
    ran = torchmatrix("api", "p", "--json")
    assert (ran.code, ran.json["first"]) == (1, None)


@pytest.mark.parametrize(
    ("code", "counts"),
    [
        ("torch.ones(1).ravel()", True),
        ("def f(x: torch.Tensor):\n y = x * 2\n return y.ravel()", True),
        ("try:\n torch.ravel(x)\nexcept KeyboardInterrupt:\n pass", True),
        ("if fast:\n torch.ravel(x)", True),
        ("if args.model_version == 2:\n torch.ravel(x)", True),
        ("def f(m):\n if hasattr(m, 'module'):\n  return m\n return torch.ravel(m)", True),
        ("try:\n torch.ravel(x)\nexcept Exception:\n log()\n raise", True),
        ("self.ok = hasattr(torch, 'ravel')\nif self.ok:\n torch.ravel(x)", False),
        ("if not TORCH_1_7:\n torch.ravel(x)", False),
        ("torch.ravel = flatten\ntorch.ravel(x)", False),
        ("def f(x):\n return x.ravel()", False),
        ("torch.ones(1).numpy().ravel()", False),
        ("try:\n torch.ravel(x)\nexcept Exception:\n pass", False),
        ("try:\n from torch import ravel\nexcept ImportError:\n pass\nravel(x)", False),
        ("if torch.__version__ >= '1.8':\n def f(x):\n  return torch.ravel(x)", False),
        ("hasattr(torch, 'ravel') and torch.ravel(x)", False),
        ("def f(x):\n if torch.__version__ < '1.8':\n  return x\n return torch.ravel(x)", False),
    ],
)
def test_which_uses_count(code, counts):
    uses = uses_in(MatchedFile(f"import torch\n{code}\n", RuleSet([])), shipped_api())
    assert any(use.name.endswith(".ravel") for use in uses) == counts


@pytest.mark.parametrize(
    ("message", "frames", "labels"),
    [
        ("module 'torch' has no attribute 'compile'", "", ["torch.compile"]),
        ("'Parameter' object has no attribute 'mT'", "", ["torch.Tensor.mT"]),
        (
            "'Net' object has no attribute 'get_submodule'",
            "torch/nn/modules/module.py",
            ["torch.nn.Module.get_submodule"],
        ),
        (
            "__init__() got an unexpected keyword argument 'label_smoothing'",
            "nn.CrossEntropyLoss(",
            ["torch.nn.CrossEntropyLoss(label_smoothing=...)"],
        ),
        (
            "meshgrid() got an unexpected keyword argument 'indexing'",
            "",
            ["torch.meshgrid(indexing=...)"],
        ),
        ("Net.__init__() got an unexpected keyword argument 'device'", "nn.Linear", []),
        ("'Net' object has no attribute 'compile'", "", []),
        (
            "'StepLR' object has no attribute 'print_lr'",
            "",
            ["torch.optim.lr_scheduler.StepLR.print_lr"],
        ),
        ("argsort() got an unexpected keyword argument 'stable'", "np.argsort(a, stable=True)", []),
        ("sum() got an unexpected keyword argument 'keepdim'", "", []),
        (
            "__init__() got an unexpected keyword argument 'verbose'",
            "Trainer(StepLR(o), verbose=1)",
            [],
        ),
        ("'Tensor' object has no attribute 'solve'", "tf.constant(1).solve(b)", []),
        ("module 'torch' has no attribute 'ones'", "", []),
        ("module 'numpy' has no attribute 'int'", "", []),
    ],
)
def test_what_an_error_lacks(message, frames, labels):
    assert [each.label for each in lacks_behind(message, frames)] == labels


@pytest.mark.parametrize(
    ("log", "answer"),
    [
        (
            "AttributeError: module 'torch' has no attribute 'inference_mode'",
            "in PyTorch 1.9 and later",
        ),
        (
            "TypeError: DataLoader.__init__() got an unexpected keyword argument 'in_order'",
            "2.6 and later",
        ),
        ("torch 2.1.0\n\nAttributeError: module 'torch' has no attribute 'compile'", "has it too"),
    ],
)
def test_triage_dates_what_is_missing(torchmatrix, log, answer):
    torchmatrix.write("error.log", log)
    ran = torchmatrix("triage", "error.log")
    assert ran.code == 0 and answer in " ".join(ran.stdout.split()), ran.text


def test_upgrade_lists_what_has_no_rule(torchmatrix):
    lines = [
        "import torch",
        "torch.distributed.all_gather_multigpu([], [])",
        "torch.export.export(model, ())",
        "torch.export.export(model, (), strict=True)",
        "torch.utils.data.DataLoader([])",
    ]
    torchmatrix.write("a.py", "\n".join(lines))
    left = torchmatrix("upgrade", "--static", "--from", "2.2", "--json").json["left"]
    assert [each["line"] for each in left] == [2, 3]
    assert "was `True`, and is now `False`" in left[1]["why"]


def test_compare_hints_only_at_what_lies_between_its_releases_and_has_no_entry():
    def hints(operation, *releases):
        return seen_by_the_survey([Sign(operation, "backward", "values", "", "")], releases)

    (hint,) = hints("xlogy", "1.12.1", "2.0.1")[:1]
    assert "from PyTorch 1.13 on" in hint
    assert hints("xlogy", "1.13.1", "2.0.1") == hints("trace", "2.0.1", "2.16.0") == []


def test_an_error_that_does_not_show_whose_it_is_gets_a_doubt_and_no_cause(torchmatrix):
    torchmatrix.write("error.log", "AttributeError: 'Tensor' object has no attribute 'is_mlc'")
    assert torchmatrix("triage", "error.log", "--json").json["cause"] is None
    assert "may be about another library" in torchmatrix("triage", "error.log").stdout


def test_what_was_not_measured_is_said(torchmatrix):
    assert "not surveyed" in torchmatrix("api", "manual_seed").stdout
    torchmatrix.write("a.py", "import torch\ntorch.nn.LSTM(1, 1, proj_size=1)\n")
    assert torchmatrix("api", "a.py", "--json").json["unknown"] == ["torch.nn.LSTM(proj_size=...)"]
    torchmatrix.write("a.py", "import torch\ntorch.load(torch.solve(), weights_only=True)\n")
    assert "No release is known to" in torchmatrix("api", "a.py").stdout
    torchmatrix.write("a.py", "def (")
    torchmatrix("api", "a.py").assert_refused("could not be read")
