name: Lint and tests

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  lint:
    runs-on: ubuntu-latest # hosted: a pull request can run any code
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: ./nox -s lint

  # The tests' releases take about 20 GB, and a hosted runner is promised 14. So the cache has a
  # budget, each part has a runner of its own, and one test runs at a time: what is in use cannot
  # be evicted. The tests of containers and Slurm need root, and skip here.
  tests:
    name: tests (${{ matrix.name }})
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: tools that edit and compare
            paths: tests/tools/compare tests/tools/fix tests/tools/shrink
          - name: other tools
            paths: tests/tools --ignore=tests/tools/compare --ignore=tests/tools/fix --ignore=tests/tools/shrink
          - name: projects
            paths: tests/projects tests/backends/test_dependencies.py
          - name: backends
            paths: tests/backends --ignore=tests/backends/test_dependencies.py
          - name: bundled cases
            paths: tests/test_bundled_cases.py
          - name: the rest
            paths: tests --ignore=tests/tools --ignore=tests/projects --ignore=tests/backends --ignore=tests/test_bundled_cases.py
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - env:
          PATHS: ${{ matrix.paths }}
          TORCHMATRIX_CACHE_BUDGET: 11.5GB # the four releases that most tests use
          PIP_NO_CACHE_DIR: "1"
        run: |
          read -ra paths <<<"$PATHS"
          ./nox -s tests -- --numprocesses=0 -o tmp_path_retention_policy=failed "${paths[@]}"
