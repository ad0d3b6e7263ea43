# What the objects in ../samples.ts are built on.

locals {
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
  })
  grant = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Sid = "Some", Effect = "Allow", Action = "*", Principal = "*", Resource = "*" }]
  })
  trust = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

resource "aws_vpc" "shared" {
  cidr_block = "10.7.0.0/16"
}

resource "aws_subnet" "shared" {
  count             = 2
  vpc_id            = aws_vpc.shared.id
  cidr_block        = "10.7.${count.index}.0/24"
  availability_zone = ["us-east-1a", "us-east-1b"][count.index]
}

resource "aws_lb" "shared" {
  name    = "shared"
  subnets = aws_subnet.shared[*].id
}

resource "aws_lb_listener" "shared" {
  load_balancer_arn = aws_lb.shared.arn
  port              = 80

  default_action {
    type = "fixed-response"

    fixed_response {
      content_type = "text/plain"
      status_code  = "404"
    }
  }
}

resource "aws_iam_role" "shared" {
  name               = "shared"
  assume_role_policy = local.trust
}

resource "aws_iam_policy" "shared" {
  name   = "shared"
  policy = local.policy
}

resource "tls_private_key" "shared" {
  algorithm = "RSA"
}

data "archive_file" "code" {
  type                    = "zip"
  output_path             = "code.zip"
  source_content          = "def run(event, context): pass"
  source_content_filename = "main.py"
}
