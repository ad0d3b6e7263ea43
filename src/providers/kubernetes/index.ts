import { USUAL, type Provider } from '../provider.ts';

export const KUBERNETES: Provider = {
  ...USUAL,
  name: 'kubernetes',
  sources: ['hashicorp/kubernetes', 'opentofu/kubernetes'],
  oldestMajor: 2,
  identifying: ['metadata.uid'],
};
