// What a deployment tells the others of the objects that leave it or enter it.
import type { DeploymentContext } from '../../engine/context.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { importsIn, type ImportInstance } from '../../eval/imports.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import { isSecret } from '../../eval/marks.ts';
import { ANY_KEY, mayContain, outermostBlock, printAddress, type Address } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import { isSensitiveAt, textAt } from '../../model/plan-values.ts';
import type { ChangeValues } from '../../model/plan.ts';
import { namesFrom } from '../../objects/identity.ts';
import type { Texts } from '../../objects/place.ts';
import { cellsAt, identityInPlan, idsOfImport } from '../../objects/sources.ts';
import { isPlain } from '../../objects/text-match.ts';
import {
  globalNameOf,
  identityArguments,
  importIdOf,
  lifecycleOf,
  needsLookup,
  placeSettings,
} from '../../providers/index.ts';
import { hasBlock } from '../../semantic/graph.ts';
import { blockAt } from '../../semantic/module.ts';
import { describe, isSetting } from './description.ts';
import { comparisonOf, type Comparison } from './pairing.ts';
import { endsIn } from './surroundings.ts';
import type { Handover } from './transfers.ts';
import type { End } from './turnover.ts';

/** An object that a deployment destroys or adds, and does not move. Another root may have the other half. */
interface UnpairedObject {
  readonly type: string;
  readonly steps: Address;
  /** Its address at the base. Set where it is destroyed. */
  readonly formerSteps?: Address;
  readonly isDeliberate?: boolean;
  readonly change?: ChangeValues;
  readonly importedId?: string;
}

interface Unpaired {
  readonly evidence: Comparison['evidence'];
  readonly objects: readonly UnpairedObject[];
}

/** By plan, or else by root. It outlives the context, as it holds no evaluation. */
const unpaired = new WeakMap<object, Unpaired>();

export function unpairedIn(context: DeploymentContext): Unpaired {
  const key = context.plan ?? context.root;
  if (!unpaired.has(key) && !context.plan && !context.forecast) return { evidence: 'source', objects: [] };
  return cached(unpaired, key, () => {
    const { deleted, added, pairs, ambiguous, evidence } = comparisonOf(context);
    const taken = endsIn([...pairs, ...ambiguous]);
    // A library has no state of its own.
    const isDeployed = evidence === 'plan' || context.deployment.standing !== 'library';
    const isOpen = (end: End): boolean => isDeployed && !taken.has(end) && !lifecycleOf(end.kind).isAction;
    const destroyed = deleted.filter(isOpen).map(({ kind, steps, instance, isDeliberate, values }) => {
      return { type: kind, steps, formerSteps: instance?.parsedAddress ?? steps, isDeliberate, change: values };
    });
    const arriving = added
      .filter(isOpen)
      .map((one) => ({ type: one.kind, steps: one.steps, importedId: one.importId }));
    return { evidence, objects: [...destroyed, ...arriving] };
  });
}

export function topicOf(verb: 'destroy' | 'add' | 'keep', type: string): string {
  return `${verb} ${type}`;
}

/** The import that names an instance, unless its `for_each` certainly leaves it out. */
export function importOf({ scope, configAddress, parsedAddress }: BlockInstance): ImportInstance | undefined {
  return importsIn(scope.evaluation.rootScope, configAddress).find(({ to }) => mayContain(to, parsedAddress));
}

function known(texts: Iterable<readonly [string, string]>): Texts {
  return Object.fromEntries([...texts].filter(([, text]) => text !== '' && isPlain(text)));
}

function fromSource(instance: BlockInstance, address: string): Pick<Handover, 'names'> & Partial<Handover> {
  const { identity, names, values, body, description, tags } = describe(instance);
  const paths = Object.keys(names);
  const isLabelled = description !== undefined || tags.length > 0;
  return {
    // An object with no name may have a description, which tells it from others unless it belongs to a parent.
    names: paths.length > 0 || description === undefined || !isPlain(body) ? names : { description },
    values: known([...values].filter(([, text]) => !isSetting(text))),
    outline: body || isLabelled ? JSON.stringify([isLabelled ? '' : address, body, description, tags]) : undefined,
    isSecret: cellsAt(instance, [...paths, 'description', ...(identity.importId?.from ?? [])]).some(isSecret),
  };
}

/** What the state says of an object, without anything that is sensitive. */
function fromState(type: string, change: ChangeValues): Pick<Handover, 'ids' | 'importId' | 'names' | 'place'> {
  const { ids, importId, place } = identityInPlan(type, change.before);
  const shown = (path: string): string | undefined =>
    isSensitiveAt(change, path.split('.')) ? undefined : textAt(change.before, path.split('.'));
  const isHidden = ['id', ...(importId?.from ?? [])].some((path) => isSensitiveAt(change, path.split('.')));
  return {
    importId: isHidden || !importId || !isPlain(importId.text) ? undefined : importId.text,
    ids: isHidden ? ids.filter((id) => id === shown('id')) : ids,
    names: namesFrom([...identityArguments(type, undefined), 'description'], shown),
    place: { ...place, region: known(placeSettings(type).map((name) => [name, shown(name) ?? ''])) },
  };
}

/** Without its block, nothing says what an object's name was made from: it may be any secret that the root is given. */
function mayBeSecret({ importId = '', names = {} }: Partial<Handover> = {}, context: DeploymentContext): boolean {
  const { root, evaluation } = context;
  const isGivenSecret = root.assignments.some(({ name, value, isOutside }) => {
    const cell = evaluation.rootScope.variable(name);
    return cell ? isSecret(cell) : isOutside && !(typeof value === 'string' && root.isShown(value));
  });
  return isGivenSecret && ![importId, ...Object.values(names)].every(root.isShown);
}

/** The ID that the plan or an import block gives, also without the region at its end. Undefined where it is created. */
function importedIds(
  type: string,
  planned: string | undefined,
  source: BlockInstance | undefined,
): string[] | undefined {
  const written = source && importOf(source);
  const id = planned ?? (written?.isSecret ? undefined : written?.id);
  return typeof id === 'string' ? idsOfImport(type, id) : written && [];
}

export function handoversOf(context: DeploymentContext, { evidence, objects }: Unpaired): Handover[] {
  if (objects.length === 0) return [];
  const { root, former, isChecked } = context;
  return objects.map(({ change, importedId, formerSteps, ...object }): Handover => {
    const { type, steps } = object;
    const address = printAddress(steps);
    // Outside the forecast an object's symbols come from its address, which it may keep in another root.
    const evaluation = formerSteps ? former && Evaluation.of(former) : context.evaluation;
    const found = evaluation && instanceAt(evaluation, formerSteps ?? steps);
    // The call of a module that was not read says nothing of the resources in it.
    const source = found?.block.mode === 'module' && steps.at(-1)?.mode !== 'module' ? undefined : found;
    const state = change && fromState(type, change);
    const imported = formerSteps ? undefined : importedIds(type, importedId, source);
    const facts = source
      ? fromSource(source, address)
      : { names: state?.names ?? {}, isSecret: mayBeSecret(state, context) };
    const other = formerSteps ? root : former;
    const row = importIdOf(type);
    const { ids = [], place } = source ? describe(source).identity : {};
    const settings = { ...place?.account?.settings, ...place?.region };
    return {
      ...object,
      ...facts,
      topic: topicOf(formerSteps ? 'destroy' : 'add', type),
      evidence,
      isChecked,
      isGuess: evidence === 'source' && root.deployment.origin.guessed,
      action: formerSteps ? 'destroy' : imported ? 'import' : 'create',
      address,
      at: formerSteps ? undefined : blockAt(root.tree.module, outermostBlock(address))?.block.header,
      isDeclared: hasBlock(root, steps),
      wasImported: !!formerSteps && !!found && !!importOf(found),
      ids: [...(state?.ids ?? []), ...(imported ?? []), ...ids],
      importId: facts.isSecret ? undefined : (state?.importId ?? ids[0]),
      // Two roots are taken to share an account unless a setting differs, so each counts as a region does.
      place: { deployment: '', region: { ...state?.place.region, ...known(Object.entries(settings)) } },
      isGlobal: globalNameOf(type) !== undefined || (row !== undefined && needsLookup(row)),
      isSwitched:
        !!other && hasBlock(other, steps) && steps.every(({ key }) => typeof key !== 'string' && key !== ANY_KEY),
    };
  });
}
