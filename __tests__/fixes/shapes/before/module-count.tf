data "aws_iam_roles" "deployer" {
  name_regex = "deployer"
}

module "deployer" {
  source = "./modules/role"
  count  = length(data.aws_iam_roles.deployer.names) == 0 ? 1 : 0
  name   = "deployer.${var.stage}"
  trust  = local.trust
}
