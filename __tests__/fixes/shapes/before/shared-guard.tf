data "aws_vpcs" "core" {
  tags = { Name = "core" }
}

locals {
  create_core = length(data.aws_vpcs.core.ids) == 0
}

resource "aws_vpc" "core" {
  count      = local.create_core ? 1 : 0
  cidr_block = "10.7.0.0/16"
  tags       = { Name = "core" }
}

resource "aws_subnet" "core" {
  count      = local.create_core ? 2 : 0
  vpc_id     = aws_vpc.core[0].id
  cidr_block = cidrsubnet(aws_vpc.core[0].cidr_block, 8, count.index)
}

resource "aws_security_group" "core" {
  count  = length(aws_vpc.core)
  name   = "core"
  vpc_id = one(aws_vpc.core[*].id)
}
