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
      - uses: actions/checkout@v7
      - uses: opentofu/setup-opentofu@v2
      - uses: OWNER/tofu-converge@v1
        with:
          # This needs no credentials. To have real plans confirm the fixes, sign in to your cloud
          # before this step, with a role that can only read, and change it to `auto`.
          plan: init
