"""`explain`: which line is at fault?"""
