import pytest
import torch


def test_passes():
    assert torch.ones(2).sum() == 2


def test_new():
    assert hasattr(torch, "special")


@pytest.mark.skip(reason="not today")
def test_skips():
    pass
