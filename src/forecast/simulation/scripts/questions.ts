import type { Expression } from '../../../hcl/ast.ts';
import { ungroup, walk } from '../../../hcl/walk.ts';
import { dataSource } from '../../../providers/index.ts';
import { literalString } from '../../../semantic/constants.ts';
import { addressOf, type ModuleNode } from '../../../semantic/graph.ts';
import { selectedName } from '../../../semantic/references.ts';
import { follow } from '../../../flow/follow.ts';
import type { Term } from '../../../flow/resolve.ts';
import { blocksBehind, sourcesOf } from '../../../flow/sources.ts';

/** One key of one script's result, which a guard reads. */
export interface ScriptResultKey {
  /** The script's address, without instance keys. */
  readonly script: string;
  /** `ANY_KEY` where the guard computes it. */
  readonly key: string;
  /** Answers that between them take the guard both ways. */
  readonly answers: readonly string[];
}

export const ANY_KEY = '*';

const NAMES_IN_JSON = '<names in JSON>';
const NAMES_WITH_COMMAS = '<names with commas>';

/** Answers in which a script repeats the names that it was asked about, to say that they exist. */
export const ECHOES = new Map<string, (names: readonly string[]) => string>([
  [NAMES_IN_JSON, (names) => JSON.stringify(names)],
  [NAMES_WITH_COMMAS, (names) => names.join()],
]);
const ANOTHER_ANSWER = 'another-answer';

/** The script leaves the key out, which `can()` tells. */
export const NO_ANSWER = '<no such key>';

type Read = Pick<ScriptResultKey, 'script' | 'key'>;

function expressionsBehind({ node, expression }: Term): Term[] {
  return sourcesOf(node, expression).filter((source) => source.kind === 'expression');
}

/** The result of each script behind an expression, by the script's address. */
function resultsBehind({ node, expression }: Term): Map<string, string> {
  const results = new Map<string, string>();
  for (const source of blocksBehind(node, expression)) {
    const result = source.block.mode === 'data' && dataSource(source.block.type).runsScript?.result;
    if (result) results.set(addressOf(source), result);
  }
  return results;
}

function readAt(node: ModuleNode, part: Expression, results: ReadonlyMap<string, string>): Read[] {
  const [operand, key] = part.kind === 'call' && part.name === 'lookup' ? part.args : [part];
  if (operand?.kind !== 'traversal') return [];
  const followed = follow(node, operand);
  const script = followed.referent?.kind === 'resource' && addressOf({ ...followed, block: followed.referent.block });
  // The name that a loop binds cannot be followed, so it may stand for any of the scripts.
  return [...results].flatMap(([address, result]) => {
    const steps = followed.referent?.steps ?? operand.steps;
    const at = script && script !== address ? -1 : steps.findIndex((step) => selectedName(step) === result);
    if (at < 0 || (!key && !steps[at + 1])) return [];
    return [{ script: address, key: (key ? literalString(key) : selectedName(steps[at + 1])) ?? ANY_KEY }];
  });
}

function readsBehind(start: Term, results: ReadonlyMap<string, string>): Read[] {
  const reads: Read[] = [];
  for (const { node, expression } of expressionsBehind(start))
    walk(expression, (part) => reads.push(...readAt(node, part, results)));
  return reads;
}

/** An operand and the constants that it is compared with. */
function comparisonsAt(part: Expression): [Expression, readonly Expression[]][] {
  if (part.kind === 'binary' && (part.operator === '==' || part.operator === '!='))
    return [
      [part.left, [part.right]],
      [part.right, [part.left]],
    ];
  const [first, second] = part.kind === 'call' ? part.args : [];
  if (part.kind !== 'call' || !first || !second) return [];
  if (['regex', 'regexall'].includes(part.name)) return [[second, [first]]];
  if (['startswith', 'endswith', 'strcontains'].includes(part.name)) return [[first, [second]]];
  return part.name === 'contains' && first.kind === 'tuple' ? [[second, first.items]] : [];
}

/** For a guard that compares the answer with no constant: what its conversions can tell apart. */
function convertibleAnswers({ node, expression }: Term): string[] {
  const calls = sourcesOf(node, expression).flatMap((source) => (source.kind === 'call' ? source.call.name : []));
  const others = calls.includes('jsondecode') ? ['[]', NAMES_IN_JSON] : ['1', '0', '', NAMES_WITH_COMMAS];
  return ['true', 'false', ...others, ...(calls.includes('can') ? [NO_ANSWER] : [])];
}

/** What a guard asks of scripts, through any locals, inputs and outputs. */
export function questionsOf(guard: Term): ScriptResultKey[] {
  const results = resultsBehind(guard);
  if (results.size === 0) return [];
  const idOf = ({ script, key }: Read): string => `${script} ${key}`;
  const questions = new Map(
    readsBehind(guard, results).map((read) => [idOf(read), { ...read, words: new Set<string>() }]),
  );
  for (const { node, expression } of expressionsBehind(guard)) {
    walk(expression, (part) => {
      for (const [operand, constants] of comparisonsAt(part)) {
        const words = constants.flatMap((constant) => literalString(ungroup(follow(node, constant).expression)) ?? []);
        for (const read of words.length > 0 ? readsBehind({ node, expression: operand }, results) : [])
          for (const word of words) questions.get(idOf(read))?.words.add(word);
      }
    });
  }
  return [...questions.values()].map(({ script, key, words }) => ({
    script,
    key,
    answers: words.size > 0 ? [...words, ANOTHER_ANSWER] : convertibleAnswers(guard),
  }));
}
