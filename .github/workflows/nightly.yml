# Every shard goes on from last night's campaign. The last job unites them and keeps the result.
name: Nightly fuzzing

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      seconds:
        description: Seconds for each shard
        default: "14400"

permissions:
  contents: read

concurrency:
  group: nightly-fuzzing

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run --all

  shard:
    runs-on: ubuntu-24.04
    timeout-minutes: 350
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: build/campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: campaign-
      - run: scripts/fuzz --seconds "$FUZZ_SECONDS" --out build/campaign
        env:
          FUZZ_SECONDS: ${{ inputs.seconds || '14400' }}
      - uses: actions/upload-artifact@v4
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
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: build/shards
      - name: Merge the shards
        run: |
          merges=()
          for shard in build/shards/*; do merges+=(--merge "$shard"); done
          scripts/fuzz --seconds 0 --out build/campaign "${merges[@]}"
      - name: Show the summary
        if: ${{ !cancelled() }}
        run: cat build/campaign/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && hashFiles('build/campaign/campaign.json') != '' }}
        with:
          path: build/campaign
          key: campaign-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: campaign
          path: build/campaign
          overwrite: true
