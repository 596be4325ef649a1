"""Keeps a script from changing the user's files, and measures which of them it reads.

The kernel holds each system call on a path until the worker has answered it (`file_calls`). The
`guard` sets that up, with Landlock as a second barrier, and the `referee` answers by the `rules`.
Where a script may not write, it gets a private overlay if the machine allows mounts, and is
refused if not.
"""
