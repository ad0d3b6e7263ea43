# What the guarded resources need to exist already. Another state manages it.
resource "aws_vpc" "base" {
  cidr_block = "10.9.0.0/16"
  tags       = { Name = "base" }
}

resource "aws_subnet" "base" {
  count             = 2
  vpc_id            = aws_vpc.base.id
  cidr_block        = "10.9.${count.index}.0/24"
  availability_zone = ["us-east-1a", "us-east-1b"][count.index]
  tags              = { Tier = "base" }
}

resource "aws_iam_role" "base" {
  name               = "base"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
}

# Near namesakes, which no fix may import.
resource "aws_sqs_queue" "decoy" {
  name = "orders-dead"
}

resource "aws_secretsmanager_secret" "decoy" {
  name = "token-old"
}

resource "aws_security_group" "decoy" {
  name   = "plain"
  vpc_id = aws_vpc.base.id
}
