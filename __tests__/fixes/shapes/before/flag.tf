data "aws_vpcs" "flag" {
  filter {
    name   = "tag:Name"
    values = ["flag-*"]
  }
}

locals {
  flag_exists = length(data.aws_vpcs.flag.ids) > 0
  flag_vpc_id = local.flag_exists ? data.aws_vpcs.flag.ids[0] : aws_vpc.flag[0].id
}

# The network of the flagged feature.
resource "aws_vpc" "flag" {
  count      = var.on && !local.flag_exists ? 1 : 0 # only once
  cidr_block = "10.1.0.0/16"                        # never overlaps
  tags       = merge({ Team = "a" }, { Name = "flag-${var.stage}" })
}

output "flag_vpc_id" {
  value = local.flag_vpc_id
}

output "flag_only_id" {
  value = one(concat(data.aws_vpcs.flag.ids, aws_vpc.flag[*].id))
}
