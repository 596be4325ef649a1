"""Benchmarks. Each part has a measure() that gives the lines of a Markdown table."""
