import { describe, expect, it } from 'vitest';
import { asLineChange } from '../../src/fixes/edits.ts';
import { fixOf, NONE, role, ROLES } from './support.ts';

const NAMES = 'data.aws_iam_roles.own.names';
const VARIABLES = `
variable "on" {}
variable "n" {}
variable "set" { type = set(string) }
variable "list" { type = list(string) }
variable "map" { type = map(string) }
`;

function guardIn(text) {
  return /resource "\w+" "x" \{\n\s+(?:count|for_each) += (.*)/.exec(text)?.[1];
}

describe('a guard becomes what it is when nothing is found', () => {
  it.each([
    [`length(${NAMES}) > 0 ? 0 : 1`, '1'],
    [`"\${length("\${${NAMES}}") == 0 ? 1 : 0}"`, '1'],
    [`1 - signum(length(${NAMES}))`, '1'],
    [`max(0, 1 - length(${NAMES}))`, '1'],
    [`contains(${NAMES}, "app") ? 0 : 1`, '1'],
    [`try(tolist(${NAMES})[0], null) == null ? 1 : 0`, '1'],
    [`can(index(tolist(${NAMES}), "app")) ? 0 : 1`, '1'],
    [`one(${NAMES}) == null ? 1 : 0`, '1'],
    [`${NAMES} == null ? 1 : 0`, '1'],
    [`join("", ${NAMES}) == "" ? 1 : 0`, '1'],
    [`anytrue([for name in ${NAMES} : name == var.n]) ? 0 : 1`, '1'],
    [`length(setintersection(${NAMES}, [var.n])) == 0 ? 1 : 0`, '1'],
    [`lookup({ for name in ${NAMES} : name => 0 }, var.n, 1)`, '1'],
    [`length(data.aws_iam_roles.own.arns[*]) < 1 ? 1 : 0`, '1'],
    [`var.on && ${NONE} ? 1 : 0`, 'var.on ? 1 : 0'],
    [`(${NONE} && (var.on || var.n > 2)) ? 1 : 0`, 'var.on || var.n > 2 ? 1 : 0'],
    [`!var.on || length(${NAMES}) > 0 ? 0 : 1`, '!var.on ? 0 : 1'],
    [`var.on ? (${NONE} ? 1 : 0) : 0`, 'var.on ? 1 : 0'],
    [`(var.on ? 1 : 0) * (${NONE} ? 1 : 0)`, 'var.on ? 1 : 0'],
    [`alltrue([var.on, ${NONE}]) ? 1 : 0`, 'var.on ? 1 : 0'],
  ])('count = %s', (guard, expected) => {
    const { fix, text } = fixOf(ROLES + role(`count = ${guard}`) + VARIABLES);
    expect(guardIn(text)).toBe(expected);
    expect(fix.imports).toEqual(['aws_iam_role.x']);
  });

  it.each([
    [`setsubtract(var.set, ${NAMES})`, 'var.set'],
    [`setsubtract(var.list, ${NAMES})`, 'toset(var.list)'],
    [`toset([for name in var.list : name if !contains(${NAMES}, name)])`, 'toset(var.list)'],
    [`{ for k, v in var.map : k => v if !contains(${NAMES}, k) }`, 'var.map'],
    [
      `{ for v in var.list : v => upper(v) if var.on && !contains(${NAMES}, v) }`,
      '{ for v in var.list : v => upper(v) if var.on }',
    ],
    [`${NONE} ? var.map : {}`, 'var.map'],
    [`toset(${NONE} ? ["one"] : [])`, 'toset(["one"])'],
  ])('for_each = %s', (guard, expected) => {
    const { fix, text } = fixOf(ROLES + role(`for_each = ${guard}`, 'each.key') + VARIABLES);
    expect(guardIn(text)).toBe(expected);
    expect(fix.imports).toEqual(['aws_iam_role.x']);
  });

  it.each([
    'data.external.own.result.exists == "true" ? 0 : 1',
    'data.external.own.result["exists"] ? 0 : 1',
    'data.external.own.result.exists == "false" ? 1 : 0',
    'data.external.own.result.state == "missing" ? 1 : 0',
    'tonumber(data.external.own.result.matches) > 0 ? 0 : 1',
    'lookup(data.external.own.result, "exists", "false") == "true" ? 0 : 1',
    'contains(jsondecode(data.external.own.result.names), "app") ? 0 : 1',
  ])('for a script: %s', (guard) => {
    const { text } = fixOf(
      `data "external" "own" {\n  program = ["sh", "has.sh", "app"]\n}\n\n${role(`count = ${guard}`)}`,
    );
    expect(guardIn(text)).toBe('1');
    expect(text).toContain('to       = aws_iam_role.x[0]');
  });

  it('sees through a lookup that runs only once another has found something', () => {
    const second = `data "aws_iam_role" "own" {\n  count = length(${NAMES})\n  name  = "app"\n}\n`;
    const { text } = fixOf(ROLES + second + role('count = 1 - length(data.aws_iam_role.own)'));
    expect(guardIn(text)).toBe('1');
  });

  it('keeps the test of another lookup', () => {
    const cluster = 'length(data.aws_eks_clusters.all.names) > 0';
    const { text } = fixOf(
      `data "aws_eks_clusters" "all" {}\n${ROLES}${role(`count = ${cluster} && ${NONE} ? 1 : 0`)}`,
    );
    expect(guardIn(text)).toBe(`${cluster} ? 1 : 0`);
  });

  it('takes along a block that makes the same test behind a flag, and none that makes another', () => {
    const user = (name, guard) =>
      `resource "aws_iam_user" "${name}" {\n  count = ${guard} ? 1 : 0\n  name  = "${name}"\n}\n`;
    const others =
      user('same', `var.on && ${NONE}`) +
      user('other', `!contains(${NAMES}, "b")`) +
      user('opposite', `length(${NAMES}) > 0`);
    const { fix } = fixOf(ROLES + role(`count = ${NONE} ? 1 : 0`) + others + VARIABLES);
    expect(fix.imports).toEqual(['aws_iam_role.x', 'aws_iam_user.same']);
  });

  it('keeps the one key of a `for_each` that is used as a switch', () => {
    const { text } = fixOf(ROLES + role(`for_each = ${NONE} ? toset(["main"]) : toset([])`));
    expect(text).toContain('to       = aws_iam_role.x["main"]');
  });
});

describe('a list of what is found and what is created', () => {
  const both = `concat(tolist(${NAMES}), aws_iam_role.x[*].name)`;

  it.each([
    [`${NONE} ? 1 : 0`, both, 'aws_iam_role.x[*].name'],
    [`${NONE} ? 1 : 0`, `${both}[0]`, `${both}[0]`],
    [`contains(${NAMES}, "app") ? 0 : 1`, both, `distinct(${both})`],
  ])('lists the object once: count = %s, %s', (guard, list, expected) => {
    const { text } = fixOf(`${ROLES}${role(`count = ${guard}`)}output "all" {\n  value = ${list}\n}\n`);
    expect(text).toContain(`value = ${expected}\n`);
  });
});

it('keeps an unused lookup that an override file needs', () => {
  const override = 'data "aws_iam_roles" "own" {\n  path_prefix = "/"\n}\n';
  const { text } = fixOf({ 'main.tf': ROLES + role(`count = ${NONE} ? 1 : 0`), 'override.tf': override });
  expect([guardIn(text), text.startsWith(ROLES)]).toEqual(['1', true]);
});

describe('`enabled`', () => {
  const lifecycle = (lines) => ROLES + role(`lifecycle {\n    ${lines}\n  }`);

  it('goes, and its neighbours are aligned again', () => {
    const { text } = fixOf(lifecycle(`prevent_destroy = true\n    enabled         = ${NONE}`));
    expect(text).toContain('  lifecycle {\n    prevent_destroy = true\n  }');
    expect(text).toContain('to       = aws_iam_role.x\n');
  });

  it('takes an empty `lifecycle` block with it', () => {
    expect(fixOf(lifecycle(`enabled = ${NONE}`)).text).toContain('resource "aws_iam_role" "x" {\n  name = "app"\n}');
  });

  it('keeps a feature flag, which the import repeats', () => {
    const { text } = fixOf(lifecycle(`enabled = var.on && ${NONE}`) + VARIABLES);
    expect(text).toContain('enabled = var.on\n');
    expect(text).toMatch(/for_each = var.on \? setintersection\(.*\) : toset\(\[\]\)/);
  });
});

describe('as one suggestion', () => {
  const padding = Array.from({ length: 40 }, (_, line) => `  # ${line}`).join('\n');

  it('ends at a guard at the top of a long block, and leaves a distant lookup', () => {
    const { fix, notes } = fixOf(
      `${ROLES}${padding.replaceAll('  #', '#')}\n\n${role(`count = ${NONE} ? 1 : 0\n${padding}`)}`,
    );
    expect(asLineChange(fix)).toMatchObject({ line: 44, endLine: 45 });
    expect(notes).toContain('nothing uses `data.aws_iam_roles.own` any more');
  });

  it('starts at a guard at the bottom of a long block', () => {
    const { fix } = fixOf(ROLES + role(`${padding.trim()}\n  count = ${NONE} ? 1 : 0`));
    expect(asLineChange(fix)).toMatchObject({ line: 44, endLine: 47 });
  });

  it('works in a file without a last line ending', () => {
    const { text } = fixOf(`${ROLES}resource "aws_iam_role" "x" {\n  name = "app"\n\n  count = ${NONE} ? 1 : 0\n}`);
    expect(text).toContain('  count = 1\n}\n\ndata "aws_iam_roles" "existing_x" {');
  });
});

describe('a lookup that fails when it finds nothing', () => {
  const lookup = 'data "aws_iam_role" "own" {\n  name = "app"\n}\n\n';

  it.each([
    'data.aws_iam_role.own.arn == null ? 1 : 0',
    'try(data.aws_iam_role.own.arn, "") == "" ? 1 : 0',
    'data.aws_iam_role.own.id != "" ? 0 : 1',
    'can(data.aws_iam_role.own.id) ? 0 : 1',
    'length(data.aws_iam_role.own.arn) > 0 ? 0 : 1',
    'data.aws_iam_role.own == null ? 1 : 0',
  ])('goes with its guard: %s', (guard) => {
    const { text } = fixOf(lookup + role(`count = ${guard}`));
    expect(guardIn(text)).toBe('1');
    expect(text).not.toContain('own');
  });

  it('leaves its other uses to the resource', () => {
    const { text } = fixOf(`${lookup}locals {
  exists = try(data.aws_iam_role.own.arn, null) != null
  arn    = local.exists ? data.aws_iam_role.own.arn : aws_iam_role.x[0].arn
}

${role('count = local.exists ? 0 : 1')}
output "arn" {
  value = [local.arn, "\${data.aws_iam_role.own.path}\${data.aws_iam_role.own.name}"]
}
`);
    expect(text).toContain('locals {\n  arn = aws_iam_role.x[0].arn\n}');
    expect(text).toContain('value = [local.arn, "${aws_iam_role.x[0].path}app"]');
    expect(text).not.toContain('own');
  });

  it('goes from JSON with the objects that it leaves empty', () => {
    const resource = (count) => ({ aws_iam_role: { x: { count, name: 'app' } } });
    const data = { aws_iam_role: { own: { name: 'app' } } };
    const source = { data, resource: resource('${can(data.aws_iam_role.own.id) ? 0 : 1}') };
    const { after } = fixOf({ 'main.tf.json': JSON.stringify(source, null, 2) });
    expect(after['main.tf.json']).toBe(JSON.stringify({ resource: resource(1) }, null, 2));
    expect(after['import_aws_iam_role_x.tf']).toContain('to       = aws_iam_role.x[0]');
  });
});
