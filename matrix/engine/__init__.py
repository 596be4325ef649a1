"""What the tools are built on: the investigation, endings, comparisons and known changes."""
