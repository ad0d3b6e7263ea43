import type { BlockInstance } from '../../../eval/block-instance.ts';
import type { Evaluation } from '../../../eval/evaluation.ts';
import { opaque } from '../../../eval/symbol.ts';
import type { Value } from '../../../eval/value.ts';
import type { InstanceKey } from '../../../model/address.ts';
import { cached, oncePer } from '../../../model/cache.ts';
import { STRING } from '../../../model/type.ts';
import { addressOf, graphOf, type BlockAt } from '../../../semantic/graph.ts';
import { repeatableBlocks, type ModuleTree } from '../../../semantic/module.ts';
import { isPlain } from '../../../objects/text-match.ts';
import { guardOf } from '../inventory.ts';
import { programOf } from './program.ts';
import { ANY_KEY, ECHOES, NO_ANSWER, questionsOf, type ScriptResultKey } from './questions.ts';
import { meansFound } from './sense.ts';
import { scriptsAbout } from './subject.ts';

// Scripts spell their answers in any way. So we try answers on each guard: the one that creates its object stands for
// "absent", and one that does not for "found", unless the script's own tests show the opposite.

/** What one key of a script's result holds without the script's object, and with it. */
export interface ScriptOutput {
  readonly absent: string;
  readonly found: string;
  /** The script itself shows that the two are this way round. */
  readonly isCertain: boolean;
}

/** By the script's address without instance keys, and then by key. */
export type ScriptAnswers = ReadonlyMap<string, ReadonlyMap<string, ScriptOutput>>;

const MOST_TRIALS = 64;

/** What one guard did under one set of answers. */
interface Result {
  readonly answers: ScriptAnswers;
  instances: number;
  /** The answer became an instance's key: the script lists things to work on, and is asked about none. */
  listsAnswer: boolean;
  /** One instance of each script that is asked about what the guard creates. */
  readonly scripts: Map<string, BlockInstance>;
}

type ScriptedGuard = BlockAt & { readonly questions: readonly ScriptResultKey[] };

/** By the address of each resource or module call whose guard reads a script. */
export const questionsByGuard = oncePer((tree: ModuleTree): ReadonlyMap<string, ScriptedGuard> => {
  const byGuard = new Map<string, ScriptedGuard>();
  for (const { node, block } of graphOf(tree).allBlocks()) {
    const expression = guardOf(block);
    const questions = expression ? questionsOf({ node, expression }) : [];
    if (questions.length > 0) byGuard.set(addressOf({ node, block }), { node, block, questions });
  }
  return byGuard;
});

type Chosen = Map<string, Map<string, ScriptOutput>>;

function setOnce(answers: Chosen, { script, key }: ScriptResultKey, answer: ScriptOutput): void {
  const ofScript = cached(answers, script, () => new Map());
  if (!ofScript.has(key)) ofScript.set(key, answer);
}

/** Trials count through all the combinations of answers for each guard, and try all guards at once. */
function answersOfTrial(guards: readonly (readonly ScriptResultKey[])[], trial: number): ScriptAnswers {
  const answers: Chosen = new Map();
  for (const questions of guards) {
    let rest = trial;
    for (const question of questions) {
      const word = question.answers[rest % question.answers.length] ?? '';
      rest = Math.floor(rest / question.answers.length);
      setOnce(answers, question, { absent: word, found: word, isCertain: false });
    }
  }
  return answers;
}

function objectsOf(instance: BlockInstance): BlockInstance[] {
  const { child } = instance;
  const inside = child && repeatableBlocks(child.module).flatMap((block) => child.instances(block) ?? []);
  return inside?.flatMap(objectsOf) ?? [instance];
}

/** For the guards that these answers decide. */
function resultsOf(evaluation: Evaluation, answers: ScriptAnswers): Map<string, Result> {
  const guards = questionsByGuard(evaluation.root.tree);
  const results = new Map<string, Result>();
  for (const [address, { node, block, questions }] of guards) {
    for (const instances of evaluation.scopesAt(node).map((scope) => scope.instances(block))) {
      if (!instances) continue;
      const result = cached(results, address, () => ({
        answers,
        instances: 0,
        scripts: new Map(),
        listsAnswer: false,
      }));
      result.instances += instances.length;
      // The instances of one block are alike in this.
      for (const { script } of instances.slice(0, 1).flatMap(objectsOf).flatMap(scriptsAbout))
        result.scripts.set(script.configAddress, script);
      const isOfAnswer = (key: InstanceKey): boolean =>
        questions.some((question) => wordOf(result, question) === 'true') && String(key).includes('true');
      result.listsAnswer ||= isOfAnswer(instances[0]?.key);
    }
  }
  return results;
}

function wordOf({ answers }: Result, { script, key }: ScriptResultKey): string {
  return answers.get(script)?.get(key)?.absent ?? '';
}

/** `creates` is the answer under which the guard creates the object, and `skips` the other. */
function oriented(script: BlockInstance | undefined, creates: string, skips: string): ScriptOutput {
  const senseOf = (word: string): boolean | undefined => script && meansFound(programOf(script), word);
  const [ofCreates, ofSkips] = [senseOf(creates), senseOf(skips)];
  const isCertain = ofCreates !== ofSkips;
  const isReversed = isCertain && (ofCreates === true || ofSkips === false);
  return isReversed ? { absent: skips, found: creates, isCertain } : { absent: creates, found: skips, isCertain };
}

/** `tryOut` evaluates the root with scripts that give these answers. */
export function chooseAnswers(tree: ModuleTree, tryOut: (answers: ScriptAnswers) => Evaluation): ScriptAnswers {
  const guards = questionsByGuard(tree);
  const lists = [...guards.values()].map(({ questions }) => questions);
  const combinations = lists.map((questions) =>
    questions.reduce((product, { answers }) => product * answers.length, 1),
  );
  const trials = Array.from({ length: Math.min(MOST_TRIALS, Math.max(0, ...combinations)) }, (_, trial) => {
    const answers = answersOfTrial(lists, trial);
    return resultsOf(tryOut(answers), answers);
  });
  const ranked = [...guards].flatMap(([address, { questions }]) => {
    const results = trials.flatMap((trial) => trial.get(address) ?? []).sort((a, b) => b.instances - a.instances);
    const most = results.find((result) => !questions.some((question) => ECHOES.has(wordOf(result, question))));
    if (!most || results.some(({ listsAnswer }) => listsAnswer)) return [];
    return [{ questions, most, fewer: results.filter(({ instances }) => instances < most.instances) }];
  });
  const chosen: Chosen = new Map();
  // A script that is about none of our objects always gives the answer that lets the first block be created.
  for (const { questions, most, fewer } of ranked.sort((a, b) => b.most.scripts.size - a.most.scripts.size)) {
    const others = questions.filter(({ script }) => !most.scripts.has(script));
    const least =
      fewer.find((result) => others.every((other) => wordOf(result, other) === wordOf(most, other))) ?? most;
    for (const question of questions) {
      const [creates, skips] = [wordOf(most, question), wordOf(least, question)];
      setOnce(chosen, question, oriented(most.scripts.get(question.script), creates, skips));
    }
  }
  return chosen;
}

/** A script's `result`. A key that the guard computes is taken to be one of the names that the script is given. */
export function resultOf(script: BlockInstance, answers: ReadonlyMap<string, ScriptOutput>, isFound: boolean): Value {
  const { names } = programOf(script);
  const words = [...answers].map(([key, { absent, found }]) => [key, isFound ? found : absent] as const);
  const given = words.filter(([, word]) => word !== NO_ANSWER);
  const entries = given.flatMap(([key, word]) => {
    const text = ECHOES.get(word)?.(names) ?? word;
    const answer = isPlain(text) ? text : opaque(STRING, () => text, { notNull: true });
    return (key === ANY_KEY ? names : [key]).map((name) => [name, answer] as const);
  });
  return { kind: 'map', element: STRING, entries: new Map(entries), open: given.length === words.length };
}
