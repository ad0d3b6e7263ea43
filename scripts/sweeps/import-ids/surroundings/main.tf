# What the samples need besides each other.
data "archive_file" "x" {
  type        = "zip"
  output_path = "code.zip"

  source {
    filename = "main.py"
    content  = "def run(event, context): pass"
  }
}

data "aws_ssoadmin_instances" "x" {}

resource "tls_private_key" "x" {
  algorithm = "RSA"
}

resource "tls_self_signed_cert" "x" {
  private_key_pem       = tls_private_key.x.private_key_pem
  validity_period_hours = 24
  allowed_uses          = ["server_auth"]

  subject {
    common_name = "example.com"
  }
}
