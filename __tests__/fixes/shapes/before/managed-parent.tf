resource "aws_vpc" "shop" {
  cidr_block = "10.8.0.0/16"
  tags       = { Name = "shop" }
}

data "aws_security_groups" "shop" {
  filter {
    name   = "group-name"
    values = ["shop"]
  }
}

resource "aws_security_group" "checkout" {
  for_each = length(data.aws_security_groups.shop.ids) == 0 ? toset(["main"]) : toset([])
  name     = "shop"
  vpc_id   = aws_vpc.shop.id
}
