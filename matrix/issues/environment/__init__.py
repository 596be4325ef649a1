"""Reads the environment out of a pasted text.

`reading` puts the steps together. `tidying` makes plain lines of the text, and `passages` cuts
those up, with `clauses` for prose. `mentions` finds the versions of torch in a passage, and
`fields` all else. `machines` picks the machine that the report is about.
"""
