import { describe, expect, test } from 'vitest';
import { codeAt } from '../../src/providers/change-table.ts';
import { argumentDefault, forcesReplacement, isRecomputed, recomputedOnUpdate } from '../../src/providers/index.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace, writeFiles } from '../support/workspace.ts';
import { schemaOf } from './support/schemas.ts';

function actionFor(words) {
  const [type, ...path] = words.split('.');
  const fact = forcesReplacement(type, path, schemaOf('managed', type));
  return fact === undefined ? 'change' : fact.forces ? 'replace' : 'update';
}

describe('what a change of an argument does', () => {
  test.each([
    ['replace', 'aws_iam_role.name'],
    ['update', 'aws_iam_role.tags.Name'],
    ['update', 'aws_ecs_task_definition.tags_all'],
    ['replace', 'aws_ecs_task_definition.container_definitions'],
    ['replace', 'aws_dynamodb_table.range_key'],
    ['replace', 'aws_instance.security_groups'],
    ['replace', 'aws_instance.root_block_device.encrypted'],
    ['update', 'aws_instance.root_block_device.volume_size'],
    ['update', 'aws_security_group.ingress.cidr_blocks'],
    ['replace', 'azurerm_storage_account.location'],
    ['update', 'azurerm_subnet.address_prefixes'],
    ['replace', 'google_storage_bucket.location'],
    ['update', 'google_sql_database_instance.settings.tier'],
    ['replace', 'kubernetes_deployment_v1.metadata.name'],
    ['update', 'kubernetes_deployment_v1.spec.replicas'],
    ['replace', 'helm_release.namespace'],
    ['update', 'helm_release.version'],
  ])('%s for %s', (action, path) => expect(actionFor(path)).toBe(action));

  test.each([
    'aws_instance.user_data',
    'aws_instance.instance_type',
    'aws_ssm_parameter.tier',
    'azurerm_storage_account.account_replication_type',
    'google_sql_database_instance.settings.disk_size',
  ])('%s replaces for some values only, so there is no answer', (path) => expect(actionFor(path)).toBe('change'));

  test('a whole block', () => {
    expect(actionFor('google_project_iam_member.condition')).toBe('replace');
    expect(actionFor('aws_lambda_function.environment')).toBe('update');
    expect(actionFor('aws_instance.root_block_device')).toBe('change');
  });

  test('an argument of another version, a computed attribute and an unlisted type have no fact', () => {
    expect(actionFor('aws_db_instance.name')).toBe('change');
    expect(actionFor('aws_iam_role.arn')).toBe('change');
    for (const type of ['acme_widget', 'aws_nothing', 'constructor'])
      expect(forcesReplacement(type, ['name'])).toBeUndefined();
  });

  test('a fact from one source that was never run is not certain', () => {
    expect(forcesReplacement('aws_iam_role', ['name'])).toEqual({ forces: true, certain: true });
    expect(forcesReplacement('azurerm_linux_web_app', ['name'])).toEqual({ forces: true, certain: false });
  });

  test('a path inherits from the others beside it, and then from its block', () => {
    const codes = new Map(Object.entries({ '*': 'Up', a: 'Rp', b: 'Cp', 'b.*': 'Rb', 'b.c': '?' }));
    const paths = ['z', 'z.y', 'a.y', 'b', 'b.y', 'b.c', 'b.c.y'];
    expect(paths.map((path) => codeAt(codes, path.split('.')))).toEqual(['Up', 'Up', 'Rp', 'Cp', 'Rb', '?', '?']);
  });
});

test('what an update makes unknown depends on the argument', () => {
  expect(recomputedOnUpdate('aws_launch_template')).toContain('latest_version');
  expect(recomputedOnUpdate('aws_iam_role')).toEqual([]);
  expect(isRecomputed('aws_launch_template', 'latest_version', ['image_id'])).toBe(true);
  expect(isRecomputed('aws_lambda_function', 'version', ['tags'])).toBe(false);
  // Only where `publish` is on.
  expect(isRecomputed('aws_lambda_function', 'version', ['handler'])).toBeUndefined();
});

test('defaults, but none that came from made-up settings', () => {
  expect(argumentDefault('aws_iam_role', ['max_session_duration'])).toBe(3600);
  expect(argumentDefault('aws_s3_bucket', ['force_destroy'])).toBe(false);
  expect(argumentDefault('aws_s3_bucket', ['region'])).toBeUndefined();
  expect(argumentDefault('google_sql_database_instance', ['project'])).toBeUndefined();
});

const KEY = '${tls_private_key.keys[0].private_key_pem}';
const TIME = '2040-01-01T00:00:00Z';
const TRIGGERS = [{ a: '1' }, { a: '2' }];
/** By type: the arguments that it needs, and two values for each argument to change. */
const UTILITIES = {
  terraform_data: [{}, { input: ['a', 'b'], triggers_replace: ['a', 'b'] }],
  null_resource: [{}, { triggers: TRIGGERS }],
  random_id: [{ byte_length: 4 }, { byte_length: [4, 5], keepers: TRIGGERS, prefix: ['a', 'b'] }],
  random_integer: [
    { min: 1, max: 9 },
    { max: [8, 9], seed: ['a', 'b'] },
  ],
  random_pet: [{}, { length: [2, 3], separator: ['-', '_'] }],
  random_string: [{ length: 8 }, { length: [8, 9], special: [true, false], min_upper: [1, 2] }],
  local_file: [
    { filename: 'file', content: 'a' },
    { filename: ['one', 'two'], content: ['a', 'b'], file_permission: ['0600', '0644'] },
  ],
  time_offset: [{ offset_days: 1 }, { offset_days: [1, 2], triggers: TRIGGERS }],
  time_rotating: [{ rotation_days: 1 }, { rotation_days: [1, 2], triggers: TRIGGERS }],
  time_sleep: [{ create_duration: '1ms' }, { create_duration: ['1ms', '2ms'], triggers: TRIGGERS }],
  time_static: [{}, { rfc3339: [TIME, TIME.replace('40', '41')], triggers: TRIGGERS }],
  tls_private_key: [{ algorithm: 'ECDSA' }, { algorithm: ['ECDSA', 'ED25519'], ecdsa_curve: ['P256', 'P384'] }],
  tls_self_signed_cert: [
    { private_key_pem: KEY, allowed_uses: [], validity_period_hours: 9 },
    { private_key_pem: [KEY, KEY.replace('0', '1')], validity_period_hours: [9, 8], early_renewal_hours: [1, 2] },
  ],
  archive_file: [
    { type: 'zip', output_path: 'a.zip', source_content: 'a', source_content_filename: 'a' },
    { source_content: ['a', 'b'], exclude_symlink_directories: [true, false] },
  ],
};

test('real tofu does what the facts on the utility providers say', async () => {
  const configuration = (side) => {
    const resource = {};
    for (const [type, [needed, edits]] of Object.entries(UTILITIES)) {
      const bodies = Object.entries(edits).map(([name, values]) => {
        // Two resources must not write one file.
        const own = {
          ...(needed.filename && { filename: name }),
          ...(needed.output_path && { output_path: `${name}.zip` }),
        };
        return [name, { ...needed, ...own, [name]: values[side] }];
      });
      resource[type] = Object.fromEntries(bodies);
    }
    resource.tls_private_key.keys = { count: 2, algorithm: 'ED25519' };
    return { 'main.tf.json': JSON.stringify({ resource }) };
  };
  const directory = workspace(configuration(0));
  const tofu = realTofu(directory);
  await tofu.init();
  expect((await tofu.apply()).errors).toEqual([]);
  writeFiles(directory, configuration(1));
  const { actions } = await tofu.plan('-out=plan');

  const addresses = Object.entries(UTILITIES).flatMap(([type, [, edits]]) =>
    Object.keys(edits).map((name) => `${type}.${name}`),
  );
  expect(actions).toEqual(addresses.map((address) => `${actionFor(address)} ${address}`).sort());

  const { resource_changes: changes } = JSON.parse((await tofu.run(['show', '-json', 'plan'])).stdout);
  for (const { type, name, change } of changes.filter((one) => one.change.actions[0] === 'update')) {
    const unknown = Object.keys(change.after_unknown).filter((key) => change.after_unknown[key] === true);
    const said = recomputedOnUpdate(type).filter((attribute) => isRecomputed(type, attribute, [name]));
    expect(said.sort(), `${type}.${name}`).toEqual(unknown.sort());
  }
});
