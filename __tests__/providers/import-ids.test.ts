import { describe, expect, it } from 'vitest';
import { argumentsIn } from '../../src/providers/id-template.ts';
import { attributesWith, cannotBeImported, importIdOf, importIdText, PROVIDERS } from '../../src/providers/index.ts';
import { RECORDS } from './support/records.ts';
import { hasPath, schemaOf } from './support/schemas.ts';

const rows = RECORDS.filter(([, { id }]) => id).map(([type]) => importIdOf(type));

function attributeOf(schema, [name, ...rest]) {
  return rest.length === 0 ? schema?.attributes.get(name) : attributeOf(schema?.blocks.get(name)?.schema, rest);
}

function idFor(type, values) {
  const argument = (name) => JSON.stringify(values[name]);
  const text = importIdText(importIdOf(type), { argument, tags: new Map(), setting: (name) => `"<${name}>"` });
  return text && JSON.parse(text.id);
}

describe('the records', () => {
  it('name only attributes that the real schemas have', () => {
    const wrong = rows.flatMap(({ type, id, fallbacks }) =>
      [id, ...fallbacks]
        .flatMap(argumentsIn)
        .filter((path) => !hasPath(schemaOf('managed', type), path))
        .map((path) => `${type}.${path}`),
    );
    expect(wrong).toEqual([]);
  });

  it('give no ID for a type that cannot be imported', () => {
    expect(rows.filter(({ type }) => cannotBeImported(type))).toEqual([]);
  });

  it('have real overwrite arguments and settings', () => {
    for (const { type } of rows) {
      for (const name of attributesWith(type, 'allowsTakeover'))
        expect(attributeOf(schemaOf('managed', type), [name])?.type.kind, type).toBe('bool');
    }
    for (const { type, attribute } of PROVIDERS.flatMap(({ settings = {} }) => Object.values(settings))) {
      expect(attributeOf(schemaOf('data', type), [attribute])?.type.kind, type).toBe('string');
    }
  });

  it('say nothing of a type that they do not know', () => {
    expect([importIdOf('constructor'), cannotBeImported('constructor')]).toEqual([undefined, undefined]);
    expect(cannotBeImported('aws_iam_policy_attachment')).toContain('aws_iam_role_policy_attachment');
  });
});

const RULE = { security_group_id: 'sg-1', type: 'ingress', protocol: 'tcp', from_port: '1', to_port: '2' };

describe('the form of an ID', () => {
  it.each([
    ['aws_iam_policy', { name: 'p' }, 'arn:<partition>:iam::<account>:policy/p'],
    ['aws_iam_policy', { name: 'p', path: '/a/' }, 'arn:<partition>:iam::<account>:policy/a/p'],
    ['aws_route', { route_table_id: 'rtb-1', destination_ipv6_cidr_block: '::/0' }, 'rtb-1_::/0'],
    ['kubernetes_secret_v1', { 'metadata.name': 's' }, 'default/s'],
    ['google_compute_subnetwork', { project: 'p', region: 'r', name: 'n' }, 'p/r/n'],
    ['google_compute_subnetwork', { name: 'n' }, 'n'],
    ['google_compute_subnetwork', { project: 'p', name: 'n' }, 'p/<region>/n'],
    ['google_compute_instance', { name: 'n', zone: 'projects/p/zones/z' }, '<project>/z/n'],
    ['google_project_iam_member', { project: 'p', role: 'r', member: 'm' }, 'p r m'],
    ['google_project_iam_member', { project: 'p', role: 'r', member: 'm', 'condition.title': 't' }, 'p r m t'],
    ['aws_ecs_service', { name: 'web' }, 'default/web'],
    ['aws_ecs_service', { name: 'web', cluster: 'arn:aws:ecs:r:1:cluster/main' }, 'main/web'],
    [
      'aws_security_group_rule',
      { ...RULE, cidr_blocks: ['10.0.0.0/8'], self: false },
      'sg-1_ingress_tcp_1_2_10.0.0.0/8',
    ],
    ['aws_security_group_rule', { ...RULE, self: true, prefix_list_ids: [] }, 'sg-1_ingress_tcp_1_2_self'],
    ['azurerm_resource_group', { name: 'g' }, '/subscriptions/<subscription>/resourceGroups/g'],
  ])('of %s with %o', (type, values, id) => {
    expect(idFor(type, values)).toBe(id);
  });

  it.each([
    ['the cloud assigns it', 'aws_vpc', { cidr_block: '10.0.0.0/16' }],
    ['the name is generated', 'aws_iam_role', { name_prefix: 'a' }],
    [
      'no form has a place for all that is set',
      'aws_api_gateway_base_path_mapping',
      { domain_name: 'd', domain_name_id: 'i' },
    ],
  ])('is missing where %s', (_, type, values) => {
    expect(idFor(type, values)).toBeUndefined();
  });
});
