"""Moves code to a later release with the catalogue's rules, and proves that it trains the same."""
