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
        overwriteArgument: 'upgrade_install',
        forcedBy: ['set'],
        planned: ['status', 'manifest', 'resources'],
      },
    }),
  ],
};
