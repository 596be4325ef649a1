"""The only code that runs inside an environment.

It is sent there as text, so it uses Python 3.7, the standard library and torch, and imports its own
modules relatively.
"""
