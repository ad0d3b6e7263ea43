variable "name" {
  type = string
}

data "aws_vpcs" "existing" {
  tags = { Name = var.name }
}

resource "aws_vpc" "main" {
  count = length(data.aws_vpcs.existing.ids) > 0 ? 0 : 1

  cidr_block = "10.20.0.0/16"
  tags       = { Name = var.name }
}
