# One job for each affected root, then one review and one verdict. Make `tofu-converge` the required check.
name: tofu-converge

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  roots:
    runs-on: ubuntu-latest
    outputs:
      roots: ${{ steps.list.outputs.roots }}
    steps:
      - uses: actions/checkout@v7
      - id: list
        uses: OWNER/tofu-converge@v1
        with:
          command: roots

  check:
    needs: roots
    if: needs.roots.outputs.roots != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        root: ${{ fromJSON(needs.roots.outputs.roots) }}
    steps:
      - uses: actions/checkout@v7
      - uses: opentofu/setup-opentofu@v2
      # Sign in to your cloud here, with a role that can only read.
      - id: check
        uses: OWNER/tofu-converge@v1
        with:
          root: ${{ matrix.root }}
          comment: false
      - if: ${{ !cancelled() && steps.check.outputs.key }}
        uses: actions/upload-artifact@v7
        with:
          name: tofu-converge-${{ steps.check.outputs.key }}
          path: ${{ steps.check.outputs.report }}
          overwrite: true
          retention-days: 7

  tofu-converge:
    needs: [roots, check]
    # A skipped job would count as passed.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          pattern: tofu-converge-*
          path: ${{ runner.temp }}/reports
      - uses: OWNER/tofu-converge@v1
        with:
          command: merge
          reports: ${{ runner.temp }}/reports
          roots: ${{ needs.roots.outputs.roots }}
