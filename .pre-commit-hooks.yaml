- id: tofu-converge
  name: tofu-converge
  description: Finds OpenTofu and Terraform code that never settles or fails on unknown values, from source alone.
  # The committed bundle needs no installation, only Node.
  language: script
  entry: dist/cli/index.js check --plan off --base HEAD
  pass_filenames: false
  require_serial: true
  files: \.(tf|tofu|tfvars)(\.json)?$
