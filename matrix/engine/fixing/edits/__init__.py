"""Turns a finding into the edits that may mend it. The proof decides whether one does."""
