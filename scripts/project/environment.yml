# Programs that the tests run. `npm test` installs them into .tools/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - opentofu=1.11.5
  - terraform=1.15.5
  - terragrunt=1.0.6
  - nodejs=24
  - act=0.2.87
  - actionlint=1.7.12
  - pre-commit=4.7.0
  - moto=5.1.22
  - flask
  - flask-cors
  - terraform-provider-aws=6.46.0
  - terraform-provider-azurerm=4.74.0
  - terraform-provider-google=7.33.0
  - terraform-provider-helm=3.1.2
  - terraform-provider-kubernetes=3.1.0
  - terraform-provider-archive=2.8.0
  - terraform-provider-cloudinit=2.4.0
  - terraform-provider-external=2.4.0
  - terraform-provider-http=3.6.0
  - terraform-provider-local=2.9.0
  - terraform-provider-null=3.3.0
  - terraform-provider-random=3.9.0
  - terraform-provider-time=0.14.0
  - terraform-provider-tls=4.3.0
