name: Exhaustive tests

on:
  schedule:
    - cron: "41 3 * * 0" # Sundays, off the hour, when GitHub drops fewer scheduled runs
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # As for a pull request, each part has a hosted runner of its own, and the cache has a budget.
  tests:
    name: exhaustive (${{ matrix.name }})
    runs-on: ubuntu-latest
    timeout-minutes: 350
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: mutants
            paths: tests/tools/mutants
          - name: tools
            paths: tests/tools --ignore=tests/tools/mutants
          - name: backends
            paths: tests/backends
          - name: the rest
            paths: tests --ignore=tests/tools --ignore=tests/backends
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: sudo .ci/install-services
      - env:
          PATHS: ${{ matrix.paths }}
          TORCHMATRIX_CACHE_BUDGET: 11.5GB
          TORCHMATRIX_TESTS_REQUIRE_ALL: "1"
          PIP_NO_CACHE_DIR: "1"
        # As root, since the tests start their own engines and Slurm.
        run: |
          read -ra paths <<<"$PATHS"
          sudo --preserve-env ./nox -s exhaustive -- --numprocesses=0 -o tmp_path_retention_policy=failed "${paths[@]}"
