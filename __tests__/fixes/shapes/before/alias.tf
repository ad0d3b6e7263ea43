data "aws_vpcs" "west" {
  provider = aws.west
  tags     = { Stack = "west-${var.stage}" }
}

resource "aws_vpc" "west" {
  provider   = aws.west
  count      = length(data.aws_vpcs.west.ids) == 0 ? 1 : 0
  cidr_block = "10.6.0.0/16"
}
