import type { Attribute, Block, Call, Expression } from '../../hcl/ast.ts';
import { walk } from '../../hcl/walk.ts';
import type { Resource } from '../../semantic/module.ts';
import { referencesIn, type Reference } from '../../semantic/references.ts';
import { isLiteral, selects } from '../syntax/nodes.ts';
import type { Site } from './site.ts';

/** Something that a value may come from, through any local values, module inputs and outputs. */
export type Source =
  | { readonly kind: 'block'; readonly site: Site; readonly block: Resource; readonly attribute: string | undefined }
  | { readonly kind: 'call'; readonly site: Site; readonly call: Call }
  /** An argument of a module call at `site`, which the value came in through. */
  | { readonly kind: 'input'; readonly site: Site; readonly attribute: Attribute }
  | { readonly kind: 'secret' }
  /** A module that could not be read. */
  | { readonly kind: 'unreadable' };

const SECRET: Source = { kind: 'secret' };
const UNREADABLE: Source = { kind: 'unreadable' };

const known = new WeakMap<Site, Map<Expression, readonly Source[]>>();

/** A reference to a block also has the sources of its `count` or `for_each`, but not those of its arguments. */
export function sourcesOf(site: Site, expression: Expression): readonly Source[] {
  const cache = known.get(site) ?? new Map<Expression, readonly Source[]>();
  known.set(site, cache);
  let sources = cache.get(expression);
  if (!sources) {
    // Ends a cycle of references.
    cache.set(expression, []);
    const found = new Set(referencesIn(expression).flatMap((reference) => behind(site, reference)));
    walk(expression, (call) => {
      if (call.kind === 'call') found.add(call.name === 'sensitive' ? SECRET : { kind: 'call', site, call });
    });
    if (expression.kind === 'call' && expression.name === 'nonsensitive') found.delete(SECRET);
    cache.set(expression, (sources = [...found]));
  }
  return sources;
}

function secrecyOf(declaration: Block | undefined): Source[] {
  const sensitive = declaration?.attributes.get('sensitive');
  return sensitive && !isLiteral(sensitive.value, false) ? [SECRET] : [];
}

function behind(site: Site, { address, steps }: Reference): readonly Source[] {
  const [head, name = ''] = address.split('.');
  const within = (at: Site, attribute: Attribute | undefined): readonly Source[] =>
    attribute ? sourcesOf(at, attribute.value) : [];
  if (head === 'local') return within(site, site.module.locals.get(name));
  if (head === 'var') {
    const own = secrecyOf(site.module.variables.get(name));
    const attribute = site.caller?.call.arguments.attributes.get(name);
    if (!site.caller || !attribute) return own;
    const { site: at, call } = site.caller;
    const usesElement = referencesIn(attribute.value).some((reference) => reference.address === 'each.value');
    const inputs = usesElement && call.repetition ? [attribute, call.repetition.attribute] : [attribute];
    return [
      ...own,
      ...inputs.flatMap((input): Source[] => [{ kind: 'input', site: at, attribute: input }, ...within(at, input)]),
    ];
  }
  const block = site.block(address);
  if (!block) return [];
  const member = selects(steps[block.repetition && block.repetition.kind !== 'enabled' ? 1 : 0]);
  const repetition = within(site, block.repetition?.attribute);
  if (block.mode !== 'module') return [{ kind: 'block', site, block, attribute: member }, ...repetition];
  const child = site.child(name);
  if (!child) return [UNREADABLE, ...repetition];
  const outputs = [...child.module.outputs].filter(([output]) => member === undefined || output === member);
  return [
    ...repetition,
    ...outputs.flatMap(([, output]) => [...secrecyOf(output), ...within(child, output.attributes.get('value'))]),
  ];
}
