"""Python source as text: how a script or notebook is read, patched and saved again. It runs nothing."""
