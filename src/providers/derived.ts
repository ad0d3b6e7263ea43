import { TEMPLATES } from './derived-templates.ts';
import { KUBERNETES_KINDS } from './lookups/kubernetes.ts';
import { RESOURCE_MANAGER_TYPES } from './lookups/resource-manager.ts';
import { TAGGING_API_TYPES } from './lookups/tagging-api.ts';
import { serviceLinkedRoleName } from './service-linked-roles.ts';

type Argument = (name: string) => string | undefined;

function computed(type: string, attribute: string, argument: Argument): string | undefined {
  const kubernetes = KUBERNETES_KINDS[type.replace(/_v1$/, '')];
  switch (attribute) {
    case 'tagging_api_type':
      return TAGGING_API_TYPES[type];
    case 'resource_manager_type':
      return RESOURCE_MANAGER_TYPES[type];
    case 'api_version':
      return kubernetes?.[0];
    case 'kind':
      return kubernetes?.[1];
    case 'metadata.namespace':
      // A kind that belongs to no namespace is listed whichever one is asked for, and usually none is.
      return kubernetes && 'default';
    case 'name':
      return type === 'aws_iam_service_linked_role' ? serviceLinkedRoleName(argument) : undefined;
    case 'accept_status':
      return argument('auto_accept') === 'true' ? 'active' : undefined;
    default:
      return undefined;
  }
}

/**
 * An attribute that the resource does not set, where the cloud defaults it or derives it from arguments. A few are in
 * no schema, and exist for lookups to compare. Arguments may hold markers for unknown text, so they are only joined.
 */
export function derivedAttribute(type: string, attribute: string, argument: Argument): string | undefined {
  const templates = TEMPLATES[type];
  if (!templates || !Object.hasOwn(templates, attribute)) return computed(type, attribute, argument);
  const parts = (templates[attribute] ?? '').split(/[{}]/).map((part, at) => {
    return at % 2 === 0 ? part : (argument(part) ?? derivedAttribute(type, part, argument));
  });
  return parts.includes(undefined) ? undefined : parts.join('');
}
