import type { DataSource } from '../resource-type.ts';

export function dataSources(): Record<string, DataSource> {
  return {
    aws_availability_zones: { zoneLists: ['names', 'zone_ids'] },
    aws_caller_identity: { isGlobal: true, settings: { account_id: 'account', id: 'account' } },
    aws_codeartifact_authorization_token: { changesAtEveryRead: ['authorization_token', 'expiration'] },
    aws_ecr_authorization_token: { changesAtEveryRead: ['authorization_token', 'password', 'expires_at'] },
    aws_ecrpublic_authorization_token: { changesAtEveryRead: ['authorization_token', 'password', 'expires_at'] },
    aws_eks_cluster_auth: { changesAtEveryRead: ['token'] },
    aws_kms_ciphertext: { changesAtEveryRead: ['ciphertext_blob'] },
    aws_partition: { isGlobal: true },
    aws_redshift_cluster_credentials: { changesAtEveryRead: ['db_password', 'expiration'] },
    aws_redshiftserverless_credentials: { changesAtEveryRead: ['db_password', 'expiration'] },
    aws_region: { settings: { id: 'region', name: 'region', region: 'region' } },
    aws_secretsmanager_random_password: { changesAtEveryRead: ['random_password'] },
  };
}
