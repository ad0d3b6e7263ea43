import { conflict, inline, listedIn, type Ownership } from '../ownership.ts';
import type { Derived } from '../resource-type.ts';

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

export function iam(kind: string): Derived {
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
  return inline(`${noun}_ids`, 'id', link, subject, listedIn(`${noun}_ids`, `${noun}_id`));
}
