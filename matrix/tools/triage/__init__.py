"""`torchmatrix triage`: all the other tools, in the order that people ask their questions."""
