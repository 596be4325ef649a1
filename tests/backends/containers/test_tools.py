"""The tools whose records must get out of one container and into the next."""

import pytest

from tests.backends.containers.common import IN_DOCKER

pytestmark = [pytest.mark.slow, pytest.mark.docker]

TRAINING = """
    import torch
    weight = torch.randn(4, requires_grad=True)
    optimizer = torch.optim.SGD([weight], lr=0.1)
    hidden = weight.exp()
    hidden += 1
    hidden.sum().backward()
    optimizer.step()
"""


def test_compare_hands_its_record_on(docked):
    sound = TRAINING.replace("hidden += 1", "hidden = hidden + 1")
    docked.write_all({"old.py": sound, "new.py": sound.replace("hidden + 1", "hidden * 2")})

    found = docked("compare", "new.py", "--against", "old.py", *IN_DOCKER, "--json").json

    assert (found["verdict"], [each["line"] for each in found["differences"]]) == ("differs", [7])


@pytest.mark.exhaustive
def test_fix_proves_its_patch(docked):
    script = docked.write("bug.py", TRAINING)

    answer = docked("fix", "bug.py", *IN_DOCKER, "--write", "--json").json

    assert (answer["verdict"], answer["gradient_error"]) == ("proved", 0)
    assert "hidden = hidden + 1" in script.read_text()
