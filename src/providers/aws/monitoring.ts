import { byName, either } from '../finders.ts';
import { conflict, onePerName, onePerParent } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byGeneratedName } from './finders.ts';
import { arnId, named, settingOf, UNNAMED } from './shorthand.ts';

export const monitoring = (): Records => ({
  aws_cloudtrail: { id: arnId('cloudtrail', 'trail/{name}') },
  aws_cloudwatch_composite_alarm: {
    id: '{alarm_name}',
    create: 'takes-over',
    attributes: { alarm_name: { isName: true } },
    owns: [onePerName('alarm_name', 'alarm_rule alarm_actions', 'one alarm')],
  },
  aws_cloudwatch_dashboard: {
    id: '{dashboard_name}',
    create: 'takes-over',
    owns: [onePerName('dashboard_name', 'dashboard_body', 'one dashboard')],
  },
  aws_cloudwatch_event_bus: {
    id: '{name}',
    read: 'name',
    list: {
      type: 'aws_cloudwatch_event_buses',
      gives: 'event_buses(arn name)',
      by: 'name_prefix=name:prefix',
      whenEmpty: 'null',
    },
    find: byName(),
    derived: named('events', 'event-bus/'),
    tested: 'read list',
  },
  aws_cloudwatch_event_bus_policy: {
    owns: [
      onePerParent('event_bus_name', 'policy', 'the policy of one event bus'),
      conflict('event_bus_name', 'aws_cloudwatch_event_permission event_bus_name', 'the policy of one event bus', {
        help: 'move the permission into the `aws_cloudwatch_event_bus_policy`',
      }),
    ],
  },
  aws_cloudwatch_event_connection: { id: '{name}', read: 'name' },
  aws_cloudwatch_event_rule: {
    id: ['{event_bus_name}/{name}', 'default/{name}'],
    create: 'takes-over',
    owns: [onePerName('name', 'event_pattern schedule_expression', 'one event rule', { scopedBy: ['event_bus_name'] })],
  },
  aws_cloudwatch_event_target: {
    id: ['{event_bus_name}/{rule}/{target_id}', 'default/{rule}/{target_id}'],
    create: 'sets',
    owns: [onePerName('target_id rule', 'arn input', 'one target of one event rule', { scopedBy: ['event_bus_name'] })],
  },
  aws_cloudwatch_log_data_protection_policy: settingOf(
    'log_group_name',
    'policy_document',
    'the data protection policy of one log group',
  ),
  aws_cloudwatch_log_group: {
    id: '{name}',
    kind: 'logs:log-group',
    read: 'name',
    list: { gives: 'log_group_names=name arns=arn', by: 'log_group_name_prefix=name:prefix', whenEmpty: 'empty' },
    find: either(byName(), byGeneratedName),
    derived: named('logs', 'log-group:'),
    tested: 'read list',
  },
  aws_cloudwatch_log_metric_filter: {
    id: '{log_group_name}:{name}',
    create: 'sets',
    owns: [onePerName('name log_group_name', 'pattern metric_transformation', 'one metric filter')],
  },
  aws_cloudwatch_log_resource_policy: {
    id: '{policy_name}',
    create: 'takes-over',
    owns: [onePerParent('policy_name', 'policy_document', 'one log resource policy')],
  },
  aws_cloudwatch_log_subscription_filter: {
    id: '{log_group_name}|{name}',
    create: 'sets',
    owns: [onePerName('name log_group_name', 'filter_pattern destination_arn', 'one subscription filter')],
  },
  aws_cloudwatch_metric_alarm: {
    id: '{alarm_name}',
    create: 'takes-over',
    owns: [
      onePerName(
        'alarm_name',
        'metric_name namespace dimensions metric_query threshold comparison_operator alarm_actions',
        'one alarm',
      ),
    ],
  },
  aws_cloudwatch_query_definition: {
    id: arnId('logs', 'query-definition:{query_definition_id}'),
    assigned: true,
    create: 'duplicates',
  },
  aws_config_config_rule: {
    id: '{name}',
    create: 'takes-over',
    owns: [onePerName('name', 'source input_parameters scope', 'one Config rule')],
  },
  aws_grafana_workspace: { ...UNNAMED, read: 'workspace_id=id' },
  aws_networkmonitor_monitor: { id: '{monitor_name}' },
  aws_oam_link: { id: '{arn}', list: { gives: 'arns=arn' } },
  aws_oam_sink: { id: '{arn}', list: { gives: 'arns=arn' } },
  aws_oam_sink_policy: settingOf('sink_identifier', 'policy', 'the policy of one sink'),
  aws_prometheus_workspace: {
    read: 'workspace_id=id',
    list: { gives: 'aliases=alias arns=arn workspace_ids=id', by: 'alias_prefix=alias:prefix' },
    tested: 'read list',
  },
  aws_xray_sampling_rule: { id: '{rule_name}' },
});
