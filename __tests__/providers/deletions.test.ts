import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lifecycleOf, protectionsOf, secondCreateOf } from '../../src/providers/index.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace } from '../support/workspace.ts';
import { RECORDS } from './support/records.ts';
import { hasPath, schemaOf } from './support/schemas.ts';

test('every type and argument that a fact names is in the real schemas', () => {
  const named = RECORDS.flatMap(([type, { lifecycle = {} }]) => {
    const { protections = [], emptiedBy, goesWith = [], heldBy = [], nameHeld } = lifecycle;
    const own = [...protections, emptiedBy, ...goesWith, nameHeld?.unless].map((fact) => fact?.argument);
    return [
      ...[...own, ...protections.map(({ unlessSet }) => unlessSet)].flatMap((path) => (path ? [[type, path]] : [])),
      ...goesWith.map(({ parent }) => [parent]),
      ...heldBy.map(({ user, argument }) => [user, argument]),
    ];
  });
  const exists = ([type, path]) => schemaOf('managed', type) && (!path || hasPath(schemaOf('managed', type), path));
  expect(named.filter((name) => !exists(name))).toEqual([]);
});

test('a type keeps the facts of every row that names it, and those of its record', () => {
  expect(lifecycleOf('aws_db_instance')).toMatchObject({
    holds: 'database',
    protections: [{ argument: 'deletion_protection' }, { argument: 'skip_final_snapshot' }],
  });
  expect(lifecycleOf('google_kms_key_ring')).toMatchObject({ neverDeleted: true, nameHeld: {} });
});

test('a protection knows whether it is on by default', () => {
  const defaults = (type) => Object.fromEntries(protectionsOf(type).map((one) => [one.argument, one.isDefault]));
  expect(defaults('aws_db_instance')).toEqual({ deletion_protection: false, skip_final_snapshot: true });
  expect(defaults('google_bigquery_table')).toEqual({ deletion_protection: true, deletion_policy: false });
  expect(defaults('google_project')).toEqual({ deletion_policy: true });
  expect(defaults('google_project_iam_member')).toEqual({});
});

test('a create under a taken name', () => {
  expect(secondCreateOf('aws_iam_role')).toEqual({ outcome: 'fails', evidence: 'emulator' });
  expect(secondCreateOf('aws_s3_bucket_policy')).toEqual({ outcome: 'overwrites', evidence: 'documentation' });
  expect(secondCreateOf('azurerm_resource_group')?.outcome).toBe('fails');
  expect(secondCreateOf('aws_vpc')).toBeUndefined();
  expect(secondCreateOf('acme_widget')).toBeUndefined();
});

test.each(['local_file', 'local_sensitive_file'])('a %s that is created first is then deleted', async (type) => {
  expect(secondCreateOf(type)).toEqual({ outcome: 'overwrites', evidence: 'emulator' });
  const body = { filename: 'file', content: 'a', lifecycle: { create_before_destroy: true } };
  const directory = workspace({ 'main.tf.json': JSON.stringify({ resource: { [type]: { it: body } } }) });
  const tofu = realTofu(directory);
  await tofu.init();
  await tofu.apply();
  expect(existsSync(join(directory, 'file'))).toBe(true);
  expect((await tofu.apply(`-replace=${type}.it`)).errors).toEqual([]);
  expect(existsSync(join(directory, 'file'))).toBe(false);
});
