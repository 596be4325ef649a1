"""`compare`: does it still compute the same, and where does it first differ?"""
