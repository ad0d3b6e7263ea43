import { byName, inParent } from '../finders.ts';
import { OVERWRITES } from '../no-importer.ts';
import { inline, onePerParent, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byTaggingApi } from './finders.ts';

export const storage = (): Records => ({
  aws_backup_framework: { id: '{name}', read: 'name' },
  aws_backup_plan: { id: '{id}', read: 'plan_id=id' },
  aws_backup_report_plan: { id: '{name}', read: 'name' },
  aws_backup_vault: { id: '{name}', read: 'name', tested: 'import read' },
  aws_backup_vault_policy: { owns: [onePerParent('backup_vault_name', 'policy', 'the policy of one backup vault')] },
  aws_efs_access_point: {
    id: '{id}',
    create: 'duplicates',
    read: 'access_point_id=id',
    list: { gives: 'ids=id arns=arn', by: 'file_system_id' },
    tested: 'read list',
  },
  aws_efs_file_system: {
    id: '{id}',
    create: 'duplicates',
    kind: 'elasticfilesystem:file-system',
    read: { by: 'creation_token file_system_id=id tags', alwaysSet: 'file_system_id dns_name' },
    find: byTaggingApi('end'),
    tested: 'import read',
  },
  aws_efs_file_system_policy: { owns: [onePerParent('file_system_id', 'policy', 'the policy of one file system')] },
  aws_efs_mount_target: { id: '{id}', read: 'file_system_id mount_target_id=id' },
  aws_fsx_ontap_file_system: { read: 'id' },
  aws_fsx_ontap_storage_virtual_machine: {
    filters: 'file-system-id=file_system_id',
    list: { gives: 'ids=id', by: 'filter' },
  },
  aws_fsx_windows_file_system: { read: 'id' },
  aws_glacier_vault: { id: '{name}', create: 'takes-over' },
  aws_s3_access_point: {
    read: 'name',
    list: {
      type: 'aws_s3control_access_points',
      gives: 'access_points(name bucket access_point_arn=arn)',
      by: 'bucket',
    },
  },
  aws_s3_bucket: {
    id: '{bucket}',
    globalName: 'bucket',
    kind: 's3:bucket',
    read: 'bucket',
    find: byTaggingApi('end', { argument: 'bucket', after: ':::' }),
    derived: { id: '{bucket}', arn: 'arn:aws:s3:::{bucket}' },
    owns: [
      inline('policy', 'bucket|id', 'aws_s3_bucket_policy bucket', 'the policy of one bucket', {
        ...TESTED,
        agreeOn: ['policy'],
      }),
      inline(
        'cors_rule',
        'bucket|id',
        'aws_s3_bucket_cors_configuration bucket',
        'the CORS rules of one bucket',
        TESTED,
      ),
      inline(
        'lifecycle_rule',
        'bucket|id',
        'aws_s3_bucket_lifecycle_configuration bucket',
        'the lifecycle rules of one bucket',
      ),
      inline(
        'replication_configuration',
        'bucket|id',
        'aws_s3_bucket_replication_configuration bucket',
        'the replication rules of one bucket',
      ),
    ],
    tested: 'import read',
  },
  aws_s3_bucket_cors_configuration: {
    id: '{bucket}',
    create: 'sets',
    owns: [onePerParent('bucket', 'cors_rule', 'the CORS rules of one bucket', TESTED)],
    tested: 'import',
  },
  aws_s3_bucket_lifecycle_configuration: {
    id: '{bucket}',
    create: 'sets',
    owns: [onePerParent('bucket', 'rule', 'the lifecycle rules of one bucket')],
  },
  aws_s3_bucket_logging: {
    id: '{bucket}',
    create: 'sets',
    owns: [onePerParent('bucket', 'target_bucket target_prefix', 'the access logging of one bucket')],
  },
  aws_s3_bucket_notification: {
    id: '{bucket}',
    create: 'sets',
    alwaysImports: true,
    owns: [onePerParent('bucket', 'eventbridge lambda_function queue topic', 'the notifications of one bucket')],
  },
  aws_s3_bucket_object: { ownName: 'key', lookedUpAs: 'aws_s3_object' },
  aws_s3_bucket_object_lock_configuration: { read: 'bucket' },
  aws_s3_bucket_ownership_controls: {
    id: '{bucket}',
    create: 'sets',
    owns: [onePerParent('bucket', 'rule', 'the ownership controls of one bucket')],
    tested: 'import',
  },
  aws_s3_bucket_policy: {
    id: '{bucket}',
    create: 'sets',
    read: 'bucket',
    owns: [onePerParent('bucket', 'policy', 'the policy of one bucket', TESTED)],
  },
  aws_s3_bucket_public_access_block: {
    id: '{bucket}',
    create: 'sets',
    alwaysImports: true,
    owns: [
      onePerParent(
        'bucket',
        'block_public_acls block_public_policy ignore_public_acls restrict_public_buckets',
        'the public access block of one bucket',
        TESTED,
      ),
    ],
    tested: 'import',
  },
  aws_s3_bucket_replication_configuration: {
    id: '{bucket}',
    create: 'sets',
    read: 'bucket',
    owns: [onePerParent('bucket', 'role rule', 'the replication rules of one bucket')],
  },
  aws_s3_bucket_server_side_encryption_configuration: {
    id: '{bucket}',
    create: 'sets',
    alwaysImports: true,
    owns: [onePerParent('bucket', 'rule', 'the encryption of one bucket')],
  },
  aws_s3_bucket_versioning: {
    id: '{bucket}',
    create: 'sets',
    alwaysImports: true,
    owns: [onePerParent('bucket', 'versioning_configuration', 'the versioning of one bucket', TESTED)],
    tested: 'import',
  },
  aws_s3_bucket_website_configuration: {
    id: '{bucket}',
    create: 'sets',
    owns: [
      onePerParent(
        'bucket',
        'index_document error_document redirect_all_requests_to routing_rule',
        'the website of one bucket',
      ),
    ],
  },
  aws_s3_directory_bucket: { id: '{bucket}', list: { gives: 'buckets=bucket arns=arn' }, find: byName('bucket') },
  aws_s3_object: {
    id: '{bucket}/{key}',
    create: 'sets',
    ownName: 'key',
    read: { type: 'aws_s3_object aws_s3_bucket_object', by: 'bucket key', alwaysSet: 'etag', neverNull: 'body' },
    list: {
      type: 'aws_s3_objects aws_s3_bucket_objects',
      gives: 'keys=key',
      by: 'bucket prefix=key:prefix fetch_owner:ignored',
    },
    find: inParent('bucket', 'key', '/'),
    tested: 'import read',
  },
  aws_s3_object_copy: { notImportable: OVERWRITES },
  aws_s3control_multi_region_access_point: { list: { gives: 'access_points(name=details.name)' } },
  aws_s3files_file_system: { list: { gives: 'file_systems(id arn bucket)' } },
  aws_transfer_server: { read: 'server_id=id' },
});
