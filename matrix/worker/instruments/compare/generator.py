"""Keeps torch's generator in the reference's state, so that one odd draw does not change all that follow."""

from __future__ import annotations

import torch

from .call import Call
from .contrast import Contrast
from .findings import Findings
from .randomness import as_bytes, torch_state
from .record import Blob, Reader


class GeneratorInStep:
    def __init__(self, record: Reader, findings: Findings) -> None:
        self._record = record
        self._findings = findings
        self._blob: Blob = {}
        self._state = torch_state()
        self._first_out_of_step: Call | None = None

    def align(self, blob: Blob, call: Call) -> None:
        if call.is_out_of_order:
            return
        if blob != self._blob:
            self._blob, self._state = blob, self._record.load(blob)
            self._note_a_draw()
        if as_bytes(torch_state()) != as_bytes(self._state):
            torch.default_generator.set_state(self._state)
            self._first_out_of_step = self._first_out_of_step or call

    def _note_a_draw(self) -> None:
        """Without us, it would have given other numbers."""
        call = self._first_out_of_step
        if call and not self._findings.has("random") and not self._findings.has("behaviour"):
            self._findings.note_difference("random", Contrast("generator"), call.describe())
