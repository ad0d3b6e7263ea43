import { USUAL, type Provider } from '../provider.ts';

export const HELM: Provider = {
  ...USUAL,
  name: 'helm',
  sources: ['hashicorp/helm', 'opentofu/helm'],
  oldestMajor: 3,
};
