"""The docker backend, on one real engine that these tests start and share."""
