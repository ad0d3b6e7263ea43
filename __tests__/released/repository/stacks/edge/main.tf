resource "terraform_data" "seed" {}

resource "terraform_data" "reported" {
  count = length(terraform_data.seed.id)
}

resource "terraform_data" "ignored_at_the_end_of_the_line" {
  count = length(terraform_data.seed.id) // tofu-converge:ignore unknown-count, unknown-for-each
}

resource "terraform_data" "ignored_above_the_argument" {
  /* tofu-converge:ignore unknown-for-each applied with -target first */
  for_each = toset([terraform_data.seed.id])
}

resource "terraform_data" "stamped" {
  input = timestamp()
}

resource "terraform_data" "by_name" {
  for_each = toset(["a", "b"])
}

output "ids" {
  value = terraform_data.by_name[*].id
}
