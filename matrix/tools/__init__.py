"""One module or package for each command: what it does, its result, and its text."""
