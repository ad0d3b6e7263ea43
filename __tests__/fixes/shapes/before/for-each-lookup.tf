locals {
  zones = { blue = "10.4.0.0/16", green = "10.5.0.0/16" }
}

data "aws_vpcs" "zone" {
  for_each = local.zones
  tags     = { Name = "zone-${each.key}" }
}

resource "aws_vpc" "zone" {
  for_each   = { for key, found in data.aws_vpcs.zone : key => local.zones[key] if length(found.ids) == 0 }
  cidr_block = each.value
  tags       = { Name = "zone-${each.key}" }
}
