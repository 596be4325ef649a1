"""Reads a bug report as people paste it: its code, its error and its environment. It runs nothing."""
