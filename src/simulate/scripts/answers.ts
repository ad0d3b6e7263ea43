import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { Value } from '../../eval/value.ts';
import { inModule } from '../../model/address.ts';
import { STRING } from '../../model/type.ts';
import { addressOf, graphOf } from '../../semantic/graph.ts';
import { repeatableBlocks, type ModuleTree } from '../../semantic/module.ts';
import { programOf } from './program.ts';
import { ANY_KEY, questionsOf, type Question } from './questions.ts';
import { meansFound } from './sense.ts';
import { scriptsAbout } from './subject.ts';

// Scripts spell their answers in any way. So we try answers on each guard: the one that creates its object stands for
// "absent", and one that does not for "found", unless the script's own tests show the opposite.

/** What one key of a script's result holds without the script's object, and with it. */
export interface Answer {
  readonly absent: string;
  readonly found: string;
  /** The script itself shows that the two are this way round. */
  readonly isCertain: boolean;
}

/** By the script's address without instance keys, and then by key. */
export type ScriptAnswers = ReadonlyMap<string, ReadonlyMap<string, Answer>>;

const MOST_TRIALS = 64;

/** What one guard did under one set of answers. */
interface Result {
  readonly answers: ScriptAnswers;
  instances: number;
  /** One instance of each script that is asked about what the guard creates. */
  readonly scripts: Map<string, BlockInstance>;
}

const questionsByTree = new WeakMap<ModuleTree, ReadonlyMap<string, readonly Question[]>>();

/** By the address of each resource or module call whose guard reads a script. */
export function questionsByGuard(tree: ModuleTree): ReadonlyMap<string, readonly Question[]> {
  const known = questionsByTree.get(tree);
  if (known) return known;
  const byGuard = new Map<string, Question[]>();
  for (const { node, block } of graphOf(tree)
    .all()
    .flatMap((one) => one.blocks())) {
    const expression =
      block.mode === 'managed' || block.mode === 'module' ? block.repetition?.attribute.value : undefined;
    const questions = expression ? questionsOf({ node, expression }) : [];
    if (questions.length > 0) byGuard.set(addressOf({ node, block }), questions);
  }
  questionsByTree.set(tree, byGuard);
  return byGuard;
}

function setOnce(answers: Map<string, Map<string, Answer>>, { script, key }: Question, answer: Answer): void {
  const ofScript = answers.get(script) ?? new Map<string, Answer>();
  answers.set(script, ofScript.set(key, ofScript.get(key) ?? answer));
}

/** Trials count through all the combinations of answers for each guard, and try all guards at once. */
function answersOfTrial(guards: readonly (readonly Question[])[], trial: number): ScriptAnswers {
  const answers = new Map<string, Map<string, Answer>>();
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
  return child
    ? repeatableBlocks(child.module)
        .flatMap((block) => child.instances(block) ?? [])
        .flatMap(objectsOf)
    : [instance];
}

/** For the guards that these answers decide. */
function resultsOf(evaluation: Evaluation, answers: ScriptAnswers): Map<string, Result> {
  const guards = questionsByGuard(evaluation.root.tree);
  const results = new Map<string, Result>();
  for (const scope of evaluation.scopes()) {
    for (const block of repeatableBlocks(scope.module)) {
      const address = inModule(scope.configAddress, block.address);
      const instances = guards.has(address) ? scope.instances(block) : undefined;
      if (!instances) continue;
      const result = results.get(address) ?? { answers, instances: 0, scripts: new Map() };
      results.set(address, result);
      result.instances += instances.length;
      // The instances of one block are alike in this.
      for (const { script } of instances.slice(0, 1).flatMap(objectsOf).flatMap(scriptsAbout))
        result.scripts.set(script.configAddress, script);
    }
  }
  return results;
}

function wordOf({ answers }: Result, { script, key }: Question): string {
  return answers.get(script)?.get(key)?.absent ?? '';
}

/** `creates` is the answer under which the guard creates the object, and `skips` the other. */
function oriented(script: BlockInstance | undefined, creates: string, skips: string): Answer {
  const senseOf = (word: string): boolean | undefined => script && meansFound(programOf(script), word);
  const [ofCreates, ofSkips] = [senseOf(creates), senseOf(skips)];
  const isCertain = ofCreates !== ofSkips;
  const isReversed = isCertain && (ofCreates === true || ofSkips === false);
  return isReversed ? { absent: skips, found: creates, isCertain } : { absent: creates, found: skips, isCertain };
}

/** `tryOut` evaluates the root with scripts that give these answers. */
export function chooseAnswers(tree: ModuleTree, tryOut: (answers: ScriptAnswers) => Evaluation): ScriptAnswers {
  const guards = questionsByGuard(tree);
  const lists = [...guards.values()];
  const combinations = lists.map((questions) =>
    questions.reduce((product, { answers }) => product * answers.length, 1),
  );
  const trials = Array.from({ length: Math.min(MOST_TRIALS, Math.max(0, ...combinations)) }, (_, trial) => {
    const answers = answersOfTrial(lists, trial);
    return resultsOf(tryOut(answers), answers);
  });
  const ranked = [...guards].flatMap(([address, questions]) => {
    const [most, ...others] = trials
      .flatMap((trial) => trial.get(address) ?? [])
      .sort((a, b) => b.instances - a.instances);
    return most ? [{ questions, most, fewer: others.filter(({ instances }) => instances < most.instances) }] : [];
  });
  const chosen = new Map<string, Map<string, Answer>>();
  // A script that is about none of our objects always gives the answer that lets the first block be created.
  for (const { questions, most, fewer } of ranked.sort((a, b) => b.most.scripts.size - a.most.scripts.size)) {
    const others = questions.filter(({ script }) => !most.scripts.has(script));
    const least =
      fewer.find((result) => others.every((other) => wordOf(result, other) === wordOf(most, other))) ?? most;
    for (const question of questions)
      setOnce(
        chosen,
        question,
        oriented(most.scripts.get(question.script), wordOf(most, question), wordOf(least, question)),
      );
  }
  return chosen;
}

/** A script's `result`. A key that the guard computes is taken to be one of the words that the script is given. */
export function resultOf(script: BlockInstance, answers: ReadonlyMap<string, Answer>, isFound: boolean): Value {
  const givenWords = (): string[] =>
    programOf(script).given.flatMap(({ words }) => words.join(' ').split(/[\s,"[\]]+/));
  const entries = [...answers].flatMap(([key, { absent, found }]) =>
    (key === ANY_KEY ? givenWords() : [key]).map((name) => [name, isFound ? found : absent] as const),
  );
  return { kind: 'map', element: STRING, entries: new Map(entries), open: true };
}
