import type { Conflict } from '../ownership.ts';
import { claim, conflict, inline, listedIn, onePerParent, resets } from './rows.ts';

/** What has an IAM policy, the argument that names it, and those that say where it is. */
const IAM_TARGETS: readonly (readonly [noun: string, key: string, ...scope: string[]])[] = [
  ['artifact_registry_repository', 'repository', 'project', 'location'],
  ['bigquery_dataset', 'dataset_id', 'project'],
  ['bigquery_table', 'table_id', 'dataset_id', 'project'],
  ['billing_account', 'billing_account_id'],
  ['cloud_run_service', 'service', 'project', 'location'],
  ['cloud_run_v2_job', 'name', 'project', 'location'],
  ['cloud_run_v2_service', 'name', 'project', 'location'],
  ['cloudfunctions2_function', 'cloud_function', 'project', 'location'],
  ['cloudfunctions_function', 'cloud_function', 'project', 'region'],
  ['compute_subnetwork', 'subnetwork', 'project', 'region'],
  ['folder', 'folder'],
  ['kms_crypto_key', 'crypto_key_id'],
  ['kms_key_ring', 'key_ring_id'],
  ['organization', 'org_id'],
  ['project', 'project'],
  ['pubsub_subscription', 'subscription', 'project'],
  ['pubsub_topic', 'topic', 'project'],
  ['secret_manager_secret', 'secret_id', 'project'],
  ['service_account', 'service_account_id'],
  ['spanner_database', 'database', 'instance', 'project'],
  ['storage_bucket', 'bucket'],
];

function iam([noun, key, ...scopedBy]: (typeof IAM_TARGETS)[number]): Conflict[] {
  const type = `google_${noun}_iam`;
  const policy = `the IAM policy of one \`google_${noun}\``;
  const role = `the members of one role on one \`google_${noun}\``;
  const help = `use \`${type}_member\` for every grant: it leaves the others alone`;
  // A role has one binding for each condition.
  const byRole = { scopedBy: [...scopedBy, 'condition'] };
  return [
    onePerParent(`${type}_policy`, key, 'policy_data', policy, { scopedBy, help }),
    conflict(claim(`${type}_policy`, key), claim(`${type}_binding`, key), policy, help, { scopedBy }),
    conflict(claim(`${type}_policy`, key), claim(`${type}_member`, key), policy, help, { scopedBy }),
    onePerParent(`${type}_binding`, `${key} role`, 'members', role, { ...byRole, help }),
    conflict(claim(`${type}_binding`, `${key} role`), claim(`${type}_member`, `${key} role`), role, help, {
      ...byRole,
      ...listedIn('members', 'member'),
    }),
  ];
}

const IN_PROJECT = { scopedBy: ['project'] };

export const GOOGLE: readonly Conflict[] = [
  ...IAM_TARGETS.flatMap(iam),
  ...['access', 'iam_binding', 'iam_member'].map((rival) =>
    inline(
      claim('google_bigquery_dataset', 'dataset_id'),
      'access',
      claim(`google_bigquery_dataset_${rival}`, 'dataset_id'),
      'the access list of one dataset',
      IN_PROJECT,
    ),
  ),
  inline(
    claim('google_container_cluster', 'name|id'),
    'node_pool',
    claim('google_container_node_pool', 'cluster'),
    'the node pools of one cluster',
    { scopedBy: ['project', 'location'] },
  ),
  inline(
    claim('google_compute_security_policy', 'name'),
    'rule',
    claim('google_compute_security_policy_rule', 'security_policy'),
    'the rules of one security policy',
    IN_PROJECT,
  ),
  resets(
    claim('google_compute_instance', 'name|id|self_link'),
    'attached_disk',
    claim('google_compute_attached_disk', 'instance'),
    'the disks of one instance',
  ),
  onePerParent('google_compute_project_metadata', 'project', 'metadata', 'the metadata of one project'),
];
