variable "repositories" {
  type    = map(object({ scan = bool }))
  default = { api = { scan = true }, web = { scan = false } }
}

data "aws_ecr_repositories" "all" {}

resource "aws_ecr_repository" "app" {
  for_each = {
    for name, settings in var.repositories : name => settings
    if !contains(coalesce(data.aws_ecr_repositories.all.names, []), "${var.stage}/${name}")
  }

  name = "${var.stage}/${each.key}"

  image_scanning_configuration {
    scan_on_push = each.value.scan
  }
}
