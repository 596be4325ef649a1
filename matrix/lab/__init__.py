"""Runs targets in environments: staging, warm workers, retries and scheduling."""
