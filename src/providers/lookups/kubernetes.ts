import type { PluralLookup, SingularLookup } from '../lookup.ts';
import { equalTo } from './criteria.ts';
import { GLOBAL, objects, plural, singular } from './rows.ts';

/** The API version and kind of each managed type, whose name may also end in `_v1`. */
export const KUBERNETES_KINDS: Readonly<Record<string, readonly [string, string]>> = {
  kubernetes_cluster_role: ['rbac.authorization.k8s.io/v1', 'ClusterRole'],
  kubernetes_cluster_role_binding: ['rbac.authorization.k8s.io/v1', 'ClusterRoleBinding'],
  kubernetes_config_map: ['v1', 'ConfigMap'],
  kubernetes_deployment: ['apps/v1', 'Deployment'],
  kubernetes_namespace: ['v1', 'Namespace'],
  kubernetes_network_policy: ['networking.k8s.io/v1', 'NetworkPolicy'],
  kubernetes_persistent_volume: ['v1', 'PersistentVolume'],
  kubernetes_persistent_volume_claim: ['v1', 'PersistentVolumeClaim'],
  kubernetes_priority_class: ['scheduling.k8s.io/v1', 'PriorityClass'],
  kubernetes_role: ['rbac.authorization.k8s.io/v1', 'Role'],
  kubernetes_role_binding: ['rbac.authorization.k8s.io/v1', 'RoleBinding'],
  kubernetes_secret: ['v1', 'Secret'],
  kubernetes_service: ['v1', 'Service'],
  kubernetes_service_account: ['v1', 'ServiceAccount'],
  kubernetes_stateful_set: ['apps/v1', 'StatefulSet'],
  kubernetes_storage_class: ['storage.k8s.io/v1', 'StorageClass'],
};

const withV1 = (type: string): string => `${type} ${type}_v1`;

export function kubernetesLists(): PluralLookup[] {
  return [
    plural('kubernetes_all_namespaces', withV1('kubernetes_namespace'), 'namespaces=metadata.name', {}, GLOBAL),
    plural(
      'kubernetes_resources',
      Object.keys(KUBERNETES_KINDS).map(withV1).join(' '),
      objects('objects', 'kind apiVersion=api_version'),
      {
        ...equalTo('api_version kind namespace=metadata.namespace'),
        label_selector: { kind: 'label-selector', attribute: 'metadata.labels' },
        field_selector: {
          kind: 'query',
          fields: { 'metadata.name': 'metadata.name', 'metadata.namespace': 'metadata.namespace' },
        },
      },
      GLOBAL,
    ),
  ];
}

/** The provider's other lookups succeed when the object is absent. */
export function kubernetesReads(): SingularLookup[] {
  const reads = withV1('kubernetes_persistent_volume').split(' ');
  return [singular('kubernetes_persistent_volume_v1', 'metadata.name', { ...GLOBAL, reads })];
}
