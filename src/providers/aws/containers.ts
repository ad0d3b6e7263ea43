import { byName, inParent } from '../finders.ts';
import { onePerName, onePerParent, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { ecsCluster } from './finders.ts';
import { alwaysThere, arn, arnId, idIsArn, named, settingOf } from './shorthand.ts';

export const containers = (): Records => ({
  aws_appautoscaling_policy: {
    id: '{service_namespace}/{resource_id}/{scalable_dimension}/{name}',
    create: 'sets',
    owns: [
      onePerName(
        'name resource_id scalable_dimension',
        'step_scaling_policy_configuration target_tracking_scaling_policy_configuration',
        'one scaling policy',
      ),
    ],
  },
  aws_appautoscaling_target: {
    id: '{service_namespace}/{resource_id}/{scalable_dimension}',
    create: 'sets',
    owns: [
      onePerParent('resource_id scalable_dimension', 'min_capacity max_capacity', 'the scaling limits of one resource'),
    ],
  },
  aws_batch_compute_environment: { read: 'name' },
  aws_batch_job_definition: { id: '{arn}', create: 'duplicates', read: 'arn name' },
  aws_batch_job_queue: { id: arnId('batch', 'job-queue/{name}'), read: 'name' },
  aws_batch_scheduling_policy: { read: 'arn' },
  aws_ecr_lifecycle_policy: settingOf('repository', 'policy', 'the lifecycle policy of one repository'),
  aws_ecr_pull_through_cache_rule: { id: '{ecr_repository_prefix}', read: 'ecr_repository_prefix' },
  aws_ecr_registry_policy: { id: '{$account}', create: 'sets', overwrites: 'the policy of the registry' },
  aws_ecr_repository: {
    id: '{name}',
    kind: 'ecr:repository',
    read: { by: 'name', alwaysSet: 'repository_url registry_id' },
    list: { type: 'aws_ecr_repositories', gives: 'names=name', whenEmpty: 'null' },
    find: byName(),
    derived: named('ecr', 'repository/'),
    tested: 'read list',
  },
  aws_ecr_repository_policy: settingOf('repository', 'policy', 'the policy of one repository', TESTED),
  aws_ecs_capacity_provider: { id: arnId('ecs', 'capacity-provider/{name}') },
  aws_ecs_cluster: {
    id: '{name}',
    create: 'takes-over',
    kind: 'ecs:cluster',
    read: 'cluster_name=name',
    list: { gives: 'cluster_arns=arn', whenEmpty: 'null' },
    find: ecsCluster,
    derived: idIsArn(arn('ecs', 'cluster/{name}')),
    tested: 'read list',
  },
  aws_ecs_cluster_capacity_providers: alwaysThere(
    settingOf('cluster_name', 'capacity_providers', 'the capacity providers of one cluster'),
  ),
  aws_ecs_service: { id: '{cluster:last|=default}/{name}', read: 'service_name=name cluster_arn=cluster' },
  aws_ecs_task_definition: {
    id: '{arn}',
    create: 'duplicates',
    attributes: { family: { isName: true } },
    read: 'task_definition=family',
  },
  aws_eks_access_entry: { id: '{cluster_name}:{principal_arn}', read: 'cluster_name principal_arn' },
  aws_eks_access_policy_association: { id: '{cluster_name}#{principal_arn}#{policy_arn}', create: 'sets' },
  aws_eks_addon: { id: '{cluster_name}:{addon_name}', read: 'cluster_name addon_name' },
  aws_eks_capability: { id: '{cluster_name},{capability_name}' },
  aws_eks_cluster: {
    id: '{name}',
    kind: 'eks:cluster',
    read: { by: 'name', alwaysSet: 'endpoint status version role_arn' },
    list: { gives: 'names=name' },
    find: byName(),
    derived: named('eks', 'cluster/'),
    tested: 'read list',
  },
  aws_eks_fargate_profile: { id: '{cluster_name}:{fargate_profile_name}' },
  aws_eks_identity_provider_config: { id: '{cluster_name}:{oidc.identity_provider_config_name}' },
  aws_eks_node_group: {
    id: '{cluster_name}:{node_group_name}',
    read: 'cluster_name node_group_name',
    list: { gives: 'names=node_group_name', by: 'cluster_name' },
    find: inParent('cluster_name', 'node_group_name', ':'),
  },
  aws_elastic_beanstalk_application: { id: '{name}', read: 'name' },
  aws_lambda_alias: { id: '{function_name}/{name}', read: 'function_name name' },
  aws_lambda_code_signing_config: { id: '{arn}', create: 'duplicates', read: 'arn' },
  aws_lambda_event_source_mapping: { id: '{uuid}', assigned: true },
  aws_lambda_function: {
    id: '{function_name}',
    kind: 'lambda:function',
    attributes: { source_code_hash: { isTrigger: true } },
    read: 'function_name',
    list: { gives: 'function_names=function_name function_arns=arn' },
    find: byName('function_name'),
    derived: named('lambda', 'function:', 'function_name'),
  },
  aws_lambda_function_event_invoke_config: {
    id: '{function_name}:{qualifier|=}',
    create: 'sets',
    owns: [
      onePerParent(
        'function_name',
        'maximum_event_age_in_seconds maximum_retry_attempts destination_config',
        'the asynchronous invocation of one function',
        { scopedBy: ['qualifier'] },
      ),
    ],
  },
  aws_lambda_function_url: { id: '{function_name}/{qualifier|=}', read: 'function_name' },
  aws_lambda_invocation: { lifecycle: { isAction: true } },
  aws_lambda_layer_version: {
    id: '{arn}',
    create: 'duplicates',
    attributes: { layer_name: { isName: true } },
    read: 'layer_name',
  },
  aws_lambda_permission: {
    id: '{function_name}:{qualifier|=}/{statement_id}',
  },
});
