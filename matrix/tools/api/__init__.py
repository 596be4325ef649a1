"""`api`: says from the survey's data which releases have a name, or all that some code uses."""
