locals {
  tags   = { Name = "sample" }
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
  trust = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_iam_role" "x" {
  name               = "sample"
  assume_role_policy = local.trust
  tags               = local.tags
}

resource "aws_iam_user" "x" {
  name = "sample"
  tags = local.tags
}

resource "aws_iam_group" "x" {
  name = "sample"
}

resource "aws_iam_policy" "x" {
  name   = "sample"
  policy = local.policy
}

resource "aws_iam_role_policy" "x" {
  name   = "sample"
  role   = aws_iam_role.x.name
  policy = local.policy
}

resource "aws_iam_role_policy_attachment" "x" {
  role       = aws_iam_role.x.name
  policy_arn = aws_iam_policy.x.arn
}

resource "aws_iam_instance_profile" "x" {
  name = "sample"
  role = aws_iam_role.x.name
}

resource "aws_iam_access_key" "x" {
  user = aws_iam_user.x.name
}

resource "aws_iam_service_linked_role" "x" {
  aws_service_name = "autoscaling.amazonaws.com"
  custom_suffix    = "sample"
}

resource "aws_cognito_user_pool" "x" {
  name = "sample"
}

resource "aws_cognito_user_group" "x" {
  name         = "sample"
  user_pool_id = aws_cognito_user_pool.x.id
}

resource "aws_cognito_user_pool_client" "x" {
  name         = "sample"
  user_pool_id = aws_cognito_user_pool.x.id
}

resource "aws_kms_key" "x" {
  tags = local.tags
}

resource "aws_kms_alias" "x" {
  name          = "alias/sample"
  target_key_id = aws_kms_key.x.id
}

resource "aws_secretsmanager_secret" "x" {
  name        = "sample"
  description = "sample"
  tags        = local.tags
}

resource "aws_secretsmanager_secret_version" "x" {
  secret_id     = aws_secretsmanager_secret.x.id
  secret_string = "sample"
}
