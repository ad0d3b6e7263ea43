variable "users" {
  type    = list(string)
  default = ["ann", "bob"]
}

data "aws_iam_users" "all" {}

locals {
  user_path     = "/staff/"
  missing_users = [for name in var.users : name if !contains(data.aws_iam_users.all.names, name)]
}

resource "aws_iam_user" "staff" {
  count = length(local.missing_users)
  name  = local.missing_users[count.index]
  path  = local.user_path
}
