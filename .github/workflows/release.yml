name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency:
  group: release

jobs:
  major-tag:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag matches package.json, and that dist/ is fresh
        run: |
          test "$TAG" = "v$(node -p 'require("./package.json").version')"
          npm ci --ignore-scripts
          node scripts/project/build.js --check
      - name: Move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          refs="repos/$GITHUB_REPOSITORY/git"
          major="${TAG%%.*}"
          commit="$(git rev-parse HEAD)"
          if gh api --silent "$refs/ref/tags/$major"; then
            gh api --silent --method PATCH "$refs/refs/tags/$major" -f sha="$commit" -F force=true
          else
            gh api --silent "$refs/refs" -f ref="refs/tags/$major" -f sha="$commit"
          fi
