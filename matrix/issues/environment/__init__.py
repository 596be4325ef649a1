"""Reads the environment out of a pasted text. `reading` puts the steps together."""
