"""Keeps torch's generators in the reference's states, so that one odd draw does not change all that follow."""

from __future__ import annotations

import contextlib

from .call import Call
from .contrast import Contrast
from .findings import Findings
from .randomness import set_state, torch_states
from .record import Blob, Reader


class GeneratorsInStep:
    def __init__(self, record: Reader, findings: Findings) -> None:
        self._record = record
        self._findings = findings
        self._blobs: dict[str, Blob] = {}
        self._states: dict[str, bytes] = {}
        self._first_out_of_step: dict[str, Call] = {}

    def align(self, blobs: dict[str, Blob], call: Call) -> None:
        """A generator that only one side has is left alone."""
        if call.is_out_of_order:
            return
        for device, state in torch_states().items():
            if device in blobs:
                self._align_one(device, state, blobs[device], call)

    def _align_one(self, device: str, state: bytes, blob: Blob, call: Call) -> None:
        if blob != self._blobs.get(device):
            self._blobs[device] = blob
            self._states[device] = self._record.load_bytes(blob)
            self._note_a_draw(device)
        if state != self._states[device]:
            # Newer releases refuse some of an old one's CUDA offsets. The draws then show as random.
            with contextlib.suppress(RuntimeError):
                set_state(device, self._states[device])
            self._first_out_of_step.setdefault(device, call)

    def _note_a_draw(self, device: str) -> None:
        """Without us, it would have given other numbers."""
        call = self._first_out_of_step.get(device)
        if call and not self._findings.has("random") and not self._findings.has("behaviour"):
            self._findings.note_difference("random", Contrast("generator"), call.describe())
