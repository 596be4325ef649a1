"""Mends in-place faults, and proves that the patched code trains on the gradients that it means."""
