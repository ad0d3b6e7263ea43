import type { Attribute, Expression } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';

/** Locals may refer to themselves or double at each step, so only this many are looked up for one string. */
const MAX_LOOKUPS = 50;

/** `['aws', 'europe']` for `aws.europe`: a name and the attributes that follow it directly. */
export function leadingNames(expression: Expression): string[] {
  const node = ungroup(expression);
  if (node.kind === 'name') return [node.name];
  if (node.kind !== 'traversal' || node.target.kind !== 'name') return [];
  const names = [node.target.name];
  for (const step of node.steps) {
    if (step.kind !== 'attribute') break;
    names.push(step.name);
  }
  return names;
}

export function literalString(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' && typeof expression.value === 'string' ? expression.value : undefined;
}

/** For a setting that tofu takes only as a constant. */
export function isTrue(setting: Attribute | undefined): boolean {
  const value = setting && ungroup(setting.value);
  return value?.kind === 'literal' && String(value.value) === 'true';
}

/** The parts of a string, with templates and plain locals opened out: text, and the expressions that remain. */
export function stringParts(expression: Expression, locals: ReadonlyMap<string, Attribute>): (string | Expression)[] {
  let lookups = 0;
  function partsOf(grouped: Expression): (string | Expression)[] {
    const node = ungroup(grouped);
    if (node.kind === 'template') return node.parts.flatMap(partsOf);
    const [scope, name] = node.kind === 'traversal' && node.steps.length === 1 ? leadingNames(node) : [];
    const local = scope === 'local' && name !== undefined ? locals.get(name) : undefined;
    return local && ++lookups <= MAX_LOOKUPS ? partsOf(local.value) : [literalString(node) ?? node];
  }
  return partsOf(expression);
}

/** A string made only of literals and locals, as OpenTofu allows in a module's `source` and `version`. */
export function constantString(
  attribute: Attribute | undefined,
  locals: ReadonlyMap<string, Attribute>,
): string | undefined {
  const parts = attribute && stringParts(attribute.value, locals);
  return parts?.every((part) => typeof part === 'string') ? parts.join('') : undefined;
}
