"""`run`: every cell of a plan, here or on a cluster."""
