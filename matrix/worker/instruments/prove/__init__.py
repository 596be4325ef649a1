"""Runs a patched program in lock step with its original, which `reference` has made compute what it means.

For a free run, it does only the second part.
"""

from __future__ import annotations

from typing import Any

from .. import InstrumentOutput
from ..compare.training import watch_forward, watch_updates
from ..compare.wiring import watch_backward
from .proof import Proof
from .reference import copy_saved_tensors, draw_dropout_out_of_place, keep_graphs, watch_checkpoints


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    if not options["is_compiled"]:  # the compiler knows torch's functions by identity
        draw_dropout_out_of_place()
    if options["in_lock_step"]:
        _watch(options, output)
    if options["copy_saved"]:
        copy_saved_tensors()
    if options["keep_graphs"]:
        keep_graphs()


def _watch(options: dict[str, Any], output: InstrumentOutput) -> None:
    proof = Proof(options, output)
    if not options["is_compiled"]:
        watch_forward(proof)
    watch_updates(proof)
    watch_backward(proof.backward)
    proof.watch_results()
    if options["copy_saved"]:
        watch_checkpoints(proof)
