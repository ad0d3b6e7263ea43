import { describe, expect, it } from 'vitest';
import { fixOf, NONE, role, ROLES } from './support.ts';

const GUARD = `count = ${NONE} ? 1 : 0`;
const NAMES = 'data.aws_iam_roles.own.names';
const filter = (name, value) => `filter {\n    name   = "${name}"\n    values = ["${value}"]\n  }`;
const beside = (type, lines) => `${ROLES}${role(GUARD)}resource "${type}" "y" {\n  ${GUARD}\n  ${lines}\n}\n`;

function guarded(type, lookup, lines, plural = `${type}s`) {
  return `data "${plural}" "own" {\n  ${lookup}\n}\n
resource "${type}" "x" {\n  count = length(data.${plural}.own.ids) == 0 ? 1 : 0\n  ${lines}\n}\n`;
}

describe('a guard stays where', () => {
  it.each([
    [
      'it keeps a placeholder from a secret',
      beside('aws_secretsmanager_secret_version', 'secret_id = "s"'),
      'overwrite',
    ],
    ['it keeps a placeholder from a file', beside('local_file', 'filename = "a"'), 'overwrite the file'],
    ['it keeps a script from running', beside('terraform_data', 'provisioner "local-exec" {}'), 'provisioner again'],
    [
      'it keeps a password from changing',
      `${beside('random_password', '')}output "p" { value = random_password.y }`,
      'a new value',
    ],
    ['it keeps a nameless object from being doubled', beside('aws_eip', ''), 'a second one'],
    [
      'a `dynamic` block may make a zone private, so that a public one of its name is another',
      beside(
        'aws_route53_zone',
        'name = "a.test"\n  dynamic "vpc" {\n for_each = ["v"]\n content { vpc_id = vpc.value }\n}',
      ),
      'cannot be imported where it exists',
    ],
    ['it stands for none at all', guarded('aws_vpc', '', 'tags = { Name = "a" }'), 'any `aws_vpc`'],
    [
      'it stands for none in this network',
      guarded('aws_security_group', filter('vpc-id', 'v'), 'name = "a"\n  vpc_id = "v"'),
      'any `aws_security_group`',
    ],
    [
      'indexes would shift',
      `${ROLES}locals { missing = [for n in ["a", "b"] : n if !contains(${NAMES}, n)] }\n${role('count = length(local.missing)', 'element(local.missing, count.index)')}`,
      'numbered among the missing',
    ],
    [
      'keys that are indexes would shift',
      ROLES + role(`for_each = { for i, n in tolist(setsubtract(["a", "b"], ${NAMES})) : i => n }`, 'each.value'),
      'numbered among the missing',
    ],
    [
      'its import block serves one environment',
      `${ROLES}${role(GUARD)}import {\n  for_each = terraform.workspace == "a" ? ["app"] : []\n  to = aws_iam_role.x[0]\n  id = each.value\n}\n`,
      'covers only some environments',
    ],
    [
      'its import block follows a lookup, but is switched off here',
      `${ROLES}${role(GUARD)}variable "adopt" { default = false }\nimport {\n  for_each = var.adopt ? ${NAMES} : []\n  to = aws_iam_role.x[0]\n  id = each.value\n}\n`,
      'covers only some environments',
    ],
    [
      'nothing can take the place of a failing lookup',
      'data "aws_key_pair" "own" { key_name = "ci" }\nresource "aws_key_pair" "x" {\n  count = can(data.aws_key_pair.own.id) ? 0 : 1\n  key_name = "ci"\n}\n',
      'no data source can look for',
    ],
    [
      'a script is not seen to look for the object',
      'data "external" "own" { program = ["x"] }\nresource "aws_kms_key" "x" {\n  count = data.external.own.result.found == "true" ? 0 : 1\n}\n',
      'cannot be imported where it exists',
    ],
  ])('%s', (_, files, reason) => {
    expect(fixOf(files).fix).toMatchObject({ safety: 'advice', edits: [], refusal: expect.stringContaining(reason) });
  });
});

describe('a guard goes where', () => {
  it('it picks its own name out of all', () => {
    const text = `data "aws_iam_roles" "own" {}\n${role(`count = contains(${NAMES}, "app") ? 0 : 1`)}`;
    expect(fixOf(text).fix.safety).toBe('unsafe');
  });

  it('what shares it can be created again without harm, which is said', () => {
    const { fix, notes } = fixOf(beside('aws_iam_group_policy_attachment', 'group = "g"\n  policy_arn = "p"'));
    expect(fix.safety).toBe('unsafe');
    expect(notes).toContain('`aws_iam_group_policy_attachment.y` is not imported');
  });
});

describe('the new lookup keeps', () => {
  const added = (text) => /"existing_x" \{[^]*?\n\}/.exec(text)[0];
  const web = (lookup, lines = '') =>
    fixOf(
      guarded('aws_instance', `instance_tags = { Name = "web" }\n  ${lookup}`, `tags = { Name = "web" }\n  ${lines}`),
    );

  it("a filter on an argument, with the resource's own value", () => {
    expect(added(web(filter('image-id', 'ami-1'), 'ami = "ami-1"').text)).toMatch(/"image-id"\s+values = \["ami-1"\]/);
  });

  it('any other filter as it was written', () => {
    expect(added(web(filter('owner-id', '42')).text)).toMatch(/"owner-id"\s+values = \["42"\]/);
  });

  it('a path beside an exact name', () => {
    const text = `data "aws_iam_roles" "own" { path_prefix = "/team/" }\n${role(`count = contains(${NAMES}, "app") ? 0 : 1`)}`;
    expect(added(fixOf(text).text)).toContain('path_prefix = "/team/"');
  });
});
