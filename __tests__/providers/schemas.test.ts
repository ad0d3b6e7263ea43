import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { availableSchemas } from '../../src/repository/schemas.ts';
import { listOf, mapOf, setOf, STRING } from '../../src/model/type.ts';
import { findSchema } from '../../src/providers/schema-format.ts';
import { PROJECT, toolEnv } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

const { find } = availableSchemas();

test('the committed schemas are what the script makes from the pinned providers', async () => {
  const fresh = workspace();
  const committed = join(PROJECT, 'src', 'providers', 'schemas');
  await execa('node', ['scripts/generate/schemas.ts', fresh], { cwd: PROJECT, env: toolEnv(), extendEnv: false });
  expect(readdirSync(committed)).toEqual(readdirSync(fresh));
  const read = (directory, name) => readFileSync(join(directory, name), 'utf8').replaceAll('\r\n', '\n');
  expect(readdirSync(fresh).filter((name) => read(fresh, name) !== read(committed, name))).toEqual([]);
});

test('an attribute has its type and its flags', () => {
  const { attributes } = find('hashicorp/aws', 'managed', 'aws_vpc');
  expect(attributes.get('arn')).toEqual({
    type: STRING,
    required: false,
    optional: false,
    computed: true,
    sensitive: false,
  });
  expect(attributes.get('tags')).toMatchObject({ type: mapOf(STRING), optional: true, computed: false });
  expect(find('hashicorp/aws', 'data', 'aws_vpcs').attributes.get('ids').type).toEqual(listOf(STRING));
  expect(find('hashicorp/aws', 'data', 'aws_iam_roles').attributes.get('names').type).toEqual(setOf(STRING));
  expect(find('hashicorp/random', 'managed', 'random_password').attributes.get('result').sensitive).toBe(true);
});

test('a nested attribute is an ordinary attribute of an object type', () => {
  const { type } = find('hashicorp/helm', 'managed', 'helm_release').attributes.get('set');
  expect(type.kind).toBe('list');
  expect(type.element.attributes.get('name')).toEqual(STRING);
});

test('very deep blocks are cut off, and say so', () => {
  let schema = find('hashicorp/aws', 'managed', 'aws_wafv2_rule_group');
  const truncated = ['rule', 'statement', 'and_statement', 'statement', 'and_statement'].map((name) => {
    schema = schema.blocks.get(name).schema;
    return schema.truncated;
  });
  expect(truncated).toEqual([false, false, false, false, true]);
});

test.each([
  ['hashicorp/google-beta', 'google_project'],
  ['opentofu/aws', 'aws_vpc'],
  ['registry.terraform.io/HashiCorp/aws', 'aws_vpc'],
  ['terraform.io/builtin/terraform', 'terraform_data'],
])('%s has %s', (provider, type) => {
  expect(find(provider, 'managed', type).attributes.has('id')).toBe(true);
});

test.each([
  ['someone/aws', 'managed', 'aws_vpc'],
  ['example.com/hashicorp/aws', 'managed', 'aws_vpc'],
  ['hashicorp/vault', 'managed', 'vault_mount'],
  ['hashicorp/../aws', 'managed', 'aws_vpc'],
  ['hashicorp/aws', 'managed', 'aws_vp'],
  ['hashicorp/aws', 'managed', 'aws_vpcs'],
  ['terraform.io/builtin/terraform', 'data', 'terraform_remote_state'],
])('there are no facts on %s %s %s', (provider, mode, type) => {
  expect(find(provider, mode, type)).toBeUndefined();
});

test('a file that was checked out with CRLF reads the same', () => {
  const schema = findSchema('# heading\r\nmanaged a_b {"id":"c"}\r\n', 'managed', 'a_b');
  expect(schema.attributes.get('id').computed).toBe(true);
});
