# Every shard goes on from last night's campaign. The last job unites them and keeps the result,
# as an artifact: a cache can be evicted at any time.
name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      seconds:
        description: Seconds for each shard
        default: "14400"

permissions:
  actions: read
  contents: read

concurrency:
  group: nightly-fuzzing

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run --all

  properties:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: scripts/test --seconds 1800
      - uses: actions/upload-artifact@v7
        if: ${{ failure() }}
        with:
          name: failing-cases
          path: crosscheck-failures
          overwrite: true

  other-libraries:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: scripts/check-libraries

  shard:
    runs-on: ubuntu-24.04
    timeout-minutes: 350
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - name: Download the last campaign, if there is one
        env:
          GH_TOKEN: ${{ github.token }}
          # Never one from a fork's pull request.
          LAST_RUN: >-
            .artifacts | map(select((.expired | not)
              and .workflow_run.head_repository_id == .workflow_run.repository_id))
            | max_by(.created_at) | .workflow_run.id // empty
        run: |
          run=$(gh api "repos/$GITHUB_REPOSITORY/actions/artifacts?name=nightly-campaign" --jq "$LAST_RUN")
          [[ -z $run ]] || gh run download "$run" --name nightly-campaign --dir build/campaign
      - run: scripts/fuzz --seconds "$FUZZ_SECONDS" --out build/campaign
        env:
          FUZZ_SECONDS: ${{ inputs.seconds || '14400' }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: build/campaign
          retention-days: 3
          overwrite: true

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: build/shards
      - name: Merge the shards
        run: |
          merges=()
          # A lone shard is unpacked with no folder of its own.
          shopt -s globstar
          for state in build/shards/**/campaign.json; do merges+=(--merge "${state%/*}"); done
          scripts/fuzz --seconds 0 --out build/campaign "${merges[@]}"
      - name: Show the summary
        if: ${{ !cancelled() }}
        run: cat build/campaign/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && hashFiles('build/campaign/campaign.json') != '' }}
        with:
          name: nightly-campaign
          path: build/campaign
          retention-days: 90
          overwrite: true
