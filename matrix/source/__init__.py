"""Python source as text: reading, patching and saving a script or notebook. It runs nothing."""
