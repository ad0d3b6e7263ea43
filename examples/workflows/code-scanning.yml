# Checks every root once a day, and sends the findings to code scanning.
name: tofu-converge alerts

on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:

permissions:
  contents: read
  security-events: write

jobs:
  alerts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: opentofu/setup-opentofu@v2
      - id: converge
        uses: OWNER/tofu-converge@v1
        with:
          plan: init
          fail-on: never
      # This step is skipped after an incomplete check, whose file would close alerts that are not fixed.
      - uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ steps.converge.outputs.sarif }}
