data "aws_vpcs" "several" {
  tags = { Group = "several" }
}

resource "aws_vpc" "several" {
  count = (
    # Both or none.
    length(data.aws_vpcs.several.ids) == 0
    ? 2
    : 0
  )
  cidr_block = "10.${count.index + 2}.0.0/16"
  tags       = { Name = "several-${count.index}", Group = "several" }
}
