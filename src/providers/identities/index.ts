import { AWS } from './aws.ts';
import { AZURERM } from './azurerm.ts';
import { GOOGLE } from './google.ts';
import type { Identity } from './search.ts';

const kubernetesNamespace: Identity = (subject) => {
  const name = subject.argument('metadata.name');
  if (!name) return undefined;
  return {
    lookup: 'kubernetes_all_namespaces',
    body: { attributes: {} },
    match: { kind: 'name', listed: (lookup) => `${lookup}.namespaces`, name, id: name },
    by: 'metadata.name',
  };
};

/** By resource type: the lookup that finds an object by the resource's own name or tags. */
export const IDENTITIES: ReadonlyMap<string, Identity> = new Map(
  Object.entries({
    ...AWS,
    ...GOOGLE,
    ...AZURERM,
    kubernetes_namespace: kubernetesNamespace,
    kubernetes_namespace_v1: kubernetesNamespace,
  }),
);
