import type { Root } from '../../eval/root.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { quoted } from '../../hcl/text.ts';
import { isExact, printAddress, withoutKeys } from '../../model/address.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Edit, ExistingObject } from '../../model/finding.ts';
import { importsTo, type ImportBlock } from '../../semantic/addresses.ts';
import { addressOf, type BlockAt } from '../../semantic/graph.ts';
import { referenceAt } from '../../semantic/references.ts';
import { refuse } from '../advice.ts';
import { edit, isGenerated, isJson } from '../edits.ts';
import { movedBlock } from '../moves.ts';
import { indentOf, startsLine } from '../syntax/layout.ts';
import { isCall } from '../syntax/nodes.ts';
import { environmentTest } from './environments.ts';

/** One environment of a root, and what a check has learnt of it. */
export interface ProbedEnvironment {
  readonly root: Root;
  readonly objects: readonly ExistingObject[];
  /** Whether its plan creates an instance. Undefined without a whole plan. */
  readonly creates?: (instance: string) => boolean;
  /** No plan has searched its cloud. */
  readonly isUnchecked?: boolean;
  /** Instances for which a lookup may find an object that must not be imported. */
  readonly doubtful?: readonly string[];
}

/** What imports a group of resources. */
export interface Imports {
  /** For the root, without their lookups. */
  readonly blocks: readonly DraftBlock[];
  /** To the code that is there. */
  readonly edits: readonly Edit[];
  /** Where the imports apply, and what they may miss. */
  readonly caveats: readonly string[];
}

const LIMITED = 'an import by ID applies only in the environments where the object was found';
const UNLIMITED =
  'nothing in the root names its environment, so an import by ID applies everywhere: a plan fails in any environment that lacks the object and does not have it in state';

/** By ID: the conditions under which it is imported. Undefined stands for always. */
type Choices = Map<string, Set<string | undefined>>;

/** One `import` block for each instance, as a second one for the same address fails every plan. */
export function importsById(
  resource: BlockAt,
  group: readonly BlockAt[],
  environments: readonly ProbedEnvironment[],
): Imports {
  const address = addressOf(resource);
  const objects = environments
    .flatMap((one) => one.objects)
    .filter(({ instance }) => withoutKeys(instance) === address);
  const moves = new Map(objects.flatMap(({ instance, movedFrom }) => (movedFrom ? [[instance, movedFrom]] : [])));
  const blocks: DraftBlock[] = [...moves].map(([to, from]) => movedBlock(from, to));
  const [edits, caveats]: [Edit[], Set<string>] = [[], new Set()];
  for (const to of new Set(objects.flatMap(({ instance, movedFrom }) => (movedFrom ? [] : instance)).sort())) {
    const choices = choicesFor(group, to, environments);
    const [always] = [...choices].find(([, conditions]) => conditions.has(undefined)) ?? [];
    const picks = [...choices].flatMap(([id, conditions]) =>
      [...conditions].map((one) => `${one} ? [${quoted(id)}] :`),
    );
    const written = importsTo(resource.node.root.module, address).find(
      (one) => !one.to || !isExact(one.to) || printAddress(one.to) === to,
    );
    if (written) edits.push(extended(written, to, always === undefined ? picks : undefined));
    else if (always !== undefined) blocks.push({ type: 'import', attributes: { to, id: quoted(always) } });
    else blocks.push({ type: 'import', attributes: { for_each: choiceAmong(picks), to, id: 'each.value' } });
    caveats.add(always === undefined ? LIMITED : UNLIMITED);
  }
  return { blocks, edits, caveats: [...caveats] };
}

/** A line for each environment, where there are several. */
function choiceAmong(picks: readonly string[]): string {
  const branches = [...picks, '[]'];
  return picks.length === 1 ? `toset(${branches.join(' ')})` : `toset(\n  ${branches.join('\n  ')}\n)`;
}

function choicesFor(group: readonly BlockAt[], instance: string, environments: readonly ProbedEnvironment[]): Choices {
  const objectIn = ({ objects }: ProbedEnvironment): ExistingObject | undefined =>
    objects.find((one) => one.instance === instance && !one.movedFrom);
  const choices: Choices = new Map();
  for (const environment of environments) {
    const object = objectIn(environment);
    if (!object) continue;
    const id = object.id ?? refuse('no data source can look for it, so its import would fail wherever it is absent');
    // An import is skipped where the instance is in state, but it fails where the object or the instance is missing.
    const others = environments.filter((other) => other !== environment && objectIn(other)?.id !== id);
    const roots = others.map(({ root }) => root);
    const test = environmentTest(environment.root, group, roots);
    const harmed = others.find(({ root, creates }) => test.alsoHoldsIn.includes(root) && creates?.(instance) !== false);
    if (harmed) {
      const [here, there] = [environment, harmed].map(({ root }) => titleOf(root.deployment));
      refuse(
        `no variable or workspace tells ${here} from ${there}, where importing \`${instance}\` by this ID may fail`,
      );
    }
    choices.set(id, (choices.get(id) ?? new Set<string | undefined>()).add(test.condition));
  }
  return choices;
}

/** Adds environments to an import of the form that `importsById` writes. */
function extended({ to, attributes }: ImportBlock, instance: string, picks: readonly string[] | undefined): Edit {
  const [forEach, id] = ['for_each', 'id'].map((name) => attributes.get(name)?.value);
  const ids = forEach && isCall(forEach, 'toset') ? forEach.args[0] : undefined;
  const isPlain = to && isExact(to) && printAddress(to) === instance && id && referenceAt(id)?.address === 'each.value';
  if (!picks || !isPlain || ids?.kind !== 'conditional' || isJson(ids.source) || isGenerated(ids.source))
    refuse(`\`${instance}\` has an \`import\` block that imports nothing here: add this object to its \`for_each\``);
  const gap = startsLine(ids) ? `\n${indentOf(ids)}` : ' ';
  return edit({ ...ids, end: ids.start }, picks.map((pick) => pick + gap).join(''));
}
