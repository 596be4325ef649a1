"""Which edit each kind of fault gets."""

import pytest

from tests.harness import exhaustive
from tests.tools.fix.asking import added, of_code

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm_lab")]


@pytest.mark.exhaustive
def test_goes_on_through_each_kind_of_write_and_leaves_harmless_ones(torchmatrix, one_python):
    code = """
        w = torch.randn(4, 4, requires_grad=True)
        act = nn.LeakyReLU(0.1, True)
        harmless = w * 2
        harmless += 1
        a = w.exp()
        a *= w.sum() - 1  # with a comment
        b = w.sigmoid()
        b.mul_(2).add_(1)
        c = w.tanh()
        F.relu(c, inplace=True)
        d = act(w.exp())
        e = torch.rand(4, 4)
        product = e * w
        torch.add(e, 1, out=e)
        f = w.exp()
        for row in range(2):
            f[row] = 0
        (harmless + a + b + c + d + product + e * w + f).sum().backward()
    """
    answer = of_code(torchmatrix, code, *one_python)

    assert answer["verdict"] == "proved"
    assert added(answer) == [
        "act = nn.LeakyReLU(0.1, False)",
        "a = a * (w.sum() - 1)  # with a comment",
        "b = b.mul(2).add_(1)",
        "c = F.relu(c, inplace=False)",
        "e = torch.add(e, 1)",
        "f = f.clone()",
    ]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "use",
    ["(y * kept[0]).sum().backward()", "y.sum().backward(); print(kept[0].sum().item())"],
    ids=["in the loss", "only printed"],
)
def test_a_write_that_another_name_relies_on_stays(torchmatrix, one_python, use):
    code = f"""
        w = torch.randn(4, requires_grad=True)
        y = w.exp()
        kept = [y]
        y += 1
        {use}
    """
    answer = of_code(torchmatrix, code, *one_python)

    assert (answer["verdict"], added(answer)) == ("proved", ["y = w.exp().clone()"])


@pytest.mark.exhaustive
def test_a_buffer_that_is_never_read_again_keeps_its_update(torchmatrix, one_python):
    code = """
        class Scaled(nn.Linear):
            def forward(self, x):
                scale = self.scale
                out = super().forward(x) * scale
                scale *= 0.9
                return out
        net = Scaled(2, 2)
        net.register_buffer("scale", torch.ones(2))
        net(torch.ones(2)).sum().backward()
    """
    answer = of_code(torchmatrix, code, *one_python)

    assert (answer["verdict"], added(answer)) == (
        "proved",
        ["out = super().forward(x) * scale.clone()"],
    )


def test_two_losses_from_one_forward_are_kept_apart(torchmatrix, one_python):
    code = """
        maker, critic = nn.Linear(2, 3), nn.Linear(3, 1)
        maker_opt = torch.optim.Adam(maker.parameters())
        critic_opt = torch.optim.Adam(critic.parameters())
        for _ in range(2):
            score = critic(maker(torch.randn(4, 2)))
            critic_opt.zero_grad()
            score.pow(2).mean().backward(retain_graph=True)
            critic_opt.step()
            maker_opt.zero_grad()
            (1 - score).pow(2).mean().backward()
            maker_opt.step()
    """
    answer = of_code(torchmatrix, code, *one_python)

    assert answer["verdict"] == "proved"
    assert "(1 - score).pow(2).mean().backward(inputs=list(maker.parameters()))" in added(answer)


@pytest.mark.exhaustive
def test_cutting_a_history_is_offered_with_what_it_changes(torchmatrix, one_python):
    code = """
        net = nn.LSTM(2, 3)
        optimizer = torch.optim.SGD(net.parameters(), lr=0.1)
        state = None
        for window in torch.randn(3, 2, 1, 2):
            _, state = net(window, state)
            optimizer.zero_grad()
            state[0].sum().backward(retain_graph=True)
            optimizer.step()
    """
    answer = of_code(torchmatrix, code, *one_python)

    assert (answer["verdict"], added(answer)) == (
        "differs",
        ["state = tuple(part.detach() for part in state)"],
    )
    assert answer["patch"].index("backward") < answer["patch"].index("detach")
    assert "earlier iterations" in answer["differences"][0]
    assert "iteration 2: The gradient that net.weight" in answer["differences"][1]
    assert answer["gradient_error"] > 0.01


@pytest.mark.parametrize(
    ("code", "verdict", "lines"),
    [
        (
            "w.sum().backward(); \nw -= 0.1 * w.grad",
            "unknown",
            ["with torch.no_grad():", "w -= 0.1 * w.grad"],
        ),
        ("a, b = (w * 2).chunk(2)\na += 1\n(a * b).sum().backward()", "proved", ["a = a + 1"]),
        exhaustive(
            "y = w.exp()\ny.sum().backward()\ny.mean().backward()",
            "unknown",
            ["y.sum().backward(retain_graph=True)"],
        ),
    ],
    ids=["leaf", "chunk", "twice"],
)
def test_a_sibling_is_proved_only_against_a_release_that_runs_it(
    torchmatrix, one_python, code, verdict, lines
):
    answer = of_code(torchmatrix, f"w = torch.randn(4, requires_grad=True)\n{code}\n", *one_python)

    assert (answer["verdict"], added(answer)) == (verdict, lines)
    assert any("no release on which the original passes" in note for note in answer["notes"]) == (
        verdict == "unknown"
    )
