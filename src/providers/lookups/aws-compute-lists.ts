import type { PluralLookup } from '../lookup.ts';
import { equalTo, filters, ignoring, prefix, TAGS, type Criteria } from './criteria.ts';
import { TAGGING_API_TYPES } from './tagging-api.ts';
import { GLOBAL, NAMES_AND_ARNS, NULL_WHEN_EMPTY, objects, plural } from './rows.ts';

function imageBuilder(noun: string, more: Criteria = {}): PluralLookup {
  const type = `aws_imagebuilder_${noun}`;
  return plural(`${type}s`, type, NAMES_AND_ARNS, { filter: filters('name'), ...more });
}

export function computeLists(): PluralLookup[] {
  const owned = equalTo('owner=owner_kind');
  return [
    plural('aws_autoscaling_groups', 'aws_autoscaling_group', NAMES_AND_ARNS, equalTo('names=name')),
    plural(
      'aws_bedrock_custom_models',
      'aws_bedrock_custom_model',
      objects('model_summaries', 'model_name=custom_model_name model_arn=custom_model_arn'),
    ),
    plural(
      'aws_bedrock_inference_profiles',
      'aws_bedrock_inference_profile',
      objects(
        'inference_profile_summaries',
        'inference_profile_name=name inference_profile_arn=arn inference_profile_id=id',
      ),
      equalTo('type'),
    ),
    plural('aws_ecs_clusters', 'aws_ecs_cluster', 'cluster_arns=arn', {}, NULL_WHEN_EMPTY),
    plural('aws_eks_clusters', 'aws_eks_cluster', 'names=name'),
    plural('aws_eks_node_groups', 'aws_eks_node_group', 'names=node_group_name', equalTo('cluster_name')),
    imageBuilder('component', owned),
    imageBuilder('container_recipe', owned),
    imageBuilder('distribution_configuration'),
    imageBuilder('image_pipeline'),
    imageBuilder('image_recipe', owned),
    imageBuilder('infrastructure_configuration'),
    plural('aws_lambda_functions', 'aws_lambda_function', 'function_names=function_name function_arns=arn'),
    plural('aws_sqs_queues', 'aws_sqs_queue', 'queue_urls=url', { queue_name_prefix: prefix('name') }),
  ];
}

export function managementLists(): PluralLookup[] {
  const catalog = 'aws_servicecatalog';
  const language = ignoring('accept_language');
  return [
    plural(
      'aws_appconfig_configuration_profiles',
      'aws_appconfig_configuration_profile',
      'configuration_profile_ids=configuration_profile_id',
      equalTo('application_id'),
    ),
    plural(
      'aws_appconfig_environments',
      'aws_appconfig_environment',
      'environment_ids=environment_id',
      equalTo('application_id'),
    ),
    plural('aws_billing_views', 'aws_billing_view', objects('billing_view', 'arn name'), {}, GLOBAL),
    plural(
      'aws_cloudwatch_event_buses',
      'aws_cloudwatch_event_bus',
      objects('event_buses', 'arn name'),
      {
        name_prefix: prefix('name'),
      },
      NULL_WHEN_EMPTY,
    ),
    plural('aws_cloudwatch_log_groups', 'aws_cloudwatch_log_group', 'log_group_names=name arns=arn', {
      log_group_name_prefix: prefix('name'),
    }),
    plural(
      'aws_controltower_controls',
      'aws_controltower_control',
      'enabled_controls=control_identifier',
      equalTo('target_identifier'),
    ),
    plural('aws_fis_experiment_templates', 'aws_fis_experiment_template', 'ids=id', { tags: TAGS }),
    plural('aws_licensemanager_grants', 'aws_licensemanager_grant', 'arns=arn', {
      filter: filters('LicenseArn=license_arn'),
    }),
    plural(
      'aws_location_tracker_associations',
      'aws_location_tracker_association',
      'consumer_arns=consumer_arn',
      equalTo('tracker_name'),
    ),
    plural('aws_oam_links', 'aws_oam_link', 'arns=arn'),
    plural('aws_oam_sinks', 'aws_oam_sink', 'arns=arn'),
    plural('aws_prometheus_workspaces', 'aws_prometheus_workspace', 'aliases=alias arns=arn workspace_ids=id', {
      alias_prefix: prefix('alias'),
    }),
    plural(
      'aws_resourcegroupstaggingapi_resources',
      Object.keys(TAGGING_API_TYPES).join(' '),
      objects('resource_tag_mapping_list', 'resource_arn=arn tags'),
      {
        tag_filter: { kind: 'tag-filters' },
        resource_type_filters: prefix('tagging_api_type'),
        ...equalTo('resource_arn_list=arn'),
        ...ignoring('include_compliance_details'),
      },
    ),
    plural(
      'aws_securityhub_enabled_standards',
      'aws_securityhub_standards_subscription',
      objects('standards_subscriptions', 'standards_arn'),
    ),
    plural(
      `${catalog}_portfolio_constraints`,
      `${catalog}_constraint`,
      objects('details', 'constraint_id=id portfolio_id product_id type'),
      { ...equalTo('portfolio_id product_id'), ...language },
    ),
    plural(
      `${catalog}_provisioning_artifacts`,
      `${catalog}_provisioning_artifact`,
      objects('provisioning_artifact_details', 'name'),
      { ...equalTo('product_id'), ...language },
    ),
    plural(
      `${catalog}appregistry_attribute_group_associations`,
      `${catalog}appregistry_attribute_group_association`,
      'attribute_group_ids=attribute_group_id',
      equalTo('id=application_id'),
    ),
    plural(
      'aws_servicequotas_templates',
      'aws_servicequotas_template',
      objects('templates', 'quota_code service_code'),
      equalTo('aws_region'),
      GLOBAL,
    ),
    plural('aws_ssm_maintenance_windows', 'aws_ssm_maintenance_window', 'ids=id', { filter: filters('Name=name') }),
    plural(
      'aws_ssm_patch_baselines',
      'aws_ssm_patch_baseline',
      objects('baseline_identities', 'baseline_id=id baseline_name=name'),
    ),
  ];
}
