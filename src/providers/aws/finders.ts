import { freeName, joinedText, plainString, quoted } from '../../hcl/text.ts';
import { from, inInventory } from '../finders.ts';
import { argumentOn, elements, filter, filterOn, listed, literally, selected } from '../listing.ts';
import type { SearchBuilder } from '../search.ts';

const lastPart = (arn: string): string => `regex("[^:/]+$", ${arn})`;

/** Keeps other users and roles out of the state. A name that we cannot escape is picked from the whole list. */
export function exactRegex(name: string): Record<string, string> {
  const value = plainString(name);
  return value === undefined ? {} : { name_regex: quoted(`^${value.replace(/[^\w=,@-]/g, '\\$&')}$`) };
}

/** Decryption is off, or the neighbouring secrets would be read into the plan. */
export function parentPath(name: string): Record<string, string> {
  const value = plainString(name);
  // `dirname` would give backslashes on Windows.
  const path =
    value === undefined ? `try(regex("^(/.+)/", ${name})[0], "/")` : quoted(/^(\/.+)\//.exec(value)?.[1] ?? '/');
  return { path, with_decryption: 'false' };
}

/** For a name that the provider makes up from `name_prefix`, a time and a counter. */
export const byGeneratedName = from(['name_prefix'], ({ listing }, prefix) => {
  const test = (item: string): string =>
    `startswith(${item}, ${prefix}) && can(regex("^[0-9]{18}[0-9a-f]{8}$", trimprefix(${item}, ${prefix})))`;
  return {
    attributes: argumentOn(listing, 'name', 'prefix', prefix),
    match: { kind: 'ids', ids: selected(listed(listing, 'name'), [prefix], test) },
    weak: true,
  };
});

/** For types that only the tagging API lists. The import ID is the ARN or its end. A name must end the ARN. */
export function byTaggingApi(
  id: 'arn' | 'end',
  named?: { readonly argument: string; readonly after: string },
): SearchBuilder {
  return inInventory((subject, listing) => {
    const name = named && subject.argument(named.argument);
    if (subject.tags.size === 0 || (named && !name)) return undefined;
    const item = freeName('found', name ?? '');
    const arn = `${item}.resource_arn`;
    const test = named && name ? ` if endswith(${arn}, ${joinedText(quoted(named.after), name)})` : '';
    const blocks = [...subject.tags].map(([key, value]) => ({
      type: 'tag_filter',
      attributes: { key: quoted(key), values: `[${value}]` },
    }));
    // These ARNs name a service and no type.
    const kind = listing.kind.replace(/^(s3|sns):.*/, '$1');
    const imported = id === 'arn' ? arn : lastPart(arn);
    return {
      lookup: listing.type,
      body: { attributes: { resource_type_filters: `[${quoted(kind)}]` }, blocks: named ? [] : blocks },
      match: { kind: 'ids', ids: (lookup) => `[for ${item} in ${elements(listing)(lookup)} : ${imported}${test}]` },
      by: named?.argument ?? 'tags',
      weak: !named && !subject.tags.has('Name'),
      caveat: 'the tagging API lists only objects that have tags',
    };
  });
}

export function securityGroup(argument: 'name' | 'name_prefix'): SearchBuilder {
  return from([argument], ({ subject, listing }, text) => {
    let vpc = subject.argument('vpc_id');
    if (vpc === undefined && subject.declare) {
      const body = { attributes: {}, blocks: [filter('is-default', '"true"')] };
      vpc = `coalesce(one(${subject.declare('aws_vpcs', 'default', body)}.ids), "none")`;
    }
    const name = argument === 'name' ? literally(text) : joinedText(literally(text), '"*"');
    const named = { type: 'filter', attributes: { name: '"group-name"', values: `[${name}]` } };
    return {
      blocks: [named, ...(vpc ? [filterOn(listing, 'vpc_id', vpc)] : [])],
      match: { kind: 'ids', ids: listed(listing, 'id') },
      weak: !vpc || argument !== 'name',
    };
  });
}

// The filter matches prefixes, and an ARN ends in the name, a dash and six random characters.
export const secret = from(['name'], ({ listing }, name) => {
  const test = (arn: string): string =>
    `endswith(substr(${arn}, 0, length(${arn}) - 7), ${joinedText('":secret:"', name)})`;
  return {
    blocks: [filterOn(listing, 'name', name)],
    match: { kind: 'ids', ids: selected(listed(listing, 'arn'), [name], test) },
    caveat: 'a secret that awaits deletion is not listed',
  };
});

// The provider imports only a URL on AWS's own host, and behind a custom endpoint the listed ones have another.
export const queue = from(['name'], ({ subject, listing }, name) => {
  const service = subject.declare?.('aws_service', 'sqs', { attributes: { service_id: '"sqs"' } });
  const id = (url: string): string =>
    service ? `"https://\${${service}.dns_name}\${regex("/[^/]+/[^/]+$", ${url})}"` : url;
  const test = (url: string): string => `endswith(${url}, ${joinedText('"/"', name)})`;
  return {
    attributes: argumentOn(listing, 'name', 'prefix', name),
    match: { kind: 'ids', ids: selected(listed(listing, 'url'), [name], test, id) },
  };
});

// AWS derives the role's name from the service, but its path holds the service as written.
export const serviceLinkedRole = from(['aws_service_name'], ({ subject, listing }, service) => {
  const suffix = subject.argument('custom_suffix');
  if (suffix === null) return undefined;
  // A suffix follows an underscore, which only services such as `ecs.application-autoscaling` have in the name itself.
  const test = (arn: string): string =>
    suffix ? `endswith(${arn}, ${joinedText('"_"', suffix)})` : `!can(regex("_[^/]*$", ${arn}))`;
  const takesAny = !suffix && !/^"[\w-]+\.amazonaws\.com"$/.test(service);
  const arns = listed(listing, 'arn');
  return {
    attributes: argumentOn(listing, 'path', 'prefix', joinedText('"/aws-service-role/"', service, '"/"')),
    match: { kind: 'ids', ids: takesAny ? arns : selected(arns, [suffix ?? ''], test) },
  };
});

export const loadBalancer = from(['name'], ({ listing }, name) => ({
  match: { kind: 'ids', ids: selected(listed(listing, 'arn'), [name], (arn) => `split("/", ${arn})[2] == ${name}`) },
}));

export const ecsCluster = from(['name'], ({ listing }, name) => {
  const names = (lookup: string): string => `[for arn in ${listed(listing, 'arn')(lookup)} : ${lastPart('arn')}]`;
  return { match: { kind: 'name', listed: names, name, id: name } };
});
