import { byArguments } from '../finders.ts';
import { OVERWRITES, REPEATABLE } from '../no-importer.ts';
import type { Records } from '../provider.ts';
import { accountSetting, arnId, UNNAMED } from './shorthand.ts';

export const analytics = (): Records => ({
  aws_athena_named_query: {
    ...UNNAMED,
    read: 'name workgroup',
    findOne: byArguments(['name'], { optional: ['workgroup'] }),
  },
  aws_bedrock_custom_model: {
    list: { gives: 'model_summaries(model_name=custom_model_name model_arn=custom_model_arn)', whenEmpty: 'null' },
  },
  aws_bedrock_inference_profile: {
    list: {
      gives: `inference_profile_summaries(inference_profile_name=name inference_profile_arn=arn
        inference_profile_id=id)`,
      by: 'type',
    },
    derived: { type: 'APPLICATION' },
  },
  aws_glue_catalog_database: { id: ['{catalog_id}:{name}', '{$account}:{name}'] },
  aws_glue_catalog_table: {
    id: ['{catalog_id}:{database_name}:{name}', '{$account}:{database_name}:{name}'],
    read: 'database_name name',
  },
  aws_glue_catalog_table_optimizer: { id: '{catalog_id},{database_name},{table_name},{type}' },
  aws_glue_connection: { id: ['{catalog_id}:{name}', '{$account}:{name}'] },
  aws_glue_data_catalog_encryption_settings: accountSetting(
    '{catalog_id|$account}',
    'the encryption of the data catalog',
  ),
  aws_glue_registry: { id: arnId('glue', 'registry/{registry_name}'), read: 'name=registry_name' },
  aws_glue_resource_policy: { id: '{$region}', create: 'sets', overwrites: 'the policy of the data catalog' },
  aws_kendra_index: { read: 'id' },
  aws_lakeformation_data_lake_settings: { notImportable: OVERWRITES },
  aws_lakeformation_lf_tag: { id: '{catalog_id|$account}:{key}', alwaysImports: true },
  aws_lakeformation_opt_in: { notImportable: REPEATABLE },
  aws_lakeformation_permissions: { notImportable: REPEATABLE },
  aws_quicksight_account_settings: accountSetting('{aws_account_id|$account}', "the account's QuickSight settings"),
  aws_quicksight_group: { id: '{aws_account_id|$account}/{namespace|=default}/{group_name}', read: 'group_name' },
  aws_sagemaker_endpoint_configuration: { id: '{name}' },
});
