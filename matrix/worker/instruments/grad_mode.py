"""Knows whether the user's code has switched gradients off with `set_grad_enabled`, which is easily left off."""

from __future__ import annotations

import sys
from typing import Any

import torch

from .interception import wrap_method
from .ownership import TORCH, WORKER

_was_set_by_the_script = False


def watch_grad_mode() -> None:
    wrap_method(_on_setting, torch.set_grad_enabled, "__init__")
    wrap_method(_on_leaving, torch.set_grad_enabled, "__exit__")


def spell_grad_mode() -> str:
    """As the context that has this effect. Empty while gradients are on."""
    if getattr(torch, "is_inference_mode_enabled", bool)():
        return "torch.inference_mode()"
    if torch.is_grad_enabled():
        return ""
    return "torch.set_grad_enabled(False)" if _was_set_by_the_script else "torch.no_grad()"


def _on_setting(_: str, function: Any, arguments: Any, options: Any) -> None:
    global _was_set_by_the_script
    function(*arguments, **options)
    if not sys._getframe(2).f_code.co_filename.startswith((TORCH, WORKER)):
        _was_set_by_the_script = not torch.is_grad_enabled()


def _on_leaving(_: str, function: Any, arguments: Any, options: Any) -> Any:
    global _was_set_by_the_script
    result = function(*arguments, **options)
    _was_set_by_the_script = _was_set_by_the_script and not torch.is_grad_enabled()
    return result
