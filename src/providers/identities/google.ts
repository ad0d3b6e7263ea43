import { from, selected } from './kinds.ts';
import type { Identity } from './search.ts';
import { joinedText } from './text.ts';

interface Listing {
  /** The result, then the attribute of each element that holds the name, then the one that holds the import ID. */
  readonly result: readonly [string, string, string];
  /** The resource's argument that holds the name. */
  readonly argument?: string;
  /** Arguments that the lookup shares with the resource, besides `project`. */
  readonly shared?: readonly string[];
  /** The listed name is a path that ends in the resource's. */
  readonly path?: boolean;
}

function listed(lookup: string, { result: [list, key, id], argument = 'name', shared = [], path }: Listing): Identity {
  return from([argument], (subject, name) => {
    const attributes: Record<string, string> = {};
    for (const setting of ['project', ...shared]) {
      const value = subject.argument(setting);
      if (value === null) return undefined;
      if (value !== undefined) attributes[setting] = value;
    }
    const test = (item: string): string =>
      path ? `endswith(${item}.${key}, ${joinedText('"/"', name)})` : `${item}.${key} == ${name}`;
    const ids = selected(
      (data) => `coalesce(${data}.${list}, [])`,
      [name],
      test,
      (item) => `${item}.${id}`,
    );
    return { lookup, body: { attributes }, match: { kind: 'ids', ids } };
  });
}

/** The lookup would search every region, so the resource must name its own. */
function regional(identity: Identity, setting = 'region'): Identity {
  return (subject) => (subject.argument(setting) ? identity(subject) : undefined);
}

function inParent(parent: string, identity: Identity): Identity {
  return (subject) => {
    const search = identity(subject);
    return search && { ...search, needsParent: parent };
  };
}

/** The lookup lists bare names, and the import ID is `PROJECT/NAME`, or the name in the provider's project. */
function named(lookup: string, names: (data: string) => string, argument = 'name'): Identity {
  return from([argument], (subject, name) => {
    const project = subject.argument('project');
    if (project === null) return undefined;
    const attributes: Record<string, string> = project ? { project } : {};
    return {
      lookup,
      body: { attributes },
      match: { kind: 'name', listed: names, name, id: project ? joinedText(project, '"/"', name) : name },
    };
  });
}

function each(list: string, attribute: string): (data: string) => string {
  return (data) => `[for found in coalesce(${data}.${list}, []) : found.${attribute}]`;
}

export const GOOGLE: Readonly<Record<string, Identity>> = {
  google_compute_network: named('google_compute_networks', (data) => `coalesce(${data}.networks, [])`),
  google_storage_bucket: named('google_storage_buckets', each('buckets', 'name')),
  google_bigquery_dataset: named('google_bigquery_datasets', each('datasets', 'dataset_id'), 'dataset_id'),
  google_dns_managed_zone: named('google_dns_managed_zones', each('managed_zones', 'name')),
  google_sql_database_instance: named('google_sql_database_instances', each('instances', 'name')),
  google_compute_subnetwork: listed('google_compute_subnetworks', {
    result: ['subnetworks', 'name', 'self_link'],
    shared: ['region'],
  }),
  google_compute_router: listed('google_compute_routers', {
    result: ['routers', 'name', 'self_link'],
    shared: ['region'],
  }),
  google_compute_forwarding_rule: listed('google_compute_forwarding_rules', {
    result: ['rules', 'name', 'self_link'],
    shared: ['region'],
  }),
  google_compute_address: regional(
    listed('google_compute_addresses', { result: ['addresses', 'name', 'self_link'], shared: ['region'] }),
  ),
  google_compute_image: listed('google_compute_images', { result: ['images', 'name', 'self_link'] }),
  google_service_account: listed('google_service_accounts', {
    result: ['accounts', 'account_id', 'name'],
    argument: 'account_id',
  }),
  google_secret_manager_secret: listed('google_secret_manager_secrets', {
    result: ['secrets', 'secret_id', 'name'],
    argument: 'secret_id',
  }),
  google_project_iam_custom_role: listed('google_project_iam_custom_roles', {
    result: ['roles', 'role_id', 'name'],
    argument: 'role_id',
  }),
  google_kms_key_ring: listed('google_kms_key_rings', {
    result: ['key_rings', 'id', 'id'],
    shared: ['location'],
    path: true,
  }),
  google_artifact_registry_repository: regional(
    listed('google_artifact_registry_repositories', {
      result: ['repositories', 'repository_id', 'id'],
      argument: 'repository_id',
      shared: ['location'],
    }),
    'location',
  ),
  google_kms_crypto_key: inParent(
    'key_ring',
    listed('google_kms_crypto_keys', { result: ['keys', 'id', 'id'], shared: ['key_ring'], path: true }),
  ),
  google_project: from(['project_id'], (_, name) => ({
    lookup: 'google_projects',
    body: { attributes: { filter: joinedText('"lifecycleState:ACTIVE id:"', name) } },
    match: { kind: 'name', listed: each('projects', 'project_id'), name, id: name },
  })),
};
