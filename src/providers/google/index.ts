import { USUAL, type Provider } from '../provider.ts';
import { compute } from './compute.ts';
import { deletions } from './deletions.ts';
import { iam } from './iam.ts';
import { services } from './services.ts';

const CLIENT = 'google_client_config';

export const GOOGLE: Provider = {
  ...USUAL,
  name: 'google',
  sources: ['hashicorp/google', 'hashicorp/google-beta', 'opentofu/google', 'opentofu/google-beta'],
  oldestMajor: 4,
  sameAccount: /^(alias|version|region|zone|project|default_labels)$/,
  globalTypes: /./,
  globalSettings: ['project'],
  placeArguments: ['region', 'project'],
  lookupsInherit: ['region', 'zone'],
  defaults: { labels: ['default_labels'] },
  tags: { argument: 'labels' },
  mirrors: ['effective_labels', 'terraform_labels', 'effective_annotations'],
  identifying: ['project', 'region'],
  filledFromSettings: [
    'project',
    'region',
    'zone',
    'deletion_policy',
    'terraform_labels',
    'effective_labels',
    'effective_annotations',
  ],
  keptOnDestroy: { deletion_policy: 'ABANDON' },
  protection: { argument: 'deletion_policy', value: 'PREVENT', evidence: 'two-sources' },
  settings: {
    project: { type: CLIENT, attribute: 'project' },
    region: { type: CLIENT, attribute: 'region' },
    zone: { type: CLIENT, attribute: 'zone' },
  },
  uniqueness: {
    globalId: /^projects\/[a-z][\w-]+\//,
    // The project, which sets all of its objects apart, is compared as their place.
    account: [],
    cloud: [['universe_domain', /.+/s]],
  },
  credentials: /^GOOGLE_((APPLICATION_|BACKEND_)?CREDENTIALS|OAUTH_ACCESS_TOKEN)$/,
  resourceTypes: [compute, iam, services],
  deletions,
  dataSources: () => ({
    google_iam_policy: { isComputedLocally: true, renders: ['policy_data'] },
    google_client_config: {
      isGlobal: true,
      settings: { project: 'project', region: 'region', zone: 'zone' },
      changesAtEveryRead: ['access_token'],
    },
    google_compute_zones: { zoneLists: ['names'] },
    google_kms_secret_ciphertext: { changesAtEveryRead: ['ciphertext'] },
    google_service_account_access_token: { changesAtEveryRead: ['access_token'] },
    google_service_account_id_token: { changesAtEveryRead: ['id_token'] },
    google_storage_object_signed_url: { changesAtEveryRead: ['signed_url'] },
  }),
};
