import { byArguments, byName } from '../finders.ts';
import { REPEATABLE } from '../no-importer.ts';
import { inline, onePerParent, resets, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byTaggingApi, parentPath, secret } from './finders.ts';
import { arn, idIsArn, named } from './shorthand.ts';

export const security = (): Records => ({
  aws_accessanalyzer_analyzer: { id: '{analyzer_name}' },
  aws_acm_certificate: {
    id: '{arn}',
    create: 'duplicates',
    ownName: 'domain_name',
    kind: 'acm:certificate',
    read: { by: 'domain=domain_name tags most_recent:ignored', alwaysSet: 'status' },
    find: byTaggingApi('arn'),
    planned: ['subject_alternative_names'],
    plannedDomains: {
      attribute: 'domain_validation_options',
      key: 'domain_name',
      from: ['domain_name', 'subject_alternative_names'],
      when: { validation_method: 'DNS' },
      unknown: ['resource_record_name', 'resource_record_type', 'resource_record_value'],
    },
  },
  aws_acm_certificate_validation: { notImportable: REPEATABLE },
  aws_acmpca_certificate_authority: { read: 'arn' },
  aws_auditmanager_framework: { read: 'name' },
  aws_guardduty_detector: { read: '' },
  aws_kms_alias: {
    id: '{name}',
    read: { by: 'name', alwaysSet: 'target_key_id target_key_arn' },
    derived: named('kms', ''),
    tested: 'import read',
  },
  aws_kms_key: {
    id: '{id}',
    create: 'duplicates',
    kind: 'kms:key',
    read: 'key_id=id',
    find: byTaggingApi('end'),
    owns: [
      inline('policy', 'id|key_id|arn', 'aws_kms_key_policy key_id', 'the policy of one key', {
        ...TESTED,
        agreeOn: ['policy'],
      }),
    ],
    tested: 'import read',
  },
  aws_kms_key_policy: { owns: [onePerParent('key_id', 'policy', 'the policy of one key', TESTED)] },
  aws_networkfirewall_firewall: { read: 'arn name' },
  aws_networkfirewall_firewall_policy: { read: 'arn name' },
  aws_secretsmanager_secret: {
    id: '{arn}',
    kind: 'secretsmanager:secret',
    filters: 'name description',
    read: 'arn name',
    list: { gives: 'names=name arns=arn', by: 'filter:prefix', whenEmpty: 'empty' },
    find: secret,
    derived: idIsArn(arn('secretsmanager', 'secret:{name}-AbCdEf')),
    owns: [
      inline('policy', 'arn|id', 'aws_secretsmanager_secret_policy secret_arn', 'the policy of one secret', {
        ...TESTED,
        agreeOn: ['policy'],
      }),
    ],
    tested: 'import read list',
  },
  aws_secretsmanager_secret_policy: {
    id: '{secret_arn}',
    create: 'sets',
    owns: [onePerParent('secret_arn', 'policy', 'the policy of one secret', TESTED)],
  },
  aws_secretsmanager_secret_rotation: { read: 'secret_id' },
  aws_secretsmanager_secret_version: {
    read: { by: 'secret_id', alwaysSet: 'version_id', neverNull: 'secret_string' },
    list: { gives: 'versions(version_id)', by: 'secret_id include_deprecated:ignored' },
    tested: 'read',
  },
  aws_securityhub_standards_subscription: {
    list: { type: 'aws_securityhub_enabled_standards', gives: 'standards_subscriptions(standards_arn)' },
  },
  aws_signer_signing_profile: { read: 'name' },
  aws_ssm_document: { id: '{name}', read: { by: 'name document_format:ignored', alwaysSet: 'content' } },
  aws_ssm_maintenance_window: {
    id: '{id}',
    create: 'duplicates',
    filters: 'Name=name',
    list: { gives: 'ids=id', by: 'filter', whenEmpty: 'empty' },
    find: byArguments('name'),
    tested: 'import list',
  },
  aws_ssm_parameter: {
    id: '{name}',
    overwriteArgument: 'overwrite',
    kind: 'ssm:parameter',
    read: { by: 'name with_decryption:ignored', alwaysSet: 'value type version' },
    list: {
      type: 'aws_ssm_parameters_by_path',
      gives: 'names=name arns=arn types=type values=value',
      by: 'path=name:parent-path recursive:ignored with_decryption:ignored',
      whenEmpty: 'empty',
    },
    find: byName('name', parentPath),
    derived: named('ssm', 'parameter'),
    owns: [onePerParent('name', 'value insecure_value', 'one parameter', { rival: { when: { overwrite: true } } })],
    tested: 'import read list',
  },
  aws_ssm_patch_baseline: { list: { gives: 'baseline_identities(baseline_id=id baseline_name=name)' } },
  aws_waf_ipset: { read: 'name' },
  aws_waf_rule: { read: 'name' },
  aws_waf_web_acl: { read: 'name' },
  aws_wafregional_ipset: { read: 'name' },
  aws_wafregional_rule: { read: 'name' },
  aws_wafregional_web_acl: { read: 'name' },
  aws_wafv2_ip_set: { id: '{id}/{name}/{scope}', read: 'name scope', tested: 'import' },
  aws_wafv2_regex_pattern_set: { read: 'name scope' },
  aws_wafv2_rule_group: { id: '{id}/{name}/{scope}', read: 'name scope' },
  aws_wafv2_web_acl: {
    id: '{id}/{name}/{scope}',
    read: 'name scope',
    owns: [resets('rule', 'arn', 'aws_wafv2_web_acl_rule_group_association web_acl_arn', 'the rules of one web ACL')],
  },
  aws_wafv2_web_acl_association: { owns: [onePerParent('resource_arn', 'web_acl_arn', 'the web ACL of one resource')] },
});
