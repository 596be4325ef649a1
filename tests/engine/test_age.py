from datetime import date

import pytest

from matrix.engine.upgrading.age import guess_the_age

OLD, TODAY = date(2020, 8, 1), date.today()


@pytest.mark.parametrize(
    ("texts", "written", "release", "is_only_a_floor"),
    [
        ({"requirements.txt": "torch==1.8.1+cu111"}, OLD, "1.8.1", False),
        ({"requirements.txt": "torch==0.4.1"}, None, "1.4.0", False),
        ({"environment.yml": "- pytorch=1.7"}, None, "1.7.1", False),
        ({"setup.py": "['torch>=1.2']"}, OLD, "1.6.0", False),
        ({"setup.py": "['torch>=1.8']"}, OLD, "1.8.0", False),
        ({"setup.py": "['torch>=1.8']"}, None, "1.8.0", True),
        ({"setup.py": "['torch>=2,<2.9']"}, TODAY, "2.8.0", True),
        ({"README.md": "- [PyTorch](https://pytorch.org) 1.5"}, OLD, "1.5.1", False),
        ({"README.md": "Tested with PyTorch v1.0."}, OLD, "1.4.0", False),
        ({"README.md": "PyTorch 1.2+, torchvision 0.4"}, OLD, "1.6.0", False),
        ({"README.md": "PyTorch 1.4 or later"}, OLD, "1.6.0", False),
        ({"README.md": "PyTorch >= 1.4"}, OLD, "1.6.0", False),
        ({}, date(2018, 1, 1), "1.4.0", False),
    ],
)
def test_a_guess(texts, written, release, is_only_a_floor):
    age = guess_the_age(texts, written)
    assert (age.release, age.is_only_a_floor) == (release, is_only_a_floor)


@pytest.mark.parametrize(
    "texts", [{}, {"README.md": "PyTorch 1.0"}, {"setup.py": "['torch>=1.4']"}]
)
def test_code_that_is_kept_up_is_not_taken_for_old(texts):
    assert guess_the_age(texts, TODAY) is None
