- id: tofu-converge
  name: tofu-converge
  description: Finds OpenTofu and Terraform code that never settles or fails on unknown values, from source alone.
  # The committed bundle needs no installation, only Node.
  language: script
  entry: dist/cli/index.js pre-commit --
  # A commit that only deletes a module, or changes a file that one reads, passes no file.
  always_run: true
  require_serial: true
  files: \.(tf|tofu|tfvars)(\.json)?$|(^|/)terragrunt\.hcl$
