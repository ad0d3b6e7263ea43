import type { PluralLookup } from '../lookup.ts';
import { equalTo, filters, ignoring, prefix, TAGS } from './criteria.ts';
import { GLOBAL, NAMES_AND_ARNS, NULL_WHEN_EMPTY, objects, plural } from './rows.ts';

const OBJECT_KEYS = { ...equalTo('bucket'), prefix: prefix('key'), ...ignoring('fetch_owner') };

function oracle(noun: string, result = `${noun}s`): PluralLookup {
  return plural(`aws_odb_${noun}s`, `aws_odb_${noun}`, objects(result, 'id arn display_name'));
}

export function storageLists(): PluralLookup[] {
  return [
    plural('aws_db_instances', 'aws_db_instance', 'instance_identifiers=identifier instance_arns=arn', {
      tags: TAGS,
      filter: filters('db-instance-id=identifier dbi-resource-id=resource_id engine'),
    }),
    plural('aws_dynamodb_tables', 'aws_dynamodb_table', 'names=name', {}, NULL_WHEN_EMPTY),
    plural('aws_ecr_repositories', 'aws_ecr_repository', 'names=name', {}, NULL_WHEN_EMPTY),
    plural('aws_efs_access_points', 'aws_efs_access_point', 'ids=id arns=arn', equalTo('file_system_id')),
    plural('aws_fsx_ontap_storage_virtual_machines', 'aws_fsx_ontap_storage_virtual_machine', 'ids=id', {
      filter: filters('file-system-id=file_system_id'),
    }),
    oracle('cloud_autonomous_vm_cluster'),
    oracle('cloud_exadata_infrastructure'),
    oracle('cloud_vm_cluster'),
    oracle('network', 'odb_networks'),
    oracle('network_peering_connection', 'odb_peering_connections'),
    plural(
      'aws_opensearchserverless_collection_groups',
      'aws_opensearchserverless_collection_group',
      objects('collection_group_summaries', 'id arn name'),
    ),
    plural('aws_rds_clusters', 'aws_rds_cluster', 'cluster_identifiers=cluster_identifier cluster_arns=arn', {
      filter: filters('db-cluster-id=cluster_identifier db-cluster-resource-id=cluster_resource_id engine'),
    }),
    plural('aws_s3_bucket_objects', 'aws_s3_object aws_s3_bucket_object', 'keys=key', OBJECT_KEYS, GLOBAL),
    plural('aws_s3_directory_buckets', 'aws_s3_directory_bucket', 'buckets=bucket arns=arn'),
    plural('aws_s3_objects', 'aws_s3_object aws_s3_bucket_object', 'keys=key', OBJECT_KEYS, GLOBAL),
    plural(
      'aws_s3control_access_points',
      'aws_s3_access_point',
      objects('access_points', 'name bucket access_point_arn=arn'),
      equalTo('bucket'),
    ),
    plural(
      'aws_s3control_multi_region_access_points',
      'aws_s3control_multi_region_access_point',
      objects('access_points', 'name=details.name'),
    ),
    plural('aws_s3files_file_systems', 'aws_s3files_file_system', objects('file_systems', 'id arn bucket')),
    plural(
      'aws_secretsmanager_secret_versions',
      'aws_secretsmanager_secret_version',
      objects('versions', 'version_id'),
      { ...equalTo('secret_id'), ...ignoring('include_deprecated') },
    ),
    plural('aws_secretsmanager_secrets', 'aws_secretsmanager_secret', NAMES_AND_ARNS, {
      filter: filters('name description', 'prefix'),
    }),
    plural('aws_ssm_parameters_by_path', 'aws_ssm_parameter', `${NAMES_AND_ARNS} types=type values=value`, {
      path: { kind: 'parent-path', attribute: 'name', recursive: 'recursive' },
      ...ignoring('recursive with_decryption'),
    }),
  ];
}
