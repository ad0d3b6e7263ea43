import { byName } from '../finders.ts';
import { onePerParent, resets, setTwice } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { arn, named, settingOf } from './shorthand.ts';

function searchDomain(type: string): Records {
  const subject = 'the policy of one domain';
  const ownPolicy = setTwice('access_policies', 'domain_name', `${type}_policy domain_name`, subject);
  return {
    [type]: { id: '{domain_name}', read: 'domain_name', owns: [ownPolicy] },
    [`${type}_policy`]: { owns: [onePerParent('domain_name', 'access_policies', subject)] },
  };
}

export const databases = (): Records => ({
  aws_db_cluster_snapshot: { read: 'db_cluster_identifier db_cluster_snapshot_identifier tags most_recent:ignored' },
  aws_db_instance: {
    id: '{identifier}',
    kind: 'rds:db',
    filters: 'db-instance-id=identifier dbi-resource-id=resource_id engine',
    read: { by: 'db_instance_identifier=identifier tags', alwaysSet: 'db_instance_arn engine' },
    list: { gives: 'instance_identifiers=identifier instance_arns=arn', by: 'tags filter' },
    find: byName('identifier'),
    derived: arn('rds', 'db:{identifier}'),
  },
  aws_db_parameter_group: { id: '{name}', read: 'name' },
  aws_db_proxy: { id: '{name}', read: 'name' },
  aws_db_snapshot: {
    read: {
      by: 'db_instance_identifier db_snapshot_identifier tags most_recent:ignored',
      alwaysSet: 'db_snapshot_arn',
    },
  },
  aws_db_subnet_group: { id: '{name}', read: 'name', derived: named('rds', 'subgrp:'), tested: 'read' },
  aws_dms_endpoint: { id: '{endpoint_id}', read: 'endpoint_id' },
  aws_dms_replication_instance: { id: '{replication_instance_id}', read: 'replication_instance_id' },
  aws_dms_replication_subnet_group: { id: '{replication_subnet_group_id}', read: 'replication_subnet_group_id' },
  aws_docdb_cluster_instance: { id: '{identifier}' },
  aws_dynamodb_resource_policy: {
    ...settingOf('resource_arn', 'policy', 'the policy of one table'),
    attributes: { resource_arn: { isGlobalName: true } },
  },
  aws_dynamodb_table: {
    id: '{name}',
    kind: 'dynamodb:table',
    read: 'name',
    list: { gives: 'names=name', whenEmpty: 'null' },
    find: byName(),
    derived: named('dynamodb', 'table/'),
    owns: [resets('replica', 'arn', 'aws_dynamodb_table_replica global_table_arn', 'the replicas of one table')],
    tested: 'read list',
  },
  aws_elasticache_cluster: { id: '{cluster_id}', read: 'cluster_id' },
  aws_elasticache_replication_group: { id: '{replication_group_id}', read: 'replication_group_id' },
  aws_elasticache_serverless_cache: { id: '{name}', read: 'name' },
  aws_elasticache_subnet_group: { id: '{name}', read: 'name' },
  aws_elasticache_user: { id: '{user_id}', read: 'user_id' },
  ...searchDomain('aws_elasticsearch_domain'),
  aws_memorydb_acl: { id: '{name}', read: 'name' },
  aws_memorydb_cluster: { id: '{name}', read: 'name' },
  aws_memorydb_parameter_group: { id: '{name}', read: 'name' },
  aws_memorydb_snapshot: { read: 'name' },
  aws_memorydb_subnet_group: { id: '{name}', read: 'name' },
  aws_memorydb_user: { read: 'user_name' },
  aws_neptune_cluster_instance: { id: '{identifier}' },
  aws_odb_cloud_autonomous_vm_cluster: {
    list: { gives: 'cloud_autonomous_vm_clusters(id arn display_name)', whenEmpty: 'null' },
  },
  aws_odb_cloud_exadata_infrastructure: {
    list: { gives: 'cloud_exadata_infrastructures(id arn display_name)', whenEmpty: 'null' },
  },
  aws_odb_cloud_vm_cluster: { list: { gives: 'cloud_vm_clusters(id arn display_name)', whenEmpty: 'null' } },
  aws_odb_network: { list: { gives: 'odb_networks(id arn display_name)', whenEmpty: 'null' } },
  aws_odb_network_peering_connection: {
    list: { gives: 'odb_peering_connections(id arn display_name)', whenEmpty: 'null' },
  },
  ...searchDomain('aws_opensearch_domain'),
  aws_opensearchserverless_access_policy: { read: 'name type' },
  aws_opensearchserverless_collection: { read: 'id name' },
  aws_opensearchserverless_collection_group: {
    list: { gives: 'collection_group_summaries(id arn name)', whenEmpty: 'null' },
  },
  aws_opensearchserverless_lifecycle_policy: { read: 'name type' },
  aws_opensearchserverless_security_policy: { read: 'name type' },
  aws_rds_cluster: {
    id: '{cluster_identifier}',
    kind: 'rds:cluster',
    filters: 'db-cluster-id=cluster_identifier db-cluster-resource-id=cluster_resource_id engine',
    read: 'cluster_identifier',
    list: { gives: 'cluster_identifiers=cluster_identifier cluster_arns=arn', by: 'filter' },
    find: byName('cluster_identifier'),
    derived: named('rds', 'cluster:', 'cluster_identifier'),
  },
  aws_rds_cluster_parameter_group: { id: '{name}', read: 'name' },
  aws_redshift_cluster: { id: '{cluster_identifier}', read: 'cluster_identifier' },
  aws_redshift_snapshot_schedule: { id: '{identifier}' },
  aws_redshift_subnet_group: { id: '{name}', read: 'name' },
  aws_redshiftdata_statement: { lifecycle: { isAction: true } },
  aws_redshiftserverless_namespace: { read: 'namespace_name' },
  aws_redshiftserverless_workgroup: { read: 'workgroup_name' },
  aws_timestreamwrite_database: { read: 'name=database_name' },
});
