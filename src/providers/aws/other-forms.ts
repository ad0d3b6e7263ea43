import type { AttributeRow, OtherForms } from '../attribute.ts';

const KEY_ARN: OtherForms = {
  attributes: ['aws_kms_alias.arn', 'aws_kms_alias.id', 'aws_kms_alias.name'],
  pattern: /^(arn:[^/]*:)?alias\//,
  returns: "the key's ARN",
  cure: "give it the key's ARN, such as an alias's `target_key_arn`",
};

/** For an argument that takes any text. The others refuse what is no ARN. */
const KEY_ARN_FOR_ID: OtherForms = {
  ...KEY_ARN,
  attributes: [...KEY_ARN.attributes, 'aws_kms_alias.target_key_id', 'aws_kms_key.id', 'aws_kms_key.key_id'],
};

const GROUP_NAMES: OtherForms = {
  attributes: ['aws_security_group.id', 'aws_default_security_group.id'],
  pattern: /^sg-[\da-f]{8,}$/,
  returns: 'the names of the groups, or as none',
  cure: 'use `vpc_security_group_ids` for IDs',
};

export function otherForms(): AttributeRow[] {
  const rows = (forms: OtherForms, arguments_: Readonly<Record<string, string>>): AttributeRow[] =>
    Object.entries(arguments_).map(([type, path]) => [`aws_${type}`, path, { neverComesBackAs: forms }]);
  return [
    ...rows(KEY_ARN, {
      db_instance: 'kms_key_id',
      docdb_cluster: 'kms_key_id',
      ebs_volume: 'kms_key_id',
      efs_file_system: 'kms_key_id',
      neptune_cluster: 'kms_key_arn',
      rds_cluster: 'kms_key_id',
    }),
    ...rows(KEY_ARN_FOR_ID, {
      ecr_repository: 'encryption_configuration.kms_key',
      elasticache_replication_group: 'kms_key_id',
      instance: 'root_block_device.kms_key_id',
    }),
    ...rows(GROUP_NAMES, { instance: 'security_groups', spot_instance_request: 'security_groups' }),
  ];
}
