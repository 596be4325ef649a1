"""The ways to start a target: as a script, as a notebook, under pytest, or as a command line."""
