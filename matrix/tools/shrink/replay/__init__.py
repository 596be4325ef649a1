"""Shrinks a recording of the calls into torch."""
