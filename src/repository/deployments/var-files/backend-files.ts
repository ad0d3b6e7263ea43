import { basename } from 'node:path';
import { wordsOf } from '../../../model/stages.ts';
import type { Module } from '../../../semantic/module.ts';

/** The backends' settings that say where a state is. */
const LOCATIONS = new Set([
  ...['address', 'bucket', 'conn_str', 'container_name', 'key', 'organization', 'path', 'prefix', 'schema_name'],
  ...['secret_suffix', 'storage_account_name', 'workspace_key_prefix'],
]);
const OTHER_SETTINGS =
  /^(?:acl|access_key|assume_role|client_id|credentials|dynamodb_table|encrypt|endpoints?|environment|hostname|impersonate_service_account|kms_key_id|namespace|profile|region|resource_group_name|role_arn|secret_key|subscription_id|tenant_id|username|workspaces|(?:un)?lock_\w+|(?:use|skip|force|shared)_\w+)$/;

/**
 * Whether a file is meant for `-backend-config`. `names` are those that it sets, where it can be read. The path alone
 * does not tell, as `backend` is also a common name for a service.
 */
export function isBackendFile(
  path: string,
  names: readonly string[] | undefined,
  variables: Module['variables'],
): boolean {
  if (/\.(?:tf)?backend$/.test(path)) return true;
  const saysBackend = (text: string): boolean => wordsOf(text).some((word) => /^backends?$/i.test(word));
  if (!names) return saysBackend(basename(path));
  if (!names.some((name) => LOCATIONS.has(name))) return false;
  const undeclared = names.filter((name) => !variables.has(name));
  if (!names.every((name) => LOCATIONS.has(name) || OTHER_SETTINGS.test(name))) {
    return saysBackend(path) && undeclared.length === names.length;
  }
  return saysBackend(path) || undeclared.some((name) => LOCATIONS.has(name));
}
