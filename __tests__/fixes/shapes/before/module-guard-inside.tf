module "logs" {
  source    = "./modules/logs"
  providers = { aws = aws.west }
  service   = "billing"
}

module "logs_by_team" {
  source   = "./modules/logs"
  for_each = { red = "fast", black = "slow" }
  service  = "${each.key}-${each.value}"
  streams  = ["out", "err"]
}

module "logs_off" {
  source  = "./modules/logs"
  count   = var.off ? 1 : 0
  service = "unused"
}
