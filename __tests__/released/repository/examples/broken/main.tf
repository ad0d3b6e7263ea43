resource "terraform_data" "excluded" {
  input = timestamp()
}
