import { describe, expect, it } from 'vitest';
import { generatedImportIds } from '../../src/providers/generated/index.ts';
import { argumentsIn, needsLookup } from '../../src/providers/id-template.ts';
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
    ['aws_budgets_budget', { name: 'b' }, '<account>:b'],
    ['aws_budgets_budget', { name: 'b', account_id: '1' }, '1:b'],
    ['aws_cloudformation_stack_set', { name: 's' }, 's'],
    ['aws_cloudformation_stack_set', { name: 's', call_as: 'DELEGATED_ADMIN' }, 's,DELEGATED_ADMIN'],
    ['github_branch', { repository: 'r', branch: 'b' }, 'r:b'],
    ['github_branch', { repository: 'r', branch: 'b', source_branch: 'develop' }, 'r:b:develop'],
    ['github_repository_environment', { repository: 'r', environment: 'eu:prod' }, 'r:eu??prod'],
    ['google_kms_autokey_config', { folder: 'folders/1' }, 'folders/1/autokeyConfig'],
    ['azurerm_resource_group', { name: 'g' }, '/subscriptions/<subscription>/resourceGroups/g'],
  ])('of %s with %o', (type, values, id) => {
    expect(idFor(type, values)).toBe(id);
  });

  it.each([
    ['the cloud assigns it', 'aws_vpc', { cidr_block: '10.0.0.0/16' }],
    ['the mesh is in another account', 'aws_appmesh_virtual_node', { mesh_name: 'm', name: 'n', mesh_owner: '1' }],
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

/** By provider, how an argument is called that says whose object is meant, or which of several. */
const MAY_PICK = {
  aws: /^(\w+_owner|owner_account|(aws_)?account_id|catalog_id|registry_id|call_as|qualifier|event_bus_name|set_identifier|q_type)$/,
  google: /^(project|folder|organization|org_id|parent)$/,
  azurerm: /^(slot|slot_name)$/,
};

/** These only repeat a part of the ID, or describe something else than the object. */
const DO_NOT_PICK = [
  'aws_redshift_cluster.owner_account',
  'aws_redshift_endpoint_access.resource_owner',
  'aws_redshiftserverless_endpoint_access.owner_account',
  'google_access_context_manager_access_level.parent',
  'google_access_context_manager_authorized_orgs_desc.parent',
  'google_access_context_manager_service_perimeter.parent',
  'google_dataplex_glossary_category.parent',
  'google_dataplex_glossary_term.parent',
  'google_dataproc_session_template.project',
  'google_iam_workforce_pool.parent',
  'google_project.org_id',
  'google_project_access_approval_settings.project',
];

it('an argument that may pick the object changes its ID, or leaves it with none, in every row', () => {
  const types = new Set([...rows.map(({ type }) => type), ...generatedImportIds().keys()]);
  const ignored = [...types].flatMap((type) => {
    const [row, mayPick] = [importIdOf(type), MAY_PICK[type.split('_')[0]]];
    if (!row || !mayPick || needsLookup(row)) return [];
    const usual = Object.fromEntries(argumentsIn(row.id).map((name) => [name, 'usual']));
    return [...(schemaOf('managed', type)?.attributes ?? [])]
      .filter(([name, { required, optional }]) => (required || optional) && mayPick.test(name))
      .filter(([name]) => idFor(type, { ...usual, [name]: 'other' })?.includes('other') === false)
      .map(([name]) => `${type}.${name}`);
  });
  expect(ignored.sort()).toEqual(DO_NOT_PICK);
});
