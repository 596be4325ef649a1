"""Shrinks the source itself, for a failure that is not in the tensor calls."""
