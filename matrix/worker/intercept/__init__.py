"""The one place where torch is wrapped. Instruments and other features subscribe to it.

A subscriber is a function that takes an event, runs it, and returns its result:

    def count(event):
        result = event.run()
        steps.append(event.optimizer)
        return result

    on_step(count)

- `wrapping` has the event, the re-entrancy guard, and `wrap` for any one attribute.
- `calls` sends the calls of torch's functions and of Tensor's methods.
- `events` sends backward passes, optimizer steps, module calls, batches and the end of a process.
- `children` starts code in each Python that the target starts.

A later subscriber wraps an earlier one, so it sees an event first and its result last.
The exception is `calls.on_functions`, where a function goes only to its first subscriber.
Only `calls` and `events` import torch, so import those once the script has.
"""

from __future__ import annotations

from typing import Any


def replace(owner: Any, name: str, value: Any) -> None:
    """Change an attribute of torch for the rest of the process.

    This is for changing what torch does. No guard hides the new value, and the compiler sees it.
    To watch an attribute, use `wrapping.wrap`.
    """
    setattr(owner, name, value)
