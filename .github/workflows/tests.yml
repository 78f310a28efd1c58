# NEVER RUN: this has only been checked with actionlint. Expect to mend it at its first run, and
# then update the table in docs/measurements.md.
name: Tests (never run)

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Make set-up use that Python
        run: python -m venv .venv
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os == 'macOS'
        run: |
          brew install espeak-ng flite
          scripts/test
      - if: runner.os == 'Windows'
        run: scripts\test.cmd
        shell: cmd
