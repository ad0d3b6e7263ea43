import { byArguments, byName } from '../finders.ts';
import { REPEATABLE } from '../no-importer.ts';
import { onePerParent, setTwice, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byTaggingApi, parentPath, secret } from './finders.ts';
import { currentVersion } from './related.ts';
import { alwaysThere, arn, idIsArn, named, settingOf, UNNAMED } from './shorthand.ts';

export const secrets = (): Records => ({
  aws_acm_certificate: {
    id: '{arn}',
    create: 'duplicates',
    attributes: {
      domain_name: { isName: true },
      subject_alternative_names: { isPlanned: true },
      domain_validation_options: {
        plannedElements: {
          key: 'domain_name',
          from: ['domain_name', 'subject_alternative_names'],
          when: { validation_method: 'DNS' },
          unknown: ['resource_record_name', 'resource_record_type', 'resource_record_value'],
        },
      },
    },
    kind: 'acm:certificate',
    read: { by: 'domain=domain_name tags most_recent:ignored', alwaysSet: 'status' },
    find: byTaggingApi('arn'),
  },
  aws_acm_certificate_validation: { notImportable: REPEATABLE },
  aws_acmpca_certificate_authority: { read: 'arn' },
  aws_kms_alias: {
    id: '{name}',
    attributes: { target_key_id: { holdsIdOf: 'aws_kms_key' } },
    read: { by: 'name', alwaysSet: 'target_key_id target_key_arn' },
    derived: named('kms', ''),
    tested: 'read',
  },
  aws_kms_grant: { id: '{key_id}:{grant_id}', assigned: true, create: 'duplicates' },
  aws_kms_key: {
    ...UNNAMED,
    kind: 'kms:key',
    read: 'key_id=id',
    find: byTaggingApi('end'),
    owns: [setTwice('policy', 'id|key_id|arn', 'aws_kms_key_policy key_id', 'the policy of one key', TESTED)],
    tested: 'read',
  },
  aws_kms_key_policy: alwaysThere(settingOf('key_id', 'policy', 'the policy of one key', TESTED)),
  aws_kms_replica_key: UNNAMED,
  aws_secretsmanager_secret: {
    id: '{arn}',
    attributes: { name: { isUnique: true } },
    kind: 'secretsmanager:secret',
    filters: 'name description',
    read: 'arn name',
    list: { gives: 'names=name arns=arn', by: 'filter:prefix', whenEmpty: 'empty' },
    find: secret,
    derived: idIsArn(arn('secretsmanager', 'secret:{name}-AbCdEf')),
    owns: [
      setTwice('policy', 'arn|id', 'aws_secretsmanager_secret_policy secret_arn', 'the policy of one secret', TESTED),
    ],
    tested: 'read list',
  },
  aws_secretsmanager_secret_policy: {
    ...settingOf('secret_arn', 'policy', 'the policy of one secret', TESTED),
    attributes: { secret_arn: { isGlobalName: true } },
  },
  aws_secretsmanager_secret_rotation: {
    ...settingOf('secret_id', 'rotation_lambda_arn rotation_rules', 'the rotation of one secret'),
    alwaysImports: true,
    read: 'secret_id',
  },
  aws_secretsmanager_secret_version: {
    id: '{secret_id}|{version_id}',
    assigned: true,
    create: 'sets',
    overwrites: 'the current value of one secret',
    attributes: { secret_string: { holdsContent: true }, secret_binary: { holdsContent: true } },
    read: { by: 'secret_id', alwaysSet: 'version_id', neverNull: 'secret_string' },
    list: { gives: 'versions(version_id)', whenEmpty: 'null', by: 'secret_id include_deprecated:ignored' },
    find: currentVersion,
    tested: 'read',
  },
  aws_signer_signing_profile: { read: 'name' },
  aws_ssm_association: { ...UNNAMED, lifecycle: { isAction: true } },
  aws_ssm_document: { id: '{name}', read: { by: 'name document_format:ignored', alwaysSet: 'content' } },
  aws_ssm_maintenance_window: {
    ...UNNAMED,
    filters: 'Name=name',
    list: { gives: 'ids=id', by: 'filter', whenEmpty: 'empty' },
    find: byArguments(['name']),
    tested: 'list',
  },
  aws_ssm_maintenance_window_target: { id: '{window_id}/{id}', create: 'duplicates' },
  aws_ssm_maintenance_window_task: { id: '{window_id}/{id}', create: 'duplicates' },
  aws_ssm_parameter: {
    id: '{name}',
    attributes: {
      overwrite: { allowsTakeover: true },
      value: { holdsContent: true },
      insecure_value: { holdsContent: true },
    },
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
    tested: 'read list',
  },
  aws_ssm_patch_baseline: {
    ...UNNAMED,
    list: { gives: 'baseline_identities(baseline_id=id baseline_name=name)', whenEmpty: 'null' },
  },
});
