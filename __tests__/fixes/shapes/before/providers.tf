provider "aws" {}

provider "aws" {
  alias  = "west"
  region = "us-west-2"

  default_tags {
    tags = { Stack = "west-${var.stage}" }
  }
}

variable "stage" {
  type = string
}

variable "on" {
  type    = bool
  default = true
}

variable "off" {
  type    = bool
  default = false
}

locals {
  trust = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })
}
