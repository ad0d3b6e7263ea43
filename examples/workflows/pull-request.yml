# One job that checks every affected root. Make `tofu-converge` the required check.
name: tofu-converge

# No `paths` filter: a required check that is skipped stays pending for ever.
on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tofu-converge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: opentofu/setup-opentofu@v1
      # Sign in to your cloud here, with a role that can only read.
      - uses: OWNER/tofu-converge@v1
