"""Loads the things to run."""
