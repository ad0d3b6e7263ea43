rules:
  perpetual-diff: error
  escape-block: off

exclude:
  - examples
  - '**/fixtures'

roots:
  stacks/app:
    environments:
      - name: dev
        workspace: dev
        var-files: [dev.tfvars]
      - name: prod
        var-files: [../../shared/prod.tfvars]
        backend-config: [key=app/prod.tfstate]
