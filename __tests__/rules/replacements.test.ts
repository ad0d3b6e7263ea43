import { describe, expect, test } from 'vitest';
import { analyse as runRules } from '../../src/engine/analyse.ts';
import { DeploymentContext } from '../../src/engine/context.ts';
import { withoutSuperseded } from '../../src/engine/precedence.ts';
import { textOf } from '../../src/model/range.ts';
import { RULES } from '../../src/rules/index.ts';
import { asFiles } from '../forecast/support.ts';
import { rootAt, verdictsOf } from '../support/analyse.ts';
import { block, call, data, locals, planWith, resource, variable } from '../support/hcl.ts';
import { workspace } from '../support/workspace.ts';

/** `files` gives the base for 1 and the head for 2. */
function findings(files, { standing = 'plain', plan } = {}) {
  const [former, root] = [1, 2].map((n) => {
    const loaded = rootAt(workspace(asFiles(files(n))));
    return { ...loaded, deployment: { ...loaded.deployment, standing } };
  });
  const context = DeploymentContext.of(root, { plan, loadFormer: () => former, planOptions: { product: 'tofu' } });
  return withoutSuperseded(runRules(context, RULES).findings, RULES);
}

const verdicts = (...args) => findings(...args).map(({ severity, rule, address }) => `${severity} ${rule} ${address}`);
const lifecycle = (...lines) => block('lifecycle', ...lines);
const only = (n, wanted, text) => (n === wanted ? text : '');
const FIRST = lifecycle('create_before_destroy = true');
const table = (key, ...lines) => resource('aws_dynamodb_table.t', 'name = "t"', `hash_key = ${key}`, ...lines);
const TABLE = 'aws_dynamodb_table.t';

describe('data-loss', () => {
  test.each([
    ['a replacement', (n) => table(`"k${n}"`), [`error data-loss ${TABLE}`]],
    ['a deletion', (n) => only(n, 1, table('"k"')), [`warning data-loss ${TABLE}`]],
    [
      'a deletion of instances that we cannot name',
      (n) => variable('n') + only(n, 1, table('"k"', 'count = var.n')),
      [`warning data-loss ${TABLE}`],
    ],
    [
      'a guard that goes with its block',
      (n) => only(n, 1, resource('terraform_data.a', lifecycle('prevent_destroy = true'))),
      ['warning data-loss terraform_data.a'],
    ],
    ['no update', (n) => table('"k"', `read_capacity = ${n}`), []],
    ['no value that may be the same', (n) => variable('a1') + variable('a2') + table(`var.a${n}`), []],
    ['no object without data', (n) => resource('aws_iam_role.r', `name = "r${n}"`), []],
    [
      'no object that is forgotten',
      (n) => (n === 1 ? table('"k"') : block('removed', `from = ${TABLE}`, lifecycle('destroy = false'))),
      [],
    ],
    [
      'no deletion that is asked for',
      (n) => (n === 1 ? table('"k"') : block('removed', `from = ${TABLE}`, lifecycle('destroy = true'))),
      [],
    ],
    [
      'no rename, which has its own rule',
      (n) => resource(`aws_sqs_queue.q${n}`, 'name = "q"'),
      ['warning destroy-recreate aws_sqs_queue.q2'],
    ],
    [
      'no secret that every apply renews',
      (n) => resource('random_password.p', `length = 2${n}`, 'keepers = { always = timestamp() }'),
      [],
    ],
  ])('finds %s', (_, files, expected) => {
    expect(verdicts(files)).toEqual(expected);
  });

  test.each([
    [
      'a var file',
      (n) => ({ 'main.tf': variable('key') + table('var.key'), 'terraform.tfvars': `key = "k${n}"\n` }),
      'terraform.tfvars',
    ],
    [
      "a module's default",
      (n) => ({ 'main.tf': call('m'), 'm/v.tf': variable('key', `default = "k${n}"`), 'm/main.tf': table('var.key') }),
      'm/v.tf',
    ],
  ])('shows the line in %s', (_, files, path) => {
    const [{ at, related }] = findings(files);
    expect(textOf(at.range)).toBe('hash_key = var.key');
    expect(related.map(({ range }) => [range.source.path, textOf(range).slice(-4)])).toEqual([[path, '"k2"']]);
  });

  test('a real plan takes the place of the forecast', () => {
    const plan = (...changes) => planWith({ emptyState: false, changes });
    expect(verdicts((n) => table(`"k${n}"`), { plan: plan() })).toEqual([]);
    const replaced = { address: TABLE, type: 'aws_dynamodb_table', action: 'replace' };
    expect(findings(() => table('"k"'), { plan: plan(replaced) })).toMatchObject([
      { rule: 'data-loss', evidence: 'plan' },
    ]);
  });

  test("tells a module's author what an upgrade does to callers", () => {
    const role = resource('aws_iam_role.r', 'name = var.name');
    const library = (files) => verdicts(files, { standing: 'library' });
    expect(library((n) => variable('name', `default = "r${n}"`) + role)).toEqual(['warning data-loss aws_iam_role.r']);
    const moved = block('moved', 'from = aws_iam_role.old', 'to = aws_iam_role.r');
    expect(library((n) => variable('name') + role + only(n, 1, moved))).toEqual(['warning data-loss aws_iam_role.r']);
    expect(verdicts((n) => variable('name') + role + only(n, 1, moved))).toEqual([]);
  });
});

describe('failing-replace', () => {
  const group = (n, name, ...lines) => resource('aws_lb_target_group.g', name, `port = ${n}`, ...lines);
  const listener = resource(
    'aws_lb_listener.l',
    'load_balancer_arn = "a"',
    block('default_action', 'target_group_arn = aws_lb_target_group.g.arn'),
  );
  const secret = (n, ...lines) =>
    resource('terraform_data.v', `input = ${n}`) +
    resource(
      'aws_secretsmanager_secret.s',
      'name = "s"',
      ...lines,
      lifecycle('replace_triggered_by = [terraform_data.v]'),
    );
  const cluster = (n, ...lines) => only(n, 1, resource('aws_rds_cluster.c', 'cluster_identifier = "c"', ...lines));

  test.each([
    ['name taken', (n) => group(n, 'name = "g"', FIRST)],
    [
      'name taken',
      (n) => group(n, 'name = "g"') + resource('terraform_data.d', 'input = aws_lb_target_group.g.arn', FIRST),
    ],
    ['in use', (n) => group(n, 'name = "g"') + listener],
    ['protected', (n) => table(`"k${n}"`, `deletion_protection_enabled = ${n === 1}`)],
    ['protected', (n) => cluster(n)],
    ['name held', (n) => secret(n)],
  ])('finds: %s', (cause, files) => {
    expect(findings(files)).toMatchObject([{ rule: 'failing-replace', severity: 'error', cause }]);
  });

  test.each([
    ['a generated name', (n) => group(n, 'name_prefix = "g"', FIRST) + listener],
    ['another name', (n) => group(n, `name = "g${n}"`, FIRST) + listener],
    ['a user that goes too', (n) => only(n, 1, group(n, 'name = "g"') + listener)],
    ['a protection that only the new object has', (n) => table(`"k${n}"`, `deletion_protection_enabled = ${n === 2}`)],
    ['a final snapshot', (n) => cluster(n, 'final_snapshot_identifier = "last"')],
    ['a name that is freed at once', (n) => secret(n, 'recovery_window_in_days = 0')],
  ])('is silent on %s', (_, files) => {
    expect(findings(files).filter(({ rule }) => rule !== 'data-loss')).toEqual([]);
  });
});

describe('lost-on-replace', () => {
  const role = (n, ...lines) => resource('aws_iam_role.r', `path = "/${n}/"`, ...lines);
  const policy = (...lines) => resource('aws_iam_role_policy.p', ...lines);

  test('finds a file that is created first', () => {
    const file = (n) => resource('local_file.f', 'filename = "f"', `content = ${n}`, FIRST);
    expect(verdicts(file)).toEqual(['error lost-on-replace local_file.f']);
  });

  test('names the instance of the parent in its edit', () => {
    const keys = 'for_each = toset(["a", "b"])';
    const [{ fix, destroys }] = findings(
      (n) => role(n, keys, 'name = each.key') + policy(keys, 'role = aws_iam_role.r[each.key].name'),
    );
    expect(destroys).toHaveLength(2);
    expect(fix.edits[0].text).toContain('replace_triggered_by = [aws_iam_role.r[each.key].id]');
  });

  test.each([
    ['a child that holds the ID', (n) => role(n, 'name = "r"') + policy('role = aws_iam_role.r.id')],
    ['the child of another parent', (n) => role(n, 'name = "r"') + policy('role = "other"')],
    ['a file that is destroyed first', (n) => resource('local_file.f', 'filename = "f"', `content = ${n}`)],
    ['a file with a new name', (n) => resource('local_file.f', `filename = "f${n}"`, FIRST)],
  ])('is silent on %s', (_, files) => {
    expect(verdicts(files)).toEqual([]);
  });
});

describe('needless-replace', () => {
  const group = (n, name = '"g"') =>
    resource('aws_cloudwatch_log_group.g', `name = ${name}`, `retention_in_days = ${n * 30}`);
  const role = resource('aws_iam_role.r', 'name = data.aws_ssm_parameter.p.insecure_value');
  const lookup = (name) => data('aws_ssm_parameter.p', `name = ${name}`);

  test('follows a direct reference, from the edit to the object', () => {
    const [finding] = findings((n) => group(n) + lookup('aws_cloudwatch_log_group.g.name') + role);
    expect(finding).toMatchObject({ rule: 'needless-replace', severity: 'warning', destroys: ['aws_iam_role.r'] });
    expect(textOf(finding.related[0].range)).toContain('aws_cloudwatch_log_group');
  });

  test.each([
    [
      'a reference through a local value',
      (n) => group(n) + locals('name = aws_cloudwatch_log_group.g.name') + lookup('local.name') + role,
    ],
    [
      'a lookup that asks something else',
      (n) => group(n, `"g${n}"`) + lookup('aws_cloudwatch_log_group.g.name') + role,
    ],
  ])('is silent on %s', (_, files) => {
    expect(verdicts(files)).toEqual([]);
  });
});

test.each([
  ['a written alias', resource('aws_ebs_volume.v', 'kms_key_id = "arn:aws:kms:eu-west-1:123456789012:alias/data"'), 1],
  [
    'group IDs behind a local value',
    resource('aws_security_group.g') +
      locals('ids = [aws_security_group.g.id]') +
      resource('aws_instance.i', 'security_groups = local.ids'),
    1,
  ],
  [
    'group names',
    resource('aws_security_group.g') + resource('aws_instance.i', 'security_groups = [aws_security_group.g.name]'),
    0,
  ],
  [
    'an ignored argument',
    resource('aws_instance.i', 'security_groups = ["sg-0123abcd"]', lifecycle('ignore_changes = [security_groups]')),
    0,
  ],
])('perpetual-diff, for a value that comes back in another form: %s', (_, text, count) => {
  expect(verdictsOf(text).filter((one) => one.includes('perpetual-diff'))).toHaveLength(count);
});
