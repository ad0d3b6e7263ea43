import type { AttributePath } from './lookup.ts';
import type { BlockSchema } from './schema.ts';

/** Arguments that name the object itself, whatever its type. */
const NAMES = ['name', 'identifier', 'display_name'];

/** Where a type's own name hides behind an argument that, on other types, names a parent. */
const OWN_NAMES: Readonly<Record<string, readonly AttributePath[]>> = {
  aws_acm_certificate: ['domain_name'],
  aws_cloudfront_distribution: ['aliases'],
  aws_cloudwatch_composite_alarm: ['alarm_name'],
  aws_cognito_user_pool_domain: ['domain'],
  aws_ecs_task_definition: ['family'],
  aws_iam_openid_connect_provider: ['url'],
  aws_iam_service_linked_role: ['aws_service_name'],
  aws_key_pair: ['key_name'],
  aws_lambda_layer_version: ['layer_name'],
  aws_organizations_account: ['email'],
  aws_s3_bucket_object: ['key'],
  aws_s3_object: ['key'],
  aws_ses_domain_identity: ['domain'],
  aws_ses_email_identity: ['email'],
  google_project_iam_custom_role: ['role_id'],
  google_organization_iam_custom_role: ['role_id'],
  local_file: ['filename'],
  local_sensitive_file: ['filename'],
};

/** `aws_lambda_function` gives `lambda_function`, `function`: the words that its naming argument may start with. */
function endingsOf(type: string): string[] {
  const words = type.replace(/_v\d+$/, '').split('_');
  return words.slice(1).map((_, at) => words.slice(at + 1).join('_'));
}

/** The arguments that name an object of this type. Without a schema, those that usually do. */
export function identityArguments(type: string, schema: BlockSchema | undefined): readonly AttributePath[] {
  const byConvention = endingsOf(type).flatMap((noun) => [noun, `${noun}_name`, `${noun}_id`, `${noun}_identifier`]);
  const isArgument = (name: string): boolean => {
    // A `policy` is a document, even on a type that is called one.
    if (name === 'policy') return false;
    const attribute = schema?.attributes.get(name);
    return !schema || (attribute?.type.kind === 'string' && (attribute.required || attribute.optional));
  };
  return [
    ...((Object.hasOwn(OWN_NAMES, type) && OWN_NAMES[type]) || []),
    ...[...NAMES, ...byConvention].filter(isArgument),
    ...(!schema || schema.attributes.has('tags') ? ['tags.Name'] : []),
    ...(!schema || schema.blocks.has('metadata') ? ['metadata.name'] : []),
  ];
}
