export const CLEAN = 'resource "terraform_data" "settled" {}\n';

/** A VPC that exists only while a lookup cannot find it. The guard is on line 6. */
export function flipFlop(name = 'main', tag = name) {
  return `data "aws_vpcs" "${name}" {
  tags = { Name = "${tag}" }
}

resource "aws_vpc" "${name}" {
  count = length(data.aws_vpcs.${name}.ids) > 0 ? 0 : 1

  cidr_block = "10.20.0.0/16"
  tags       = { Name = "${tag}" }
}
`;
}

export function comments(count, word = 'line') {
  return Array.from({ length: count }, (_, at) => `# ${word} ${at}\n`).join('');
}
