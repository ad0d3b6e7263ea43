import { conflict, inline, onePerParent, type Ownership } from '../ownership.ts';
import type { Derived, ResourceType } from '../resource-type.ts';

/** EC2's lookups send `tags` as `tag:KEY` filters, so `*` and `?` are wildcards in both. */
export const EC2 = 'tags:wildcard filter:wildcard';
export const AVAILABLE = { state: 'available' };

/** An import ID that is an ARN in the provider's account and region. */
export function arnId(service: string, resource: string): string {
  return `arn:{$partition}:${service}:{$region}:{$account}:${resource}`;
}

export function arn(service: string, resource: string): Derived {
  return { arn: `arn:aws:${service}:{$region}:{$account}:${resource}` };
}

/** Its `id` is its name, which also ends its ARN. */
export function named(service: string, resource: string, name = 'name'): Derived {
  return { id: `{${name}}`, ...arn(service, `${resource}{${name}}`) };
}

export function inIam(kind: string): Derived {
  return { path: '/', arn: `arn:aws:iam::{$account}:${kind}{path}{name}` };
}

export function idIsArn(derived: Derived): Derived {
  return { ...derived, id: '{arn}' };
}

/** A resource's `tags` are complete, so it removes one that an `aws_ec2_tag` adds. */
export const ownTags: Ownership = (type) => {
  const help = `move the tag into \`tags\` of the \`${type}\``;
  return conflict('id', 'aws_ec2_tag resource_id', 'the tags of one resource', { help, tagKey: 'key' })(type);
};

/** A security group's own blocks, against both kinds of resource for one rule. */
export function inlineRules(more = {}): Ownership[] {
  return ['ingress', 'egress'].flatMap((direction) => {
    const subject = `the ${direction} rules of one security group`;
    const rival = { when: { type: direction } };
    return [
      inline(direction, 'id', 'aws_security_group_rule security_group_id', subject, { ...more, rival }),
      inline(direction, 'id', `aws_vpc_security_group_${direction}_rule security_group_id`, subject, more),
    ];
  });
}

export function aclRules(ownership: typeof inline, key: string, more = {}): Ownership[] {
  return ['ingress', 'egress'].map((direction) => {
    const subject = `the ${direction} rules of one network ACL`;
    const rival = { when: { egress: direction === 'egress' } };
    return ownership(direction, key, 'aws_network_acl_rule network_acl_id', subject, { ...more, rival });
  });
}

export function endpointLinks(noun: string): Ownership {
  const link = `aws_vpc_endpoint_${noun}_association vpc_endpoint_id`;
  const subject = `the ${noun.replace('_', ' ')}s of one VPC endpoint`;
  return inline(`${noun}_ids`, 'id', link, subject, { item: `${noun}_id` });
}

export const ATTACHED = ['state', 'pendingAcceptance', 'pending', 'available', 'modifying'] as const;
export const NOT_DELETED = ['state', 'pending', 'available'] as const;

/** The cloud makes up the ID, and a second create makes a second object. */
export const UNNAMED: ResourceType = { id: '{id}', create: 'duplicates' };

/** The one setting of its kind on the object that `parent` names, which is also its import ID. */
export function settingOf(parent: string, settings: string, subject: string, more = {}): ResourceType {
  return { id: `{${parent}}`, create: 'sets', owns: [onePerParent(parent, settings, subject, more)] };
}

export function bucketSetting(settings: string, what: string, more = {}): ResourceType {
  return {
    ...settingOf('bucket', settings, `the ${what} of one bucket`, more),
    attributes: { bucket: { isGlobalName: true } },
  };
}

/** A setting that has some value to import even where nobody has set it. */
export function alwaysThere(setting: ResourceType): ResourceType {
  return { ...setting, alwaysImports: true };
}

/** A setting of the whole account. */
export function accountSetting(id: string, overwrites: string): ResourceType {
  return alwaysThere({ id, create: 'sets', overwrites });
}
