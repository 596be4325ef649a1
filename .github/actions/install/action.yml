name: Install torchmatrix
description: Puts this checkout's torchmatrix command on the PATH.
runs:
  using: composite
  steps:
    - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
      with:
        python-version: "3.12"
        activate-environment: true
        enable-cache: false
    - shell: bash
      run: uv pip install .
