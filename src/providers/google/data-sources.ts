import type { DataSource } from '../resource-type.ts';

export function dataSources(): Record<string, DataSource> {
  return {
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
  };
}
