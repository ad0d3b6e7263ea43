// What a deployment tells the others of the objects that leave it or enter it.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Collected, JoinFact } from '../../engine/join.ts';
import { isSecret } from '../../eval/marks.ts';
import { SYMBOL_OPEN } from '../../eval/symbol.ts';
import { ANY_KEY, outermostBlock, parseAddress, printAddress } from '../../model/address.ts';
import type { Severity } from '../../model/finding.ts';
import { isSensitiveAt, textAt } from '../../model/plan-values.ts';
import type { ChangeValues } from '../../model/plan.ts';
import type { Range } from '../../model/range.ts';
import { argumentsIn, identityArguments, importIdOf, needsLookup, placeSettings } from '../../providers/index.ts';
import { globalNameOf, providerOf } from '../../providers/index.ts';
import { blockAt } from '../../semantic/module.ts';
import { importIdIn, valuesByAddress } from './compare-plan.ts';
import { describer, isSetting, type Description } from './description.ts';
import { accountSettingsOf, canonical, regionOf } from './identity.ts';
import { isDeclared } from './objects.ts';
import type { Handover } from './transfers.ts';
import type { Unpaired, UnpairedObject } from './unpaired.ts';
import { importOf } from './written.ts';

export interface HandoverFact extends JoinFact, Handover, UnpairedObject {
  readonly evidence: Unpaired['evidence'];
  readonly isChecked: boolean;
  /** It comes from the source, with values that were guessed. */
  readonly isGuess?: boolean;
  /** What to write in an import block. Never a secret. */
  readonly importId?: string;
  /** Its ID or its name is made from a secret. */
  readonly isSecret?: boolean;
  /** The root has its block after the change. */
  readonly isDeclared?: boolean;
  /** An import block had brought it into the root that destroys it. */
  readonly wasImported?: boolean;
  /** The root's own resource or module call by which it enters. */
  readonly at?: Range;
  /** In a report, what the job's settings make of a finding on it. */
  readonly severity?: Severity;
}

/** One end of a transfer. */
export type Party = Collected<HandoverFact>;

export function topicOf(verb: 'destroy' | 'add' | 'keep', type: string): string {
  return `${verb} ${type}`;
}

type Entries = readonly (readonly [string, string])[];

/** Other credentials need not mean another account. */
const CREDENTIAL = /key|token|secret|password|credential/;

function known(entries: Entries): Record<string, string> {
  return Object.fromEntries(entries.filter(([, text]) => text !== '' && !text.includes(SYMBOL_OPEN)));
}

/** An object with no name may have a description, which tells it from others unless it belongs to a parent. */
function namesIn({ names, description, body }: Description): Entries {
  return names.size > 0 || description === undefined || body.includes(SYMBOL_OPEN)
    ? [...names]
    : [['description', description]];
}

function fromSource(
  source: Description,
  address: string,
): Pick<HandoverFact, 'names' | 'place' | 'values' | 'outline' | 'isSecret'> {
  const { instance, id, names, values, body, description, tags } = source;
  const account = accountSettingsOf(instance).filter(([name, cell]) => !CREDENTIAL.test(name) && !isSecret(cell));
  const naming = [...names.keys(), 'description'].flatMap((path) => instance.argument(path.replace(/\..*/, '')) ?? []);
  const isLabelled = description !== undefined || tags.length > 0;
  return {
    names: Object.fromEntries(namesIn(source)),
    place: known([...account.map(([name, { value }]) => [name, canonical(value)] as const), ...regionOf(instance)]),
    values: known([...values].filter(([, text]) => !isSetting(text))),
    outline: body || isLabelled ? JSON.stringify([isLabelled ? '' : address, body, description, tags]) : undefined,
    isSecret: [...naming, ...(id?.madeFrom ?? [])].some(isSecret),
  };
}

function textsInState(change: ChangeValues, paths: readonly string[]): Entries {
  return paths.flatMap((path) => {
    const text = isSensitiveAt(change, path.split('.')) ? undefined : textAt(change.before, path.split('.'));
    return text === undefined ? [] : [[path, text] as const];
  });
}

function fromState(type: string, change: ChangeValues): Pick<HandoverFact, 'ids' | 'importId' | 'names' | 'place'> {
  const row = importIdOf(type);
  const parts = row ? [row.id, ...(row.fallbacks ?? [])].flatMap(argumentsIn) : [];
  const importId = parts.some((path) => isSensitiveAt(change, path.split('.')))
    ? undefined
    : importIdIn(type, change.before);
  // The `id` of a password is a constant, and that of a random string is the string.
  const own = providerOf(type)?.isLocal ? [] : textsInState(change, ['id']);
  const names = textsInState(change, [...identityArguments(type, undefined), 'description']);
  return {
    importId,
    ids: [...(importId === undefined ? [] : [importId]), ...own.map(([, id]) => id)],
    names: Object.fromEntries(names.map(([path, text]) => [path, canonical(text)])),
    place: Object.fromEntries(textsInState(change, placeSettings(type))),
  };
}

/** The ID that the plan or an import block gives, also without the region at its end. Undefined where it is created. */
function importedIds(
  object: UnpairedObject,
  source: Description | undefined,
  planned: string | undefined,
): string[] | undefined {
  const written = source && importOf(object.steps, source.instance);
  const id = planned ?? (written?.id && !isSecret(written.id) ? written.id.value : undefined);
  if (typeof id !== 'string') return written && [];
  const at = id.lastIndexOf(providerOf(object.type)?.regionSeparator ?? '\0');
  return at > 0 ? [id, id.slice(0, at)] : [id];
}

export function handoversOf(context: DeploymentContext, { evidence, objects }: Unpaired): HandoverFact[] {
  if (objects.length === 0) return [];
  const { root, former, plan, isChecked } = context;
  const [before, after] = [former && describer(former), describer(root)];
  const inState = plan?.values && valuesByAddress(plan.values);
  const imports = new Map(
    plan?.changes.map(({ address, importId }) => [printAddress(parseAddress(address)), importId]),
  );

  return objects.map((object): HandoverFact => {
    const { type, steps, formerSteps } = object;
    const address = printAddress(steps);
    const found = formerSteps ? before?.(formerSteps) : after(steps);
    // The call of a module that was not read says nothing of the resources in it.
    const source = found?.instance.block.mode === 'module' && steps.at(-1)?.mode !== 'module' ? undefined : found;
    const change = formerSteps && inState?.get(address);
    const state = change && fromState(type, change);
    const imported = formerSteps ? undefined : importedIds(object, source, imports.get(address));
    const facts = source ? fromSource(source, address) : { names: state?.names ?? {}, place: {}, isSecret: false };
    const other = formerSteps ? root : former;
    const row = importIdOf(type);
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
      isDeclared: isDeclared(root.tree, steps),
      wasImported: !!formerSteps && !!found && !!importOf(formerSteps, found.instance),
      ids: [...(state?.ids ?? []), ...(imported ?? []), ...[source?.id?.known ?? []].flat()],
      importId: facts.isSecret ? undefined : (state?.importId ?? source?.id?.known),
      place: { ...state?.place, ...facts.place },
      isGlobal: globalNameOf(type) !== undefined || (row !== undefined && needsLookup(row)),
      isSwitched:
        other !== undefined &&
        isDeclared(other.tree, steps) &&
        steps.every(({ key }) => typeof key !== 'string' && key !== ANY_KEY),
    };
  });
}
