"""Reads the text of an issue as people paste it: its opening post, its code and its error."""
