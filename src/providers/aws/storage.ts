import { byArguments } from '../finders.ts';
import type { Records } from '../provider.ts';
import { byTaggingApi } from './finders.ts';
import { alwaysThere, settingOf, UNNAMED } from './shorthand.ts';

export const storage = (): Records => ({
  aws_backup_framework: { id: '{name}', read: 'name' },
  aws_backup_plan: { id: '{id}', read: 'plan_id=id' },
  aws_backup_report_plan: { id: '{name}', read: 'name' },
  aws_backup_selection: { id: '{plan_id}|{id}' },
  aws_backup_vault: { id: '{name}', read: 'name', tested: 'read' },
  aws_backup_vault_policy: settingOf('backup_vault_name', 'policy', 'the policy of one backup vault'),
  aws_datasync_agent: { id: '{arn}', create: 'duplicates' },
  aws_datasync_location_efs: { id: '{arn}', create: 'duplicates' },
  aws_datasync_location_s3: { id: '{arn}', create: 'duplicates' },
  aws_datasync_location_smb: { id: '{arn}', create: 'duplicates' },
  aws_datasync_task: { id: '{arn}', create: 'duplicates' },
  aws_efs_access_point: {
    ...UNNAMED,
    read: 'access_point_id=id',
    list: { gives: 'ids=id arns=arn', by: 'file_system_id' },
    tested: 'read list',
  },
  aws_efs_backup_policy: alwaysThere(
    settingOf('file_system_id', 'backup_policy', 'the backup policy of one file system'),
  ),
  aws_efs_file_system: {
    ...UNNAMED,
    kind: 'elasticfilesystem:file-system',
    read: { by: 'creation_token file_system_id=id tags', alwaysSet: 'file_system_id dns_name' },
    find: byTaggingApi('end'),
    findOne: byArguments(['creation_token']),
    tested: 'read',
  },
  aws_efs_file_system_policy: settingOf('file_system_id', 'policy', 'the policy of one file system'),
  aws_efs_mount_target: { id: '{id}', read: 'file_system_id mount_target_id=id' },
  aws_fsx_ontap_file_system: { read: 'id' },
  aws_fsx_ontap_storage_virtual_machine: {
    filters: 'file-system-id=file_system_id',
    list: { gives: 'ids=id', by: 'filter' },
  },
  aws_fsx_windows_file_system: { ...UNNAMED, read: 'id' },
  aws_glacier_vault: { id: '{name}', create: 'takes-over' },
  aws_transfer_server: { ...UNNAMED, read: 'server_id=id' },
  aws_transfer_ssh_key: { id: '{server_id}/{user_name}/{ssh_key_id}', assigned: true },
  aws_transfer_tag: { id: '{resource_arn},{key}', create: 'sets' },
  aws_transfer_workflow: UNNAMED,
});
