import { byName, inParent } from '../finders.ts';
import { OVERWRITES } from '../no-importer.ts';
import { inline, onePerName, onePerParent, setTwice, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';
import { byTaggingApi } from './finders.ts';
import { alwaysThere, bucketSetting } from './shorthand.ts';

const IN_BUCKET = { bucket: { isGlobalName: true } };

/** One of several settings of its kind that a bucket may have. */
const NAMED_SETTING: ResourceType = { id: '{bucket}:{name}', create: 'takes-over', attributes: IN_BUCKET };

const OBJECT: ResourceType = {
  id: '{bucket}/{key}',
  create: 'sets',
  attributes: {
    content: { holdsContent: true },
    content_base64: { holdsContent: true },
    source: { holdsContent: true },
    etag: { holdsContent: true, isTrigger: true },
    source_hash: { isTrigger: true },
    key: { isName: true },
  },
  owns: [onePerName('key bucket', 'content content_base64 source', 'the content of one object')],
};

export const s3 = (): Records => ({
  aws_s3_access_point: {
    read: 'name',
    list: {
      type: 'aws_s3control_access_points',
      whenEmpty: 'null',
      gives: 'access_points(name bucket access_point_arn=arn)',
      by: 'bucket',
    },
  },
  aws_s3_account_public_access_block: {
    id: '{account_id|$account}',
    create: 'sets',
    overwrites: 'the public access block of the account',
  },
  aws_s3_bucket: {
    id: '{bucket}',
    attributes: IN_BUCKET,
    kind: 's3:bucket',
    read: 'bucket',
    find: byTaggingApi('end', { argument: 'bucket', after: ':::' }),
    derived: { id: '{bucket}', arn: 'arn:aws:s3:::{bucket}' },
    owns: [
      setTwice('policy', 'bucket|id', 'aws_s3_bucket_policy bucket', 'the policy of one bucket', TESTED),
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
    tested: 'read',
  },
  aws_s3_bucket_abac: { attributes: IN_BUCKET },
  aws_s3_bucket_accelerate_configuration: alwaysThere(bucketSetting('status', 'transfer acceleration')),
  aws_s3_bucket_acl: {
    id: ['{bucket},{acl}', '{bucket}'],
    create: 'sets',
    alwaysImports: true,
    attributes: IN_BUCKET,
    owns: [onePerParent('bucket', 'acl access_control_policy', 'the ACL of one bucket')],
  },
  aws_s3_bucket_analytics_configuration: NAMED_SETTING,
  aws_s3_bucket_cors_configuration: bucketSetting('cors_rule', 'CORS rules', TESTED),
  aws_s3_bucket_intelligent_tiering_configuration: NAMED_SETTING,
  aws_s3_bucket_inventory: NAMED_SETTING,
  aws_s3_bucket_lifecycle_configuration: bucketSetting('rule', 'lifecycle rules'),
  aws_s3_bucket_logging: bucketSetting('target_bucket target_prefix', 'access logging'),
  aws_s3_bucket_metadata_configuration: { attributes: IN_BUCKET },
  aws_s3_bucket_metric: NAMED_SETTING,
  aws_s3_bucket_notification: alwaysThere(bucketSetting('eventbridge lambda_function queue topic', 'notifications')),
  aws_s3_bucket_object: { ...OBJECT, lookedUpAs: 'aws_s3_object' },
  aws_s3_bucket_object_lock_configuration: { ...bucketSetting('rule', 'object lock'), read: 'bucket' },
  aws_s3_bucket_ownership_controls: bucketSetting('rule', 'ownership controls'),
  aws_s3_bucket_policy: { ...bucketSetting('policy', 'policy', TESTED), read: 'bucket' },
  aws_s3_bucket_public_access_block: alwaysThere(
    bucketSetting(
      'block_public_acls block_public_policy ignore_public_acls restrict_public_buckets',
      'public access block',
      TESTED,
    ),
  ),
  aws_s3_bucket_replication_configuration: { ...bucketSetting('role rule', 'replication rules'), read: 'bucket' },
  aws_s3_bucket_request_payment_configuration: alwaysThere(bucketSetting('payer', 'payer')),
  aws_s3_bucket_server_side_encryption_configuration: alwaysThere(bucketSetting('rule', 'encryption')),
  aws_s3_bucket_versioning: alwaysThere(bucketSetting('versioning_configuration', 'versioning', TESTED)),
  aws_s3_bucket_website_configuration: bucketSetting(
    'index_document error_document redirect_all_requests_to routing_rule',
    'website',
  ),
  aws_s3_directory_bucket: {
    id: '{bucket}',
    list: { gives: 'buckets=bucket arns=arn', whenEmpty: 'null' },
    find: byName('bucket'),
  },
  aws_s3_object: {
    ...OBJECT,
    read: { type: 'aws_s3_object aws_s3_bucket_object', by: 'bucket key', alwaysSet: 'etag', neverNull: 'body' },
    list: {
      type: 'aws_s3_objects aws_s3_bucket_objects',
      gives: 'keys=key',
      by: 'bucket prefix=key:prefix fetch_owner:ignored',
    },
    find: inParent('bucket', 'key', '/'),
    tested: 'read',
  },
  aws_s3_object_copy: { notImportable: OVERWRITES },
  aws_s3control_multi_region_access_point: { list: { gives: 'access_points(name=details.name)', whenEmpty: 'null' } },
  aws_s3files_file_system: { list: { gives: 'file_systems(id arn bucket)' } },
});
