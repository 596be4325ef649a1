"""Finds where the catalogue's rules match in a file, and makes their edits.

Read `syntax`, `names`, `matching` and `rewriting` in that order. It all rests on `ast` and on
positions in the text, since libcst takes many times as long over a large tree.
"""
