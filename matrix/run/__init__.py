"""Takes a plan to its results: scheduling, talking to workers, progress events."""
