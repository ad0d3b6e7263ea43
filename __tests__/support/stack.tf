# A stack of 23 objects of 20 types, with references between them.

variable "env" {
  type = string
}

variable "emulator" {
  type = string
}

# S3 Control puts the account in front of the host, which then resolves only through a proxy.
# Under load the provider can drop a long answer, such as a listing, so one attempt is not enough.
provider "aws" {
  http_proxy        = var.emulator
  s3_use_path_style = true
  max_retries       = 3
}

locals {
  name = "shop-${var.env}"
}

resource "aws_vpc" "main" {
  cidr_block = "10.1.0.0/16"
  tags       = { Name = local.name }
}

resource "aws_subnet" "private" {
  count      = 2
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.1.${count.index}.0/24"
}

resource "aws_security_group" "web" {
  name        = "web"
  description = "web"
  vpc_id      = aws_vpc.main.id
}

resource "aws_vpc_security_group_ingress_rule" "https" {
  security_group_id = aws_security_group.web.id
  ip_protocol       = "tcp"
  from_port         = 443
  to_port           = 443
  cidr_ipv4         = "10.1.0.0/16"
}

resource "aws_security_group_rule" "database" {
  security_group_id = aws_security_group.web.id
  type              = "egress"
  protocol          = "tcp"
  from_port         = 5432
  to_port           = 5432
  cidr_blocks       = ["10.1.0.0/16"]
}

resource "aws_route53_zone" "shop" {
  name = "${var.env}.example.com"
}

resource "aws_route53_record" "host" {
  for_each = { www = "192.0.2.10", api = "192.0.2.11" }
  zone_id  = aws_route53_zone.shop.zone_id
  name     = "${each.key}.${var.env}.example.com"
  type     = "A"
  ttl      = 300
  records  = [each.value]
}

resource "aws_kms_key" "data" {
  description = "customer data"
}

resource "aws_kms_alias" "data" {
  name          = "alias/${local.name}"
  target_key_id = aws_kms_key.data.key_id
}

resource "aws_s3_bucket" "assets" {
  bucket = "${local.name}-assets"
}

resource "aws_s3_bucket_versioning" "assets" {
  bucket = aws_s3_bucket.assets.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_policy" "assets" {
  bucket = aws_s3_bucket.assets.id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Sid = "FromCode", Effect = "Allow", Principal = "*", Action = "s3:*", Resource = "${aws_s3_bucket.assets.arn}/*" }]
  })
}

resource "aws_iam_role" "worker" {
  name = "${local.name}-worker"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

resource "aws_iam_policy" "read" {
  name = "${local.name}-read"
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
  })
}

resource "aws_iam_role_policy_attachment" "read" {
  role       = aws_iam_role.worker.name
  policy_arn = aws_iam_policy.read.arn
}

resource "aws_sns_topic" "events" {
  name = "${local.name}-events"
}

resource "aws_ecr_repository" "app" {
  name = "${local.name}-app"
}

resource "aws_ecr_repository" "jobs" {
  name = "${local.name}-jobs"
}

resource "aws_cloudwatch_log_group" "worker" {
  name              = "/shop/${var.env}/worker"
  retention_in_days = 30
}

resource "aws_ssm_parameter" "endpoint" {
  name  = "/shop/${var.env}/endpoint"
  type  = "String"
  value = "FromCode"
}

resource "aws_dynamodb_table" "orders" {
  name         = "${local.name}-orders"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }
}
