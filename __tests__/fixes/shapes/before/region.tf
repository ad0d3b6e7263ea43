data "aws_cloudwatch_log_groups" "europe" {
  region                = "eu-west-1"
  log_group_name_prefix = "/europe"
}

# Takes the name that the fix would choose.
data "aws_cloudwatch_log_groups" "existing_europe" {}

resource "aws_cloudwatch_log_group" "europe" {
  count  = can(tolist(data.aws_cloudwatch_log_groups.europe.arns)[0]) ? 0 : 1
  region = "eu-west-1"
  name   = "/europe/${var.stage}"
}
