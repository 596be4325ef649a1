"""What the results of a run say about releases, causes and remedies. Pure."""
