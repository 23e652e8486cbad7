name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run

  fuzz:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - run: scripts/fuzz --seconds 120 --out "$RUNNER_TEMP/campaign"
      - name: Show the summary
        if: ${{ !cancelled() }}
        run: cat "$RUNNER_TEMP/campaign/summary.md" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ failure() }}
        with:
          name: campaign
          path: ${{ runner.temp }}/campaign

  clusterfuzzlite:
    if: ${{ github.event_name == 'pull_request' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      actions: read
      contents: read
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined]
    steps:
      # It reads .clusterfuzzlite/project.yaml from the workspace.
      - uses: actions/checkout@v7
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          github-token: ${{ github.token }}
          sanitizer: ${{ matrix.sanitizer }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ github.token }}
          sanitizer: ${{ matrix.sanitizer }}
          mode: code-change
          fuzz-seconds: 300
