import type { Expression } from '../../hcl/ast.ts';
import { freeName } from '../../hcl/text.ts';
import { ungroup } from '../../hcl/walk.ts';
import { pathTo, type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';
import { throughLocals } from '../../flow/follow.ts';
import type { Frame, Instance } from '../adoption/translate.ts';
import { isAtMostOne, kindOf } from '../modules.ts';
import { binary, isEmptyCollection, isLiteral, literal, name, NOWHERE, unconverted } from '../syntax/nodes.ts';
import { afterKeyword, print, printCondition, printOperand } from '../syntax/print.ts';
import type { RootTerms } from './root-terms.ts';

/** A `count` or `for_each` that may give several instances. */
export interface Loop {
  readonly block: RepeatableBlock;
  readonly kind: 'count' | 'for_each';
  readonly collection: Expression;
  /** Feature flags at or below this level. */
  readonly flags: Expression[];
}

/** All the instances of a block, through all the module calls above it, in the root's terms. */
export interface Instances {
  readonly frame: Frame;
  readonly loops: readonly Loop[];
  /** The feature flags, where there is no loop. */
  readonly flags: readonly Expression[];
  /** The address of one instance. */
  readonly target: string;
}

// Texts hold these marks for the key and value of a loop, as each place that the text goes to names them differently.
const MARK = /\uE010(key|value)(\d+)\uE011/g;

function markOf(part: 'key' | 'value', loop: number): string {
  return `\uE010${part}${loop}\uE011`;
}

export function varies(text: string, loop?: number): boolean {
  return [...text.matchAll(MARK)].some((found) => loop === undefined || Number(found[2]) === loop);
}

export function filledIn(text: string, names: (part: 'key' | 'value', loop: number) => string): string {
  return text.replace(MARK, (_, part: 'key' | 'value', loop: string) => names(part, Number(loop)));
}

/** When a `count` of at most 1 is 1. */
function flagOf(count: Expression): Expression {
  const term = ungroup(count);
  if (term.kind === 'conditional' && isLiteral(term.whenTrue, 1) && isLiteral(term.whenFalse, 0)) return term.condition;
  if (term.kind === 'conditional' && isLiteral(term.whenTrue, 0) && isLiteral(term.whenFalse, 1)) {
    return { ...NOWHERE, kind: 'unary', operator: '!', operand: term.condition };
  }
  return isLiteral(term, 1) ? literal(true) : binary(term, '>', literal(0));
}

/** The one instance of a `for_each` that serves as a switch. */
function onlyMember(node: ModuleNode, expression: Expression): (Instance & { readonly flag?: Expression }) | undefined {
  const term = unconverted(throughLocals(node.module, expression));
  if (term.kind === 'conditional' && isEmptyCollection(term.whenFalse)) {
    const only = onlyMember(node, term.whenTrue);
    return only && !only.flag ? { ...only, flag: term.condition } : undefined;
  }
  const members =
    term.kind === 'tuple' ? term.items.map((key) => ({ key, value: key })) : term.kind === 'object' ? term.items : [];
  const [only, second] = members;
  return only?.key.kind === 'literal' && typeof only.key.value === 'string' && !second ? only : undefined;
}

/** With `condition`, only those for which it holds. */
export function instancesOf(resource: BlockAt, terms: RootTerms, condition?: Expression): Instances {
  const loops: Loop[] = [];
  const flags: Expression[] = [];
  const steps: string[] = [];
  let frame: Frame | undefined;
  for (const { node, block } of pathTo(resource)) {
    frame = { node, caller: frame };
    const { repetition, address } = block;
    const value = repetition && terms.rewrite(repetition.attribute.value, frame);
    const only = value && repetition.kind === 'for_each' ? onlyMember(node.root, value) : undefined;
    if (!repetition || !value) {
      steps.push(address);
    } else if (only) {
      if (only.flag) (loops.at(-1)?.flags ?? flags).push(only.flag);
      frame = { ...frame, instance: only };
      steps.push(`${address}[${print(only.key)}]`);
    } else if (repetition.kind === 'enabled' || (repetition.kind === 'count' && isAtMostOne(value, node.root.module))) {
      const isCount = repetition.kind === 'count';
      const flag = isCount ? flagOf(value) : value;
      if (!isLiteral(flag, true)) (loops.at(-1)?.flags ?? flags).push(flag);
      frame = { ...frame, instance: isCount ? { key: literal(0), value: literal(0) } : undefined };
      steps.push(isCount ? `${address}[0]` : address);
    } else {
      const key = name(markOf('key', loops.length));
      const isOwnKey = repetition.kind === 'count' || kindOf(node.root.module, value) === 'set';
      frame = { ...frame, instance: { key, value: isOwnKey ? key : name(markOf('value', loops.length)) } };
      steps.push(`${address}[${print(key)}]`);
      loops.push({ block, kind: repetition.kind, collection: value, flags: flags.splice(0) });
    }
  }
  if (condition) (loops.at(-1)?.flags ?? flags).push(condition);
  return { frame: frame ?? { node: resource.node }, loops, flags, target: steps.join('.') };
}

export function conjunction(flags: readonly Expression[]): string {
  const [first = literal(true), ...rest] = flags;
  return printCondition(rest.reduce((left, right) => binary(left, '&&', right), first));
}

/** A block's instances as the one `count` or `for_each` that its lookup and its import go through. */
export interface Repeated {
  readonly kind: 'count' | 'for_each';
  readonly collection: string;
  /** Names a loop's key or value, given what the whole's key and value are called. */
  names(key: string, value: string): (part: 'key' | 'value', loop: number) => string;
  /** The whole's key, given the key of each loop. */
  keyFor(keys: readonly string[]): string;
}

function filterOf({ flags }: Loop): string {
  return flags.length > 0 ? ` ${afterKeyword('if', conjunction(flags))}` : '';
}

function namesUsedBy(loops: readonly Loop[]): string[] {
  return loops.flatMap(({ collection, flags }) => [collection, ...flags].map(print));
}

/** `hold` puts a long collection in a local value, and returns the reference to it. */
export function repeatedOver(loops: readonly Loop[], hold: (text: string) => string): Repeated | undefined {
  const [first, second] = loops;
  if (!first) return undefined;
  // A `count` cannot skip some of its indexes.
  const hasGaps = first.kind === 'count' && varies(conjunction(first.flags));
  return second || hasGaps ? overNested(loops, hold) : overOne(first, hold);
}

function overOne(loop: Loop, hold: (text: string) => string): Repeated {
  const { kind, collection, flags } = loop;
  const names: Repeated['names'] = (key, value) => (part) => (part === 'key' ? key : value);
  const over = (text: string): Repeated => ({ kind, collection: text, names, keyFor: ([only = '']) => only });
  if (flags.length === 0) return over(print(collection));
  if (kind === 'count') return over(`${conjunction(flags)} ? ${printOperand(collection)} : 0`);
  const [key, value] = [freeName('key', ...namesUsedBy([loop])), freeName('value', ...namesUsedBy([loop]))];
  const kept = `{ for ${key}, ${value} ${afterKeyword('in', print(collection))} : ${key} => ${value}${filterOf(loop)} }`;
  return over(hold(filledIn(kept, names(key, value))));
}

/** One map, whose values hold the key and value of each loop. */
function overNested(loops: readonly Loop[], hold: (text: string) => string): Repeated {
  const taken = namesUsedBy(loops);
  const field = (part: 'key' | 'value', loop: number): string => freeName(`${part}${loop + 1}`, ...taken);
  const fields = loops.flatMap(({ kind }, at) =>
    kind === 'count' ? [field('key', at)] : [field('key', at), field('value', at)],
  );
  const nested = loops.reduceRight(
    (inner, loop, at) => {
      const source =
        loop.kind === 'count'
          ? `${field('key', at)} in range(${print(loop.collection)})`
          : `${field('key', at)}, ${field('value', at)} ${afterKeyword('in', print(loop.collection))}`;
      return `[for ${source} : ${inner}${filterOf(loop)}]`;
    },
    `{ ${fields.map((one) => `${one} = ${one}`).join(', ')} }`,
  );
  const keyFor = (keys: readonly string[]): string => `jsonencode([${keys.join(', ')}])`;
  const own = keyFor(loops.map((_, at) => `instance.${field('key', at)}`));
  return {
    kind: 'for_each',
    collection: hold(`{ for instance in flatten(${filledIn(nested, field)}) : ${own} => instance }`),
    names: (_, value) => (part, loop) => `${value}.${field(part, loop)}`,
    keyFor,
  };
}
