data "aws_iam_roles" "auditor" {
  name_regex = "^auditor$"
}

module "auditor" {
  source = "./modules/role"
  create = var.on && length(data.aws_iam_roles.auditor.names) == 0
  name   = "auditor"
  trust  = local.trust
}
