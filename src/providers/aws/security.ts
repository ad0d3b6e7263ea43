import { byArguments } from '../finders.ts';
import { onePerParent, resets } from '../ownership.ts';
import type { Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';
import { arnId, settingOf } from './shorthand.ts';

const IN_SCOPE: ResourceType = {
  id: '{id}/{name}/{scope}',
  read: 'name scope',
  findOne: byArguments(['name', 'scope']),
};

export const security = (): Records => ({
  aws_auditmanager_framework: { read: 'name' },
  aws_guardduty_detector: { id: '{id}', read: '' },
  aws_guardduty_malware_protection_plan: { id: '{id}' },
  aws_networkfirewall_firewall: { id: arnId('network-firewall', 'firewall/{name}'), read: 'arn name' },
  aws_networkfirewall_firewall_policy: { id: arnId('network-firewall', 'firewall-policy/{name}'), read: 'arn name' },
  aws_networkfirewall_rule_group: { id: '{arn}' },
  aws_securityhub_standards_subscription: {
    list: {
      type: 'aws_securityhub_enabled_standards',
      gives: 'standards_subscriptions(standards_arn)',
      whenEmpty: 'null',
    },
  },
  aws_shield_protection: { id: '{id}' },
  aws_waf_ipset: { read: 'name' },
  aws_waf_rule: { read: 'name' },
  aws_waf_web_acl: { read: 'name' },
  aws_wafregional_ipset: { read: 'name' },
  aws_wafregional_rule: { read: 'name' },
  aws_wafregional_web_acl: { read: 'name' },
  aws_wafv2_ip_set: IN_SCOPE,
  aws_wafv2_regex_pattern_set: IN_SCOPE,
  aws_wafv2_rule_group: IN_SCOPE,
  aws_wafv2_web_acl: {
    ...IN_SCOPE,
    owns: [resets('rule', 'arn', 'aws_wafv2_web_acl_rule_group_association web_acl_arn', 'the rules of one web ACL')],
  },
  aws_wafv2_web_acl_association: { owns: [onePerParent('resource_arn', 'web_acl_arn', 'the web ACL of one resource')] },
  aws_wafv2_web_acl_logging_configuration: settingOf(
    'resource_arn',
    'log_destination_configs',
    'the logging of one web ACL',
  ),
});
