// References that tofu refuses before it evaluates anything, so neither `try()` nor a condition hides them.
import { iteratorName } from '../../eval/arguments.ts';
import type { Attribute, Block } from '../../hcl/ast.ts';
import type { BlockSchema } from '../../providers/schema.ts';
import type { Declaration } from '../../semantic/declarations.ts';
import { isJsonFile } from '../../semantic/file-names.ts';
import { blockAt, takesKey, type Module, type RepeatableBlock } from '../../semantic/module.ts';
import { referencesIn, type Reference } from '../../semantic/references.ts';
import { diagnosticAt, type ForecastError } from './diagnostic.ts';

/** Undefined unless it holds for whichever version of the provider is in use. */
export type SchemaOf = (block: RepeatableBlock) => BlockSchema | undefined;
type Refusal = readonly [summary: string, detail: string];

/** These name providers, attributes or actions, and no values. */
const NOT_VALUES = new Set(['provider', 'providers', 'ignore_changes', 'to', 'actions', 'type']);
const WITH_SELF = new Set(['provisioner', 'connection', 'postcondition', 'action_trigger']);
const OF_THE_RUN = new Set(['path', 'terraform', 'tofu']);
const PATHS = new Set(['module', 'root', 'cwd']);
const KINDS = new Map([
  ['var', 'input variable'],
  ['local', 'local value'],
  ['module', 'module'],
]);

/** tofu looks at the content of a dynamic block only where that gives blocks, as those in `expanded` do. */
export function referenceErrors(
  module: Module,
  declaration: Omit<Declaration, 'kind'>,
  schemaOf: SchemaOf | undefined,
  expanded: readonly Block[] = [],
): ForecastError[] {
  const { block, attributes, repeatable } = declaration;
  const values = new Set(repeatable?.arguments.attributes.values());
  const inAttribute = (attribute: Attribute, bound: readonly string[], mayBeMeta: boolean): ForecastError[] => {
    if (mayBeMeta && NOT_VALUES.has(attribute.name) && !values.has(attribute)) return [];
    const isInInstance = attribute !== repeatable?.repetition?.attribute;
    return referencesIn(attribute.value).flatMap((reference) => {
      const isBound = bound.includes(reference.scope) || (isInInstance && bound.includes(reference.address));
      const refusal = isBound ? undefined : refusalOf(reference, module, schemaOf);
      return refusal ? diagnosticAt(reference.range, ...refusal) : [];
    });
  };
  const inBody = (body: Block, bound: readonly string[], mayBeMeta: boolean): ForecastError[] => [
    ...[...body.attributes.values()].flatMap((attribute) => inAttribute(attribute, bound, mayBeMeta)),
    ...body.blocks.flatMap((nested) => {
      if (body.type === 'dynamic' && !expanded.includes(body)) return [];
      const own = nested.type === 'dynamic' ? [iteratorName(nested)] : WITH_SELF.has(nested.type) ? ['self'] : [];
      return inBody(nested, [...bound, ...own], !repeatable?.arguments.blocks.includes(nested) && mayBeMeta);
    }),
  ];
  if (!block) return attributes.flatMap((attribute) => inAttribute(attribute, [], false));
  const given = { for_each: ['each.key', 'each.value'], count: ['count.index'] };
  const bound = Object.entries(given).flatMap(([argument, names]) => (block.attributes.has(argument) ? names : []));
  return inBody(block, bound, true);
}

function refusalOf(reference: Reference, module: Module, schemaOf: SchemaOf | undefined): Refusal | undefined {
  const { scope, name, address, range } = reference;
  if (scope === 'path' && !PATHS.has(name) && !isJsonFile(range.source.path))
    return ['Invalid "path" attribute', `There is no \`${address}\`.`];
  if (OF_THE_RUN.has(scope)) return undefined;
  if (scope === 'self') return ['Invalid "self" reference', 'Only a provisioner or a postcondition has `self`.'];
  if (scope === 'each' || scope === 'count') {
    const argument = scope === 'each' ? 'for_each' : 'count';
    return [`Reference to "${scope}" in context without ${argument}`, `There is no \`${address}\` here.`];
  }
  const block = blockAt(module, address);
  if (block) return block.mode === 'module' ? undefined : misstepOf(reference, block, schemaOf?.(block));
  const isDeclared = scope === 'var' ? module.variables.has(name) : scope === 'local' && module.locals.has(name);
  // In JSON we cannot tell every dynamic block, whose iterator looks like a resource's type.
  if (isDeclared || (isJsonFile(range.source.path) && !KINDS.has(scope))) return undefined;
  return [`Reference to undeclared ${KINDS.get(scope) ?? 'resource'}`, `This module declares no \`${address}\`.`];
}

function misstepOf({ steps }: Reference, block: RepeatableBlock, schema?: BlockSchema): Refusal | undefined {
  const { address, repetition } = block;
  const [first] = steps;
  const isKey = first?.kind === 'index' && first.key.kind === 'literal';
  if (takesKey(block) && first?.kind === 'attribute')
    return ['Missing resource instance key', `\`${address}\` has \`${repetition?.kind}\`, so it needs a key.`];
  if (!takesKey(block) && isKey)
    return ['Unexpected resource instance key', `\`${address}\` has neither \`count\` nor \`for_each\`.`];
  const step = steps[isKey ? 1 : 0];
  return step?.kind === 'attribute' && schema && !schema.attributes.has(step.name) && !schema.blocks.has(step.name)
    ? ['Unsupported attribute', `\`${address}\` has no attribute \`${step.name}\`.`]
    : undefined;
}
