"""Reads the code, the error and the environment out of a pasted bug report. It runs nothing."""
