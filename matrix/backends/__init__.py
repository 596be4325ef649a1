"""Each backend turns an environment into a running worker."""
