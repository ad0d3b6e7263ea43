# The oldest supported OpenTofu, for `scripts/sweep-cases.ts --binary oldest`.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - opentofu=1.9.1
