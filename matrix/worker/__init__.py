"""The only code that runs inside an environment.

It is sent there as text, so it uses Python 3.7, the standard library and torch, and imports its own
modules relatively.
"""

WORKER = __file__.rpartition("/")[0] + "/"
"""The start of the path of each of the worker's own files."""
