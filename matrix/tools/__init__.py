"""One module or folder for each command. Only `triage` imports other tools."""
