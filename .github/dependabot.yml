version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    groups:
      minor-and-patch:
        update-types: [minor, patch]
    ignore:
      # ncc and typescript-eslint do not run on later versions.
      - dependency-name: typescript
        versions: ['>=6.1']
      # These follow the oldest supported Node.
      - dependency-name: '@types/node'
        update-types: [version-update:semver-major]
      - dependency-name: vitest
        update-types: [version-update:semver-major]

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
