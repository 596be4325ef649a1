"""Compares two runs with two witnesses: a lock step of their calls, and two free runs."""
