"""`bisect`: which release did that?"""
