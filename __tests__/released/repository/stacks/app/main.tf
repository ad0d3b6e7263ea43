variable "workers" {
  type = number
}

module "network" {
  source = "../../modules/network"
  name   = "app"
}

# tofu-converge:ignore flip-flop this copy is thrown away every night
module "scratch" {
  source = "../../modules/network"
  name   = "scratch"
}

resource "terraform_data" "worker" {
  count = var.workers
}

output "first_worker" {
  value = terraform_data.worker[0].id
}
