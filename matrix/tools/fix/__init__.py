"""`fix`: what do I change, and is that right?"""
