"""torchmatrix: run a script on real PyTorch builds.

The command is the public interface, not this package.
"""
