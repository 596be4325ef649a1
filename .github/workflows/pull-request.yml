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
  check:
    runs-on: ubuntu-latest # hosted: a pull request can run any code
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        session: [lint, tests]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - env:
          SESSION: ${{ matrix.session }}
        run: ./nox -s "$SESSION"
