import { deletionRows, type DeletionRow } from '../deletion.ts';
import { byName } from '../finders.ts';
import type { ReadRow } from '../lookup-rows.ts';
import { USUAL, type Provider, type Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';

/** Each of these has a twin whose name ends in `_v1`. */
function withV1(nouns: string): string {
  return nouns.replace(/\S+/g, '$& $&_v1');
}

function deletions(): DeletionRow[] {
  const { hold, goWith } = deletionRows('kubernetes', 'documentation');
  const inNamespace = `config_map deployment ingress limit_range network_policy persistent_volume_claim resource_quota
    role role_binding secret service service_account stateful_set`;
  return [
    hold('volume', withV1('persistent_volume persistent_volume_claim')),
    hold('namespace', withV1('namespace')),
    goWith(withV1('namespace'), 'metadata.namespace', `${withV1(inNamespace)} cron_job_v1 daemon_set_v1 daemonset`),
  ];
}

const RBAC = 'rbac.authorization.k8s.io/v1';
const NAMESPACED: ResourceType = { id: ['{metadata.namespace}/{metadata.name}', 'default/{metadata.name}'] };
const CLUSTER_WIDE: ResourceType = { id: '{metadata.name}' };

/** A kind that belongs to no namespace is listed whichever one is asked for, and usually none is. */
function listedAs(scope: ResourceType, version: string, kind: string): ResourceType {
  return { ...scope, kind, derived: { api_version: version, 'metadata.namespace': 'default' } };
}

/** A type that has a twin whose name ends in `_v1`. */
function twins(noun: string, record: ResourceType): Records {
  const type = `kubernetes_${noun}`;
  const { read, list, ...shared } = record;
  return { [type]: { ...shared, read, list }, [`${type}_v1`]: { ...shared, lookedUpAs: type } };
}

/** A lookup that sets its ID from its arguments, and leaves the rest null where there is no object. */
function nullable(noun: string, by = 'metadata.name'): ReadRow {
  return { type: `kubernetes_${noun} kubernetes_${noun}_v1`, by, whenAbsent: 'null', alwaysSet: 'id' };
}

/** A type in a namespace whose lookup is of that kind. */
function withNullable(noun: string, kind: string): Records {
  return twins(noun, { ...listedAs(NAMESPACED, 'v1', kind), read: nullable(noun, 'metadata.name metadata.namespace') });
}

function records(): Records {
  return {
    ...twins('cluster_role', listedAs(CLUSTER_WIDE, RBAC, 'ClusterRole')),
    ...twins('cluster_role_binding', listedAs(CLUSTER_WIDE, RBAC, 'ClusterRoleBinding')),
    ...withNullable('config_map', 'ConfigMap'),
    kubernetes_cron_job_v1: NAMESPACED,
    kubernetes_daemon_set_v1: NAMESPACED,
    kubernetes_daemonset: NAMESPACED,
    ...twins('deployment', listedAs(NAMESPACED, 'apps/v1', 'Deployment')),
    ...twins('horizontal_pod_autoscaler', NAMESPACED),
    kubernetes_horizontal_pod_autoscaler_v2: NAMESPACED,
    ...twins('ingress', NAMESPACED),
    ...twins('ingress_class', CLUSTER_WIDE),
    ...twins('job', { ...NAMESPACED, lifecycle: { isAction: true } }),
    kubernetes_manifest: {
      id: [
        'apiVersion={manifest.apiVersion},kind={manifest.kind},namespace={manifest.metadata.namespace},name={manifest.metadata.name}',
        'apiVersion={manifest.apiVersion},kind={manifest.kind},name={manifest.metadata.name}',
      ],
    },
    ...twins('limit_range', NAMESPACED),
    ...twins('mutating_webhook_configuration', CLUSTER_WIDE),
    ...twins('namespace', {
      ...listedAs(CLUSTER_WIDE, 'v1', 'Namespace'),
      read: nullable('namespace'),
      list: { type: 'kubernetes_all_namespaces', gives: 'namespaces=metadata.name', whenEmpty: 'empty' },
      find: byName('metadata.name'),
    }),
    ...twins('network_policy', listedAs(NAMESPACED, 'networking.k8s.io/v1', 'NetworkPolicy')),
    ...twins('persistent_volume', {
      ...listedAs(CLUSTER_WIDE, 'v1', 'PersistentVolume'),
      read: { type: 'kubernetes_persistent_volume_v1', by: 'metadata.name' },
    }),
    ...withNullable('persistent_volume_claim', 'PersistentVolumeClaim'),
    ...twins('pod', NAMESPACED),
    kubernetes_pod_disruption_budget_v1: NAMESPACED,
    ...twins('priority_class', listedAs(CLUSTER_WIDE, 'scheduling.k8s.io/v1', 'PriorityClass')),
    ...twins('resource_quota', NAMESPACED),
    ...twins('role', listedAs(NAMESPACED, RBAC, 'Role')),
    ...twins('role_binding', listedAs(NAMESPACED, RBAC, 'RoleBinding')),
    ...withNullable('secret', 'Secret'),
    ...withNullable('service', 'Service'),
    ...twins('service_account', listedAs(NAMESPACED, 'v1', 'ServiceAccount')),
    ...twins('stateful_set', listedAs(NAMESPACED, 'apps/v1', 'StatefulSet')),
    ...twins('storage_class', listedAs(CLUSTER_WIDE, 'storage.k8s.io/v1', 'StorageClass')),
    ...twins('validating_webhook_configuration', CLUSTER_WIDE),
  };
}

export const KUBERNETES: Provider = {
  ...USUAL,
  name: 'kubernetes',
  sources: ['hashicorp/kubernetes', 'opentofu/kubernetes'],
  oldestMajor: 2,
  globalTypes: /./,
  identifying: ['metadata.uid'],
  resourceTypes: [records],
  deletions,
  dataSources: () => ({
    kubernetes_resources: {
      inventory: {
        gives: 'objects(kind=cloud_kind apiVersion=api_version)',
        by: `api_version kind=cloud_kind namespace=metadata.namespace label_selector=metadata.labels:label-selector
          field_selector:query`,
        filters: 'metadata.name metadata.namespace',
      },
    },
  }),
};
