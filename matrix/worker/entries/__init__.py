"""The ways to start a target: as a script, as a notebook, or under pytest."""
