import { describe, expect, it } from 'vitest';
import { isArgument, resourceSchemas } from '../../scripts/generate/import-ids/rows.ts';
import { readRows } from '../../scripts/generate/reads.ts';
import { generatedImportId, generatedImportIds } from '../../src/providers/generated/index.ts';
import READS from '../../src/providers/generated/reads.ts';
import { singularLookup } from '../../src/providers/index.ts';

describe('generated import IDs', () => {
  it.each(['aws', 'google', 'azurerm'])('name only arguments that the %s schema has, and no secret', (provider) => {
    const schemas = resourceSchemas(provider);
    const rows = [...generatedImportIds()].filter(([type]) => type.startsWith(`${provider}_`));
    const wrong = rows.flatMap(([type, { id }]) => {
      const schema = schemas.get(type);
      const names = [...id.matchAll(/\{(\w+)[}:|]/g)].map(([, name = '']) => name);
      return names.filter((name) => !schema || !isArgument(schema, name)).map((name) => `${type}.${name}`);
    });
    expect(rows.length).toBeGreaterThan(500);
    expect(wrong).toEqual([]);
  });

  it.each([
    ['aws_appmesh_route', '{mesh_name}/{virtual_router_name}/{name}', 'docs+request', false],
    ['aws_backup_vault_policy', '{backup_vault_name}', 'docs+request', true],
    ['azurerm_mssql_database', '{server_id}/databases/{name}', 'docs+sdk', false],
    ['google_storage_bucket_iam_member', 'b/{bucket:path} {role} {member} {condition.title|=}', 'docs+importer', true],
  ])('has %s', (type, id, evidence, isSetting) => {
    expect(generatedImportId(type)).toEqual({ id, evidence, isSetting });
  });

  it.each([
    ['aws_athena_named_query', 'the docs say "query ID", which is not the `query` argument'],
    ['aws_chime_voice_connector', 'the docs say "name", and the API takes an ID'],
    ['aws_chatbot_teams_channel_configuration', 'the provider reads it by its team alone'],
    ['aws_lambda_function_url', 'its qualifier chooses another object'],
    ['google_monitoring_alert_policy', 'the cloud assigns its name'],
    ['aws_appmesh', 'it is only the start of a type'],
  ])('leaves out %s, as %s', (type) => {
    expect(generatedImportId(type)).toBeUndefined();
  });
});

describe('generated lookups', () => {
  it('are what the script makes of the bundled schema', () => {
    expect(READS).toBe(readRows());
  });

  it.each([
    ['azurerm_batch_pool', ['account_name', 'name', 'resource_group_name']],
    ['azurerm_management_group', ['name', 'display_name']],
    ['azurerm_servicebus_queue', ['name', 'namespace_id']],
  ])('give %s its arguments, unless its record does', (type, names) => {
    expect(Object.keys(singularLookup(type).criteria)).toEqual(names);
  });
});
