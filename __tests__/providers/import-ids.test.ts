import { describe, expect, it } from 'vitest';
import { bundledSchemas } from '../../src/repository/schemas.ts';
import {
  cannotBeImported,
  idPartsFor,
  importIdOf,
  importIds,
  parseId,
  SETTING_SOURCES,
} from '../../src/providers/import-ids/index.ts';
import { NOT_IMPORTABLE } from '../../src/providers/import-ids/not-importable.ts';
import { OVERWRITE_ARGUMENTS } from '../../src/providers/import-ids/arguments.ts';
import { SWEPT } from '../../src/providers/import-ids/swept.ts';

const schemas = bundledSchemas();
const rows = importIds();
const schemaOf = (type, mode = 'managed') => schemas.find(`hashicorp/${type.split('_')[0]}`, mode, type);

function attributeOf(schema, [name, ...rest]) {
  return rest.length === 0 ? schema?.attributes.get(name) : attributeOf(schema?.blocks.get(name)?.schema, rest);
}

function idFor(type, values) {
  return idPartsFor(importIdOf(type), (path) => path.join('.') in values)
    ?.map((part) => part.text ?? (part.setting ? `<${part.setting}>` : values[part.path.join('.')]))
    .join('');
}

describe('the table', () => {
  it.each([
    ['aws', 150],
    ['google', 100],
    ['azurerm', 60],
    ['kubernetes', 20],
    ['helm', 1],
  ])('covers %s', (provider, least) => {
    expect(rows.filter(({ type }) => type.startsWith(`${provider}_`)).length).toBeGreaterThanOrEqual(least);
  });

  it('names only string attributes that the real schemas have', () => {
    const wrong = rows.flatMap(({ type, id, fallbacks }) =>
      [id, ...fallbacks]
        .flatMap(parseId)
        .filter(({ kind, path }) => kind === 'attribute' && attributeOf(schemaOf(type), path)?.type.kind !== 'string')
        .map(({ path }) => `${type}.${path.join('.')}`),
    );
    expect(wrong).toEqual([]);
  });

  it('lists each type once', () => {
    expect(rows.filter((row) => importIdOf(row.type).id !== row.id || cannotBeImported(row.type))).toEqual([]);
    expect(new Set(rows.map(({ type }) => type)).size).toBe(rows.length);
  });

  it('marks as swept only types that it has', () => {
    expect(SWEPT.length).toBeGreaterThanOrEqual(40);
    expect(SWEPT.filter((type) => importIdOf(type)?.evidence !== 'emulator')).toEqual([]);
  });

  it('has real overwrite arguments, settings and unimportable types', () => {
    for (const [type, name] of Object.entries(OVERWRITE_ARGUMENTS)) {
      expect(attributeOf(schemaOf(type), [importIdOf(type).overwriteArgument])?.type.kind, name).toBe('bool');
    }
    for (const { type, attribute } of Object.values(SETTING_SOURCES)) {
      expect(attributeOf(schemaOf(type, 'data'), [attribute])?.type.kind, type).toBe('string');
    }
    expect([...NOT_IMPORTABLE.keys()].filter((type) => !schemaOf(type))).toEqual([]);
  });

  it('says nothing of a type that it does not know', () => {
    expect([importIdOf('constructor'), cannotBeImported('constructor')]).toEqual([undefined, undefined]);
    expect(cannotBeImported('aws_iam_policy_attachment')).toContain('aws_iam_role_policy_attachment');
  });
});

describe('the form of an ID', () => {
  it.each([
    ['aws_iam_policy', { name: 'p' }, 'arn:<partition>:iam::<account>:policy/p'],
    ['aws_iam_policy', { name: 'p', path: '/a/' }, 'arn:<partition>:iam::<account>:policy/a/p'],
    ['aws_route', { route_table_id: 'rtb-1', destination_ipv6_cidr_block: '::/0' }, 'rtb-1_::/0'],
    ['kubernetes_secret_v1', { 'metadata.name': 's' }, 'default/s'],
    ['google_compute_subnetwork', { project: 'p', region: 'r', name: 'n' }, 'p/r/n'],
    ['google_compute_subnetwork', { name: 'n' }, 'n'],
    ['azurerm_resource_group', { name: 'g' }, '/subscriptions/<subscription>/resourceGroups/g'],
  ])('of %s with %o', (type, values, id) => {
    expect(idFor(type, values)).toBe(id);
  });

  it.each([
    ['the cloud assigns it', 'aws_vpc', { cidr_block: '10.0.0.0/16' }],
    ['the name is generated', 'aws_iam_role', { name_prefix: 'a' }],
    ['a shorter form would drop the project', 'google_compute_subnetwork', { project: 'p', name: 'n' }],
  ])('is missing where %s', (_, type, values) => {
    expect(idFor(type, values)).toBeUndefined();
  });
});
