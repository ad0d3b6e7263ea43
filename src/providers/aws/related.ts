// Finders for objects that a lookup lists only by ID, or only within their parent.
import { from } from '../finders.ts';
import { elements, filter, importIds, listed, selected } from '../listing.ts';
import type { SearchBuilder, ResultExpression, Subject } from '../search.ts';

/** Reads every object whose ID `list` gives. Its lookup stands in for the search's own, which cannot tell them apart. */
function eachOf(
  subject: Subject,
  type: string,
  argument: string,
  list: string | undefined,
): ResultExpression | undefined {
  const attributes = { for_each: `toset(coalesce(${list}.ids, []))`, [argument]: 'each.value' };
  const all = list && subject.declare?.(type, 'listed', { attributes });
  return all ? () => all : undefined;
}

/** A private zone may share its name with the public one, and with those of other networks. */
export const zoneInVpc = from(['name'], ({ subject, listing }, name) => {
  const vpc = subject.argument('vpc.vpc_id');
  if (vpc === null) return undefined;
  return {
    attributes: { name, ...(vpc ? { vpc_id: vpc } : { private_zone: 'false' }) },
    match: { kind: 'ids', ids: importIds(listing) },
  };
});

/** A zone's lookup does not list its networks, so this is only for a public one. */
export const publicZone = from(['name'], ({ subject, listing }, name) => {
  if (subject.argument('vpc.vpc_id') !== undefined) return undefined;
  const zones = eachOf(
    subject,
    'aws_route53_zone',
    'zone_id',
    subject.declare?.(listing.type, 'all', { attributes: {} }),
  );
  const test = (zone: string): string => `${zone}.name == lower(trimsuffix(${name}, ".")) && !${zone}.private_zone`;
  return zones && { match: { kind: 'ids', ids: selected(zones, [name], test, (zone) => `${zone}.zone_id`) } };
});

const PEERS = ['cidr_ipv4', 'cidr_ipv6', 'prefix_list_id', 'referenced_security_group_id'];

/** A group has at most one rule for each direction, protocol, range of ports and peer. */
export function groupRule(direction: 'ingress' | 'egress'): SearchBuilder {
  return from(['security_group_id', 'ip_protocol'], ({ subject, listing }, group, protocol) => {
    const given = (names: readonly string[]): (readonly [string, string | null])[] =>
      names.flatMap((name) => {
        const text = subject.argument(name);
        return text === undefined ? [] : [[name, text] as const];
      });
    const [peers, ports] = [given(PEERS), given(['from_port', 'to_port'])];
    const texts = [...peers, ...ports].flatMap(([, text]) => text ?? []);
    if (peers.length === 0 || texts.length < peers.length + ports.length) return undefined;

    const list = subject.declare?.(listing.type, 'listed', { attributes: {}, blocks: [filter('group-id', group)] });
    const rules = eachOf(subject, 'aws_vpc_security_group_rule', 'security_group_rule_id', list);
    const test = (rule: string): string => {
      const samePorts = ports.map(([name, text]) => `coalesce(${rule}.${name}, -1) == tonumber(${text})`).join(' && ');
      return [
        `${direction === 'egress' ? '' : '!'}${rule}.is_egress`,
        `${rule}.ip_protocol == lower(${protocol})`,
        ...peers.map(([name, text]) => `${rule}.${name} == ${text}`),
        // A rule for all protocols has no ports, whatever it was given.
        ...(samePorts ? [`(${rule}.ip_protocol == "-1" || ${samePorts})`] : []),
      ].join(' && ');
    };
    return (
      rules && { match: { kind: 'ids', ids: selected(rules, [protocol, ...texts], test, (rule) => `${rule}.id`) } }
    );
  });
}

/** The version that a new one would displace. This lookup reads no secret value. */
export const currentVersion = from(['secret_id'], ({ listing }, secret) => {
  const test = (version: string): string => `contains(coalesce(${version}.version_stages, []), "AWSCURRENT")`;
  const id = (version: string): string => `join("|", [${secret}, ${version}.version_id])`;
  return {
    attributes: { secret_id: secret },
    match: { kind: 'ids', ids: selected(elements(listing), [secret], test, id) },
    needsParent: 'secret_id',
  };
});

/** The lookup gives the clients' names and IDs as two lists in one order. */
export const poolClient = from(['name', 'user_pool_id'], ({ listing }, name, pool) => {
  const positions: ResultExpression = (lookup) => `range(length(${listed(listing, 'id')(lookup)}))`;
  const ids: ResultExpression = (lookup) =>
    selected(
      positions,
      [name, pool],
      (at) => `${lookup}.client_names[${at}] == ${name}`,
      (at) => `join("/", [${pool}, ${lookup}.client_ids[${at}]])`,
    )(lookup);
  return { attributes: { user_pool_id: pool }, match: { kind: 'ids', ids }, needsParent: 'user_pool_id' };
});

export const storeGroup = from(['display_name', 'identity_store_id'], ({ listing }, name, store) => {
  const id = (group: string): string => `join("/", [${store}, ${group}.group_id])`;
  const ids = selected(elements(listing), [name, store], (group) => `${group}.display_name == ${name}`, id);
  return { attributes: { identity_store_id: store }, match: { kind: 'ids', ids } };
});
