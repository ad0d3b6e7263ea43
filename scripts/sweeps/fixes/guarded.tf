# A flip-flop for each type. Every resource has the guard that people write for it.
data "aws_vpc" "base" {
  tags = { Name = "base" }
}

data "aws_subnets" "base" {
  tags = { Tier = "base" }
}

data "aws_iam_role" "base" {
  name = "base"
}

data "aws_subnets" "subnet" {
  tags = { Name = "edge" }
}

resource "aws_subnet" "subnet" {
  count      = length(data.aws_subnets.subnet.ids) > 0 ? 0 : 1
  vpc_id     = data.aws_vpc.base.id
  cidr_block = "10.9.9.0/24"
  tags       = { Name = "edge" }
}

data "aws_security_groups" "security_group" {
  tags = { Name = "plain" }
}

resource "aws_security_group" "security_group" {
  count = length(data.aws_security_groups.security_group.ids) > 0 ? 0 : 1
  name  = "plain"
  tags  = { Name = "plain" }
}

data "aws_security_groups" "prefixed" {
  filter {
    name   = "group-name"
    values = ["made-up-*"]
  }
}

resource "aws_security_group" "prefixed" {
  count       = length(data.aws_security_groups.prefixed.ids) > 0 ? 0 : 1
  vpc_id      = data.aws_vpc.base.id
  name_prefix = "made-up-"
}

data "aws_route_tables" "route_table" {
  tags = { Name = "routes" }
}

resource "aws_route_table" "route_table" {
  count  = length(data.aws_route_tables.route_table.ids) > 0 ? 0 : 1
  vpc_id = data.aws_vpc.base.id
  tags   = { Name = "routes" }
}

data "aws_network_acls" "network_acl" {
  tags = { Name = "acl" }
}

resource "aws_network_acl" "network_acl" {
  count  = length(data.aws_network_acls.network_acl.ids) > 0 ? 0 : 1
  vpc_id = data.aws_vpc.base.id
  tags   = { Name = "acl" }
}

data "aws_network_interfaces" "network_interface" {
  tags = { Name = "card" }
}

resource "aws_network_interface" "network_interface" {
  count     = length(data.aws_network_interfaces.network_interface.ids) > 0 ? 0 : 1
  subnet_id = sort(data.aws_subnets.base.ids)[0]
  tags      = { Name = "card" }
}

data "aws_nat_gateways" "nat_gateway" {
  tags = { Name = "nat" }
}

resource "aws_nat_gateway" "nat_gateway" {
  count             = length(data.aws_nat_gateways.nat_gateway.ids) > 0 ? 0 : 1
  subnet_id         = sort(data.aws_subnets.base.ids)[0]
  connectivity_type = "private"
  tags              = { Name = "nat" }

  # On moto, an import does not read it back.
  lifecycle {
    ignore_changes = [subnet_id]
  }
}

data "aws_instances" "instance" {
  instance_tags = { Name = "bastion" }
}

resource "aws_instance" "instance" {
  count         = length(data.aws_instances.instance.ids) > 0 ? 0 : 1
  ami           = "ami-12c6146b"
  instance_type = "t3.micro"
  tags          = { Name = "bastion" }
}

data "aws_eips" "eip" {
  tags = { Name = "address" }
}

resource "aws_eip" "eip" {
  count = length(data.aws_eips.eip.public_ips) > 0 ? 0 : 1
  tags  = { Name = "address" }
}

data "aws_ebs_volumes" "ebs_volume" {
  tags = { Name = "disk" }
}

resource "aws_ebs_volume" "ebs_volume" {
  count             = length(data.aws_ebs_volumes.ebs_volume.ids) > 0 ? 0 : 1
  availability_zone = "us-east-1a"
  size              = 1
  tags              = { Name = "disk" }
}

data "aws_ec2_managed_prefix_lists" "ec2_managed_prefix_list" {
  filter {
    name   = "prefix-list-name"
    values = ["offices"]
  }
}

resource "aws_ec2_managed_prefix_list" "ec2_managed_prefix_list" {
  count          = length(data.aws_ec2_managed_prefix_lists.ec2_managed_prefix_list.ids) > 0 ? 0 : 1
  name           = "offices"
  address_family = "IPv4"
  max_entries    = 1
}

data "aws_lbs" "lb" {
  tags = { Name = "front" }
}

resource "aws_lb" "lb" {
  count   = length(data.aws_lbs.lb.arns) > 0 ? 0 : 1
  name    = "front"
  subnets = data.aws_subnets.base.ids
  tags    = { Name = "front" }
}

data "aws_iam_roles" "iam_role" {
  name_regex = "^task-"
}

resource "aws_iam_role" "iam_role" {
  count              = length(data.aws_iam_roles.iam_role.names) > 0 ? 0 : 1
  name_prefix        = "task-"
  assume_role_policy = data.aws_iam_role.base.assume_role_policy
}

data "aws_iam_role_policies" "iam_role_policy" {
  role_name = "base"
}

resource "aws_iam_role_policy" "iam_role_policy" {
  count  = contains(coalesce(data.aws_iam_role_policies.iam_role_policy.policy_names, []), "read") ? 0 : 1
  name   = "read"
  role   = "base"
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
}

data "aws_iam_roles" "iam_service_linked_role" {
  path_prefix = "/aws-service-role/elasticbeanstalk.amazonaws.com/"
}

resource "aws_iam_service_linked_role" "iam_service_linked_role" {
  count            = length(data.aws_iam_roles.iam_service_linked_role.arns) > 0 ? 0 : 1
  aws_service_name = "elasticbeanstalk.amazonaws.com"
}

data "aws_cloudwatch_event_buses" "cloudwatch_event_bus" {
  name_prefix = "bus"
}

resource "aws_cloudwatch_event_bus" "cloudwatch_event_bus" {
  count = try(length(data.aws_cloudwatch_event_buses.cloudwatch_event_bus.event_buses), 0) > 0 ? 0 : 1
  name  = "bus"
}

data "aws_ssm_parameters_by_path" "ssm_parameter" {
  path = "/"
}

resource "aws_ssm_parameter" "ssm_parameter" {
  count = contains(coalesce(data.aws_ssm_parameters_by_path.ssm_parameter.names, []), "/top") ? 0 : 1
  name  = "/top"
  type  = "String"
  value = "1"
}

data "aws_secretsmanager_secrets" "secretsmanager_secret" {
  filter {
    name   = "name"
    values = ["token"]
  }
}

resource "aws_secretsmanager_secret" "secretsmanager_secret" {
  count = contains(coalesce(data.aws_secretsmanager_secrets.secretsmanager_secret.names, []), "token") ? 0 : 1
  name  = "token"
}

data "aws_sqs_queues" "sqs_queue" {
  queue_name_prefix = "orders.fifo"
}

resource "aws_sqs_queue" "sqs_queue" {
  count      = length(data.aws_sqs_queues.sqs_queue.queue_urls) > 0 ? 0 : 1
  name       = "orders.fifo"
  fifo_queue = true
}

data "aws_dynamodb_tables" "dynamodb_table" {}

resource "aws_dynamodb_table" "dynamodb_table" {
  count        = contains(coalesce(data.aws_dynamodb_tables.dynamodb_table.names, []), "locks") ? 0 : 1
  name         = "locks"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"

  attribute {
    name = "id"
    type = "S"
  }
}

data "aws_lambda_functions" "lambda_function" {}

resource "aws_lambda_function" "lambda_function" {
  count         = contains(coalesce(data.aws_lambda_functions.lambda_function.function_names, []), "hook") ? 0 : 1
  function_name = "hook"
  role          = data.aws_iam_role.base.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-1.amazonaws.com/hook:1"

  lifecycle {
    ignore_changes = all
  }
}

data "aws_ecs_clusters" "ecs_cluster" {}

resource "aws_ecs_cluster" "ecs_cluster" {
  count = try(length(data.aws_ecs_clusters.ecs_cluster.cluster_arns), 0) > 0 ? 0 : 1
  name  = "tasks"
}

data "aws_eks_clusters" "eks_cluster" {}

resource "aws_eks_cluster" "eks_cluster" {
  count    = contains(coalesce(data.aws_eks_clusters.eks_cluster.names, []), "pods") ? 0 : 1
  name     = "pods"
  role_arn = data.aws_iam_role.base.arn


  vpc_config {
    subnet_ids = data.aws_subnets.base.ids
  }

  # On moto, an import does not read it back.
  lifecycle {
    ignore_changes = [bootstrap_self_managed_addons]
  }
}

data "aws_db_instances" "db_instance" {}

resource "aws_db_instance" "db_instance" {
  count             = contains(coalesce(data.aws_db_instances.db_instance.instance_identifiers, []), "ledger") ? 0 : 1
  identifier        = "ledger"
  engine            = "postgres"
  instance_class    = "db.t3.micro"
  allocated_storage = 5
  username          = "owner"
  password          = "only-for-moto"

  lifecycle {
    ignore_changes = all
  }
}

data "aws_cognito_user_pools" "cognito_user_pool" {
  name = "people"
}

resource "aws_cognito_user_pool" "cognito_user_pool" {
  count = length(data.aws_cognito_user_pools.cognito_user_pool.ids) > 0 ? 0 : 1
  name  = "people"

  lifecycle {
    ignore_changes = all
  }
}

data "aws_apigatewayv2_apis" "apigatewayv2_api" {
  name = "gate"
}

resource "aws_apigatewayv2_api" "apigatewayv2_api" {
  count         = length(data.aws_apigatewayv2_apis.apigatewayv2_api.ids) > 0 ? 0 : 1
  name          = "gate"
  protocol_type = "HTTP"
}

data "aws_resourcegroupstaggingapi_resources" "sns_topic" {
  tag_filter {
    key    = "Name"
    values = ["news"]
  }
}

resource "aws_sns_topic" "sns_topic" {
  count = length(data.aws_resourcegroupstaggingapi_resources.sns_topic.resource_tag_mapping_list) > 0 ? 0 : 1
  name  = "news"
  tags  = { Name = "news" }
}

data "aws_resourcegroupstaggingapi_resources" "kms_key" {
  tag_filter {
    key    = "Name"
    values = ["key"]
  }
}

resource "aws_kms_key" "kms_key" {
  count = length(data.aws_resourcegroupstaggingapi_resources.kms_key.resource_tag_mapping_list) > 0 ? 0 : 1
  tags  = { Name = "key" }
}

data "aws_resourcegroupstaggingapi_resources" "internet_gateway" {
  tag_filter {
    key    = "Name"
    values = ["door"]
  }
}

resource "aws_internet_gateway" "internet_gateway" {
  count  = length(data.aws_resourcegroupstaggingapi_resources.internet_gateway.resource_tag_mapping_list) > 0 ? 0 : 1
  vpc_id = data.aws_vpc.base.id
  tags   = { Name = "door" }
}

data "aws_resourcegroupstaggingapi_resources" "efs_file_system" {
  tag_filter {
    key    = "Name"
    values = ["files"]
  }
}

resource "aws_efs_file_system" "efs_file_system" {
  count = length(data.aws_resourcegroupstaggingapi_resources.efs_file_system.resource_tag_mapping_list) > 0 ? 0 : 1
  tags  = { Name = "files" }
}
