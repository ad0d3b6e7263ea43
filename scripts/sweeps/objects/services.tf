resource "aws_cloudwatch_log_group" "x" {
  name = "/sample/logs"
  tags = local.tags
}

resource "aws_cloudwatch_event_bus" "x" {
  name = "sample"
}

resource "aws_ssm_parameter" "x" {
  name  = "/sample/value"
  type  = "String"
  value = "sample"
  tags  = local.tags
}

resource "aws_ssm_maintenance_window" "x" {
  name     = "sample"
  schedule = "rate(1 day)"
  duration = 2
  cutoff   = 1
}

resource "aws_ecr_repository" "x" {
  name = "sample"
  tags = local.tags
}

resource "aws_ecs_cluster" "x" {
  name = "sample"
  tags = local.tags
}

resource "aws_eks_cluster" "x" {
  name     = "sample"
  role_arn = aws_iam_role.x.arn
  vpc_config {
    subnet_ids = [aws_subnet.x.id]
  }
}

resource "aws_dynamodb_table" "x" {
  name         = "sample"
  hash_key     = "id"
  billing_mode = "PAY_PER_REQUEST"
  tags         = local.tags
  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_sqs_queue" "x" {
  name = "sample"
  tags = local.tags
}

resource "aws_sns_topic" "x" {
  name = "sample"
  tags = local.tags
}

resource "aws_ebs_volume" "x" {
  availability_zone = "us-east-1a"
  size              = 1
  tags              = local.tags
}

resource "aws_ebs_snapshot" "x" {
  volume_id   = aws_ebs_volume.x.id
  description = "sample"
  tags        = local.tags
}

resource "aws_instance" "x" {
  ami           = "ami-12c6146b"
  instance_type = "t3.micro"
  subnet_id     = aws_subnet.x.id
  tags          = local.tags
}

resource "aws_launch_template" "x" {
  name = "sample"
  tags = local.tags
}

resource "aws_efs_file_system" "x" {
  creation_token = "sample"
  tags           = local.tags
}

resource "aws_efs_access_point" "x" {
  file_system_id = aws_efs_file_system.x.id
}

resource "aws_db_subnet_group" "x" {
  name       = "sample"
  subnet_ids = [aws_subnet.x.id]
}

resource "aws_backup_vault" "x" {
  name = "sample"
}

resource "aws_prometheus_workspace" "x" {
  alias = "sample"
}

resource "aws_s3_bucket" "x" {
  bucket = "sample"
}

resource "aws_s3_object" "x" {
  bucket  = aws_s3_bucket.x.id
  key     = "sample/key"
  content = "sample"
}
