- id: torchmatrix-upgrade
  name: torchmatrix upgrade --static
  description: Mends what later releases of PyTorch, NumPy and their kin have removed.
  entry: torchmatrix upgrade --static
  args: [--write]
  language: python
  types_or: [python, jupyter]
  # One file does not tell which release the project is for, nor which names are its own.
  pass_filenames: false
