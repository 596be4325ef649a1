"""The name under which `entries/command.py` imports `intercept/children.py`."""

from .intercept.children import call_in_every_python

__all__ = ["call_in_every_python"]
