"""Facts about releases, builds and GPUs: data files and look-ups."""
