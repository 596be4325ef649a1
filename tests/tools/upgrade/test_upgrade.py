"""`upgrade` on real releases: what it mends, and above all what it must not call proved."""

import signal
import subprocess
import textwrap

import pytest

from tests.harness import AFTER_RELU, NEWEST, OLDEST, exhaustive

pytestmark = pytest.mark.slow
BETWEEN = ("--from", OLDEST, "--to", AFTER_RELU)


def training(before="", loss="model(x).pow(2).mean()", after=""):
    loop = f"""
        model = nn.Sequential(nn.Linear(4, 8), nn.Dropout(0.3), nn.Linear(8, 2))
        optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
        for x in torch.utils.data.DataLoader(torch.randn(12, 4), batch_size=4, shuffle=True):
            optimizer.zero_grad()
            loss = {loss}
            loss.backward()
            optimizer.step()
    """
    parts = ["import torch\nfrom torch import nn\ntorch.manual_seed(0)", before, loop, after]
    return "".join(textwrap.dedent(part).strip("\n") + "\n" for part in parts if part)


def upgrade(torchmatrix, code, *options, between=BETWEEN):
    torchmatrix.write("train.py", code)
    return torchmatrix.ask("upgrade", "train.py", *between, "--json", *options)


def edits(ran):
    return [(each["line"], each["change"], each["ran"]) for each in ran.json["edits"]]


def test_it_mends_proves_writes_and_shows_both_losses(torchmatrix, warm_lab, browser, axe):
    code = training(
        before="""
            half = (torch.tensor([7]) / 2).float()
            ratio = torch.tensor([7.0]) / 2
            def never(x):
                return torch.rfft(x, 1)
        """,
        loss="torch.rfft(model(x), 1).pow(2).mean() * half * ratio / 50",
    )
    ran = upgrade(torchmatrix, code, "--write", "--out", "page")
    answer = ran.json
    assert (ran.code, answer["verdict"], answer["steps"]) == (0, "proved", 3), answer
    assert (answer["from"], answer["to"], answer["written"]) == (OLDEST, AFTER_RELU, ["train.py"])
    assert [(line, ran) for line, _, ran in edits(ran)] == [(4, True), (7, False), (12, True)]
    written = (torchmatrix.folder / "train.py").read_text()
    assert "ratio = torch.tensor([7.0]) / 2\n" in written

    torchmatrix.write("train.py", code)
    subprocess.run(["patch", "-p1", "-i", "page/upgrade.patch"], cwd=torchmatrix.folder, check=True)
    assert (torchmatrix.folder / "train.py").read_text() == written

    page = browser.new_page()
    page.goto((torchmatrix.folder / "page" / "index.html").as_uri())
    assert page.locator("svg polyline").count() == 2
    page.evaluate(axe)
    assert page.evaluate("async () => (await axe.run()).violations.map((each) => each.id)") == []


def test_a_difference_that_no_rule_mends_is_not_written(torchmatrix, warm_lab):
    code = training(
        before="weight = 2 if hasattr(torch, 'linalg') else 1",
        loss="torch.rfft(model(x), 1).pow(2).mean() * weight",
    )
    ran = upgrade(torchmatrix, code, "--write")
    assert (ran.code, ran.json["verdict"], ran.json["written"]) == (1, "differs", [])
    assert ran.json["patch"]
    assert (torchmatrix.folder / "train.py").read_text() == code


def test_an_error_that_no_rule_knows_is_left_at_its_line(torchmatrix, warm_lab):
    ran = upgrade(torchmatrix, training(after="assert not hasattr(torch, 'linalg')"))
    assert (ran.code, ran.json["verdict"]) == (1, "fails")
    assert [(each["line"], each["change"]) for each in ran.json["left"]] == [(11, None)]


def test_code_that_runs_on_no_release_gets_its_patch_as_unknown(torchmatrix, warm_lab):
    code = training(after="print(loss.data[0])")
    ran = upgrade(torchmatrix, code, "--write")
    assert (ran.code, ran.json["verdict"], ran.json["written"]) == (3, "unknown", [])
    assert edits(ran) == [(11, "scalar_indexing", True)]


def test_code_that_needs_nothing(torchmatrix, warm_lab):
    ran = upgrade(torchmatrix, training())
    assert (ran.code, ran.json["verdict"], ran.json["patch"]) == (0, "nothing", None)
    assert ran.json["steps"] == 3


def test_wrong_gradients_of_the_old_release_are_told_and_the_twin_is_listed(torchmatrix, warm_lab):
    step = """
        def {name}():
            fake = generator(torch.randn(4, 3))
            critic_loss = critic(fake.detach()).mean()
            generator_loss = -critic(fake).mean()
            critic_optimizer.zero_grad()
            critic_loss.backward()
            critic_optimizer.step()
            generator_optimizer.zero_grad()
            generator_loss.backward()
            generator_optimizer.step()
    """
    start = """
        import torch
        from torch import nn
        torch.manual_seed(0)
        generator = nn.Linear(3, 3)
        critic = nn.Sequential(nn.Linear(3, 5), nn.Tanh(), nn.Linear(5, 1))
        generator_optimizer = torch.optim.SGD(generator.parameters(), lr=0.1)
        critic_optimizer = torch.optim.SGD(critic.parameters(), lr=0.1)
    """
    parts = [start, step.format(name="step"), step.format(name="twin"), "step()\nstep()"]
    code = "".join(textwrap.dedent(part).strip("\n") + "\n" for part in parts)
    answer = upgrade(torchmatrix, code).json
    assert answer["verdict"] == "proved", answer
    assert "the original itself trained on wrong gradients" in " ".join(answer["checks"])
    assert [each["line"] for each in answer["edits"]] == [14]
    assert [each["line"] for each in answer["left"]] == [24]


@pytest.mark.exhaustive
def test_an_in_place_edit_that_the_old_release_lacks_is_still_proved(torchmatrix, warm_lab):
    code = """
        import torch
        from torch import nn
        torch.manual_seed(0)
        generator = nn.Sequential(nn.Linear(3, 3), nn.Tanh(), nn.Linear(3, 3))
        critic = nn.Sequential(nn.Linear(3, 5), nn.Tanh(), nn.Linear(5, 1))
        first = torch.optim.SGD(critic.parameters(), lr=0.1)
        second = torch.optim.SGD(generator.parameters(), lr=0.1)
        for _ in range(3):
            score = critic(generator(torch.randn(4, 3)))
            first.zero_grad()
            score.mean().backward(retain_graph=True)
            first.step()
            second.zero_grad()
            (1 - score).pow(2).mean().backward()
            second.step()
    """
    answer = upgrade(torchmatrix, textwrap.dedent(code)).json
    assert answer["verdict"] == "proved", answer
    assert "inputs=" in answer["patch"]


@pytest.mark.exhaustive
def test_numpys_seed_in_a_loaders_workers_is_named(torchmatrix, warm_lab):
    code = """
        import numpy as np
        import torch
        np.random.seed(0)
        draw = lambda batch: np.random.rand()
        print(list(torch.utils.data.DataLoader(range(4), num_workers=2, collate_fn=draw)))
    """
    answer = upgrade(torchmatrix, textwrap.dedent(code)).json
    assert "worker_numpy_seed" in " ".join(answer["notes"]), answer


def test_ctrl_c_keeps_the_patch_so_far(torchmatrix):
    code = training(before="import time\ntime.sleep(600)", loss="torch.rfft(model(x), 1).sum()")
    torchmatrix.write("train.py", code)
    process = torchmatrix.start("upgrade", "train.py", *BETWEEN, "--write")
    assert any("running the original" in line for line in process.stderr)
    process.send_signal(signal.SIGINT)
    ran = torchmatrix.finish(process)
    assert ran.code == 130
    assert "+++ b/train.py" in ran.stdout
    assert (torchmatrix.folder / "train.py").read_text() == code


@pytest.mark.parametrize(("scale", "code"), [("", 0), exhaustive(" * 1.02", 1)])
def test_compare_against_on_two_releases(torchmatrix, warm_lab, scale, code):
    torchmatrix.write("old.py", training(loss="torch.rfft(model(x), 1).pow(2).mean()"))
    port = f"torch.view_as_real(torch.fft.rfft(model(x))).pow(2).mean(){scale}"
    torchmatrix.write("new.py", training(loss=port))
    releases = f"{OLDEST},{AFTER_RELU}"
    ran = torchmatrix.ask("compare", "new.py", "--against", "old.py", "--torch", releases)
    assert ran.code == code, ran.text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("torch.randn_like(x)", "torch.rand_like(x)"),
        exhaustive("torch.randn(4, 4)", "torch.rand(4, 4)"),
        exhaustive("x.clone().normal_(0, 1)", "x.clone().uniform_(0, 1)"),
    ],
)
def test_shared_draws_do_not_hide_another_distribution(torchmatrix, warm_lab, old, new):
    torchmatrix.write("old.py", training(loss=f"model(x + {old}).pow(2).mean()"))
    torchmatrix.write("new.py", training(loss=f"model(x + {new}).pow(2).mean()"))
    releases = f"{OLDEST},{AFTER_RELU}"
    ran = torchmatrix.ask("compare", "new.py", "--against", "old.py", "--torch", releases)
    assert ran.code == 1, ran.text


@pytest.mark.exhaustive
def test_fix_mends_a_silent_difference_behind_the_error(torchmatrix, warm_lab):
    loss = "torch.rfft(model(x), 1).pow(2).mean() * (torch.tensor(7) / 2) / 9"
    torchmatrix.write("train.py", training(loss=loss))
    ran = torchmatrix.ask("fix", "train.py", "--torch", f"{OLDEST},{AFTER_RELU}", "--json")
    assert "divide_integers" in ran.json["patch"], ran.json
    assert ran.json["verdict"] != "differs"


def test_fix_mends_just_the_error_with_the_same_rules(torchmatrix, warm_lab):
    code = training(
        before="def never(x):\n    return torch.qr(x)", loss="torch.rfft(model(x), 1).pow(2).mean()"
    )
    torchmatrix.write("train.py", code)
    ran = torchmatrix.ask("fix", "train.py", "--torch", AFTER_RELU, "--json")
    assert (ran.code, ran.json["verdict"]) == (0, "proved"), ran.json
    assert "torch.fft" in ran.json["patch"]
    assert "linalg.qr" not in ran.json["patch"]


@pytest.mark.exhaustive
def test_triage_has_a_fix_for_a_known_change(torchmatrix, warm_lab):
    torchmatrix.write("train.py", training(loss="torch.rfft(model(x), 1).pow(2).mean()"))
    ran = torchmatrix.ask("triage", "train.py", "--torch", f"{OLDEST},{AFTER_RELU}")
    assert "torch.fft" in ran.stdout
    assert "cannot write one" not in ran.stdout


@pytest.mark.exhaustive
def test_a_project_moves_to_the_newest_release_and_todays_packages(torchmatrix):
    """Newer optimizers call `torch.ops`, which once took the dropout's random numbers."""
    code = training(
        before="""
            import numpy as np
            labels = list(set(["cat", "dog", "bird", "fish"]))
            crop = np.random.RandomState(0).rand() + np.float(labels.index("dog"))
            np.random.seed(0)
            np.random.choice((None, (0.1, None)))
        """,
        loss="model(x).pow(2).mean() * crop",
        after="torch.save(model, 'model.pt')\nprint(len(torch.load('model.pt')))",
    )
    torchmatrix.write_all({"train.py": code, "requirements.txt": "torch==1.4.0\nnumpy==1.18.1\n"})
    answer = torchmatrix("upgrade", "--project", ".", "train.py", "--json").json
    assert (answer["verdict"], answer["from"], answer["to"]) == ("proved", OLDEST, NEWEST), answer
    changes = [each["change"] for each in answer["edits"]]
    assert changes == ["numpy_aliases_removed", "numpy_ragged_arrays", "load_weights_only"]
    assert f"+torch=={NEWEST}\n+numpy==2." in answer["patch"]
    assert "weights_only" not in answer["patch"]
