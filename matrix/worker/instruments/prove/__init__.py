"""Runs a patched program in lock step with its original, which `reference` has made compute what it means."""

from __future__ import annotations

from typing import Any

from .. import Outlet
from ..compare import clear_new_memory
from ..compare.training import watch_forward, watch_updates
from ..compare.wiring import watch_backward
from .proof import Proof
from .reference import copy_saved_tensors, draw_dropout_out_of_place, keep_graphs, watch_checkpoints


def start(options: dict[str, Any], outlet: Outlet) -> None:
    clear_new_memory()
    proof = Proof(options, outlet)
    if not options["is_compiled"]:  # the compiler knows torch's functions by identity
        draw_dropout_out_of_place()
        watch_forward(proof)
    watch_updates(proof)
    watch_backward(proof.backward)
    proof.watch_results()
    if options["copy_saved"]:
        copy_saved_tensors()
        watch_checkpoints(proof)
    if options["keep_graphs"]:
        keep_graphs()
