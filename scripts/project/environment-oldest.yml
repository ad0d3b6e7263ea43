# The oldest supported OpenTofu, for `scripts/sweeps/cases.ts --binary oldest`.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - opentofu=1.9.1
