import { USUAL, type Provider } from '../provider.ts';

export const HELM: Provider = {
  ...USUAL,
  name: 'helm',
  sources: ['hashicorp/helm', 'opentofu/helm'],
  oldestMajor: 3,
  resourceTypes: [
    () => ({
      helm_release: {
        // No default: without a namespace, the provider takes one from the environment.
        id: '{namespace}/{name}',
        attributes: {
          upgrade_install: { allowsTakeover: true },
          set: { isTrigger: true },
          status: { isPlanned: true },
          manifest: { isPlanned: true },
          resources: { isPlanned: true },
        },
      },
    }),
  ],
};
