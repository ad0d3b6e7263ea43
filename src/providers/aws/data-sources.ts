import type { DataSource } from '../resource-type.ts';

export function dataSources(): Record<string, DataSource> {
  return {
    aws_availability_zones: { zoneLists: ['names', 'zone_ids'] },
    aws_caller_identity: { isGlobal: true, settings: { account_id: 'account', id: 'account' } },
    aws_cloudformation_export: { read: { alwaysSet: 'value' } },
    aws_codeartifact_authorization_token: { changesAtEveryRead: ['authorization_token', 'expiration'] },
    aws_dynamodb_table_item: { read: { alwaysSet: 'item' } },
    aws_ec2_transit_gateway_dx_gateway_attachment: { read: {} },
    aws_ec2_transit_gateway_vpn_attachment: { read: {} },
    aws_ecr_authorization_token: { changesAtEveryRead: ['authorization_token', 'password', 'expires_at'] },
    aws_ecr_image: { read: { alwaysSet: 'image_digest image_uri' } },
    aws_ecrpublic_authorization_token: { changesAtEveryRead: ['authorization_token', 'password', 'expires_at'] },
    aws_eks_cluster_auth: { changesAtEveryRead: ['token'] },
    aws_iam_policy_document: { isComputedLocally: true, renders: ['json', 'minified_json'], opener: '{' },
    aws_kms_ciphertext: { changesAtEveryRead: ['ciphertext_blob'] },
    aws_partition: { isGlobal: true },
    aws_redshift_cluster_credentials: { changesAtEveryRead: ['db_password', 'expiration'] },
    aws_redshiftserverless_credentials: { changesAtEveryRead: ['db_password', 'expiration'] },
    aws_region: { settings: { id: 'region', name: 'region', region: 'region' } },
    aws_resourcegroupstaggingapi_resources: {
      inventory: {
        gives: 'resource_tag_mapping_list(resource_arn=arn tags)',
        by: `tag_filter:tag-filters resource_type_filters=cloud_kind:prefix resource_arn_list=arn
          include_compliance_details:ignored`,
        whenEmpty: 'empty',
      },
      tested: true,
    },
    aws_secretsmanager_random_password: { changesAtEveryRead: ['random_password'] },
  };
}
