// What tofu refuses as it reads a module. Names that we do not know are let through, as a later version may have them.
import { type Block, type Expression } from '../../hcl/ast.ts';
import { childrenOf, someNode } from '../../hcl/walk.ts';
import type { Move } from '../../model/address.ts';
import type { Declaration } from '../../semantic/declarations.ts';
import { type Module, type RepeatableBlock } from '../../semantic/module.ts';
import { referenceAt } from '../../semantic/references.ts';
import { TRIGGER, triggerEntriesOf } from '../triggers.ts';
import { diagnosticAt, type ForecastError } from './diagnostic.ts';

const CONDITION = ['condition', 'error_message'];
const REQUIRED = new Map(
  Object.entries({
    output: ['value'],
    module: ['source'],
    import: ['to'],
    validation: CONDITION,
    precondition: CONDITION,
    postcondition: CONDITION,
  }),
);
/** A module call has these arguments for itself. */
const RESERVED = new Set(['source', 'version', 'providers', 'count', 'for_each', 'lifecycle', 'depends_on', 'locals']);
const TYPE_NAMES = new Set(['string', 'number', 'bool', 'any', 'list', 'map']);

export function grammarErrors({ kind, block, repeatable }: Declaration, module: Module): ForecastError[] {
  if (!block) return [];
  const conditions = repeatable ? block.blocks.find(({ type }) => type === 'lifecycle')?.blocks : block.blocks;
  return [
    ...[block, ...(kind === 'provider' ? [] : (conditions ?? []))].flatMap(missingArguments),
    ...(kind === 'variable' ? variableErrors(block) : []),
    ...(repeatable ? metaArgumentErrors(repeatable, module) : []),
  ];
}

export function invalidMoves({ moves }: Module): ForecastError[] {
  const isValid = (move: Move | undefined): boolean =>
    !!move && (move.from.at(-1)?.mode === 'module') === (move.to.at(-1)?.mode === 'module');
  const detail = 'It must name two resources or two modules, with constant keys.';
  return moves.flatMap(({ move, header }) =>
    isValid(move) ? [] : diagnosticAt(header, 'Invalid "moved" addresses', detail),
  );
}

function missingArguments({ type, attributes, header }: Block): ForecastError[] {
  const missing = REQUIRED.get(type)?.filter((name) => !attributes.has(name)) ?? [];
  return missing.map((name) => diagnosticAt(header, 'Missing required argument', `It needs \`${name}\`.`));
}

function variableErrors({ labels: [name = ''], attributes, header }: Block): ForecastError[] {
  const [type, fallback] = [attributes.get('type')?.value, attributes.get('default')?.value];
  if (RESERVED.has(name)) return [diagnosticAt(header, 'Invalid variable name', `\`${name}\` is reserved.`)];
  const misspelt = type && misspeltIn(type);
  if (misspelt) return [diagnosticAt(misspelt, 'Invalid type specification', 'There is no such type.')];
  return fallback && !isConstant(fallback)
    ? [diagnosticAt(fallback, 'Variables not allowed', 'A default cannot hold a reference or a call.')]
    : [];
}

function misspeltIn(type: Expression): Expression | undefined {
  if (type.kind === 'name') return TYPE_NAMES.has(type.name) ? undefined : type;
  // The second argument of `optional` is a value.
  const parts = type.kind === 'call' ? type.args.slice(0, 1) : childrenOf(type);
  return parts.map(misspeltIn).find(Boolean);
}

/** As a default and the values of a var file must be. */
export function isConstant(value: Expression): boolean {
  const isLoop = someNode(value, ({ kind }) => kind === 'for');
  return !someNode(value, ({ kind }) => kind === 'call' || (kind === 'name' && !isLoop));
}

function metaArgumentErrors(repeatable: RepeatableBlock, module: Module): ForecastError[] {
  const { block, repetition, dependsOn } = repeatable;
  const lifecycle = block.blocks.find(({ type }) => type === 'lifecycle');
  // An override file may add a second.
  const rivals = [block.attributes.get('for_each'), lifecycle?.attributes.get('enabled')]
    .flatMap((one) => (one && one !== repetition?.attribute && one.source === repetition?.attribute.source ? one : []))
    .map((one) => {
      const summary = `Invalid combination of "${repetition?.kind}" and "${one.name}"`;
      return diagnosticAt(one, summary, 'A block can have only one of them.');
    });
  const parts = dependsOn
    .flatMap((entry) => referenceAt(entry) ?? [])
    .filter(({ address, steps }) => module.resources.has(address) && steps.some(({ kind }) => kind === 'attribute'))
    .map(({ range }) => diagnosticAt(range, 'Invalid depends_on reference', 'It must name a whole object.'));
  const triggers = triggerEntriesOf(repeatable)
    .filter((entry) => ['var', 'local', 'module'].includes(referenceAt(entry)?.scope ?? ''))
    .map((entry) => diagnosticAt(entry, `Invalid reference in ${TRIGGER} expression`, 'It must name a resource.'));
  return [...rivals, ...parts, ...triggers];
}
