# One object of each type, all named `x`, for the lookups to find.

resource "aws_vpc" "x" {
  cidr_block = "10.7.0.0/16"
  tags       = local.tags
}

resource "aws_subnet" "x" {
  vpc_id            = aws_vpc.x.id
  cidr_block        = "10.7.1.0/24"
  availability_zone = "us-east-1a"
  tags              = local.tags
}

resource "aws_security_group" "x" {
  name   = "sample"
  vpc_id = aws_vpc.x.id
  tags   = local.tags
}

resource "aws_vpc_security_group_ingress_rule" "x" {
  security_group_id = aws_security_group.x.id
  ip_protocol       = "-1"
  cidr_ipv4         = "10.0.0.0/8"
  tags              = local.tags
}

resource "aws_route_table" "x" {
  vpc_id = aws_vpc.x.id
  tags   = local.tags
}

resource "aws_network_acl" "x" {
  vpc_id = aws_vpc.x.id
  tags   = local.tags
}

resource "aws_internet_gateway" "x" {
  vpc_id = aws_vpc.x.id
  tags   = local.tags
}

resource "aws_eip" "x" {
  tags = local.tags
}

resource "aws_nat_gateway" "x" {
  subnet_id         = aws_subnet.x.id
  connectivity_type = "private"
  tags              = local.tags
}

resource "aws_network_interface" "x" {
  subnet_id   = aws_subnet.x.id
  description = "sample"
  tags        = local.tags
}

resource "aws_vpc_peering_connection" "x" {
  vpc_id      = aws_vpc.x.id
  peer_vpc_id = aws_default_vpc.other.id
  auto_accept = true
  tags        = local.tags
}

resource "aws_default_vpc" "other" {}

resource "aws_ec2_managed_prefix_list" "x" {
  name           = "sample"
  address_family = "IPv4"
  max_entries    = 1
  tags           = local.tags
}

resource "aws_ec2_transit_gateway" "x" {
  tags = local.tags
}

resource "aws_ec2_transit_gateway_route_table" "x" {
  transit_gateway_id = aws_ec2_transit_gateway.x.id
  tags               = local.tags
}

resource "aws_ec2_transit_gateway_vpc_attachment" "x" {
  transit_gateway_id = aws_ec2_transit_gateway.x.id
  vpc_id             = aws_vpc.x.id
  subnet_ids         = [aws_subnet.x.id]
  tags               = local.tags
}

resource "aws_lb_target_group" "x" {
  name        = "sample"
  target_type = "lambda"
  tags        = local.tags
}

resource "aws_route53_zone" "x" {
  name = "example.com"
  tags = local.tags
}

resource "aws_apigatewayv2_api" "x" {
  name          = "sample"
  protocol_type = "HTTP"
  tags          = local.tags
}

resource "aws_api_gateway_rest_api" "x" {
  name = "sample"
}

resource "aws_api_gateway_api_key" "x" {
  name = "sample"
  tags = local.tags
}
