"""The steps of reading an environment out of a pasted text. `matrix.plan.reports` puts them together."""
