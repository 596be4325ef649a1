"""Observation -> verdict. Pure, and the only place that gives a status."""
