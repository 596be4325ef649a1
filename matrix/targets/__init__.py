"""What is run: case folders, scripts, notebooks and pytest files, each loaded into a Target."""
