# For a public repository: comments on pull requests from forks too. A fork's code is read, and never run.
name: tofu-converge

on:
  pull_request_target:
  merge_group:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  tofu-converge:
    runs-on: ubuntu-latest
    # This job has the repository's secrets. Add no step that runs anything from the checkout.
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          allow-unsafe-pr-checkout: true
      - uses: OWNER/tofu-converge@v1
        with:
          plan: 'off'
