// What a change destroys or adds in a deployment and does not move within it. Another root may have the other half.
import type { BlockInstance } from '../../eval/block-instance.ts';
import { isSecret } from '../../eval/marks.ts';
import { SYMBOL_OPEN } from '../../eval/symbol.ts';
import { ANY_KEY, parseAddress, printAddress, type Address } from '../../model/address.ts';
import type { Handover, InDeployment } from '../../model/handover.ts';
import { isSensitiveAt, textAt } from '../../model/plan-values.ts';
import type { ChangeValues } from '../../model/plan.ts';
import {
  argumentsIn,
  identityArguments,
  importIdOf,
  lifecycleOf,
  needsLookup,
  placeSettings,
} from '../../providers/index.ts';
import { globalNameOf, providerOf } from '../../providers/index.ts';
import type { Revision } from './changes.ts';
import { importIdIn, valuesByAddress } from './compare-plan.ts';
import { describer, isSetting, type Description } from './description.ts';
import { accountSettingsOf, canonical, regionOf } from './identity.ts';
import { isDeclared, isLookup } from './objects.ts';
import { objectsIn } from './pairing.ts';
import type { Comparison } from './within-root.ts';
import { importOf } from './written.ts';

/** It holds no evaluation, as a run keeps those of all its deployments. */
export interface Leftovers {
  readonly revision: Revision;
  readonly evidence: Comparison['evidence'];
  readonly objects: readonly Leftover[];
}

export interface Leftover {
  readonly type: string;
  readonly steps: Address;
  /** Set where it is destroyed. */
  readonly formerSteps?: Address;
  readonly isDeliberate?: boolean;
}

/** A leftover with all that is known of it. */
export interface Described extends Handover, InDeployment, Leftover {
  readonly side: Leftovers;
  /** In the configuration that has it: the base's, where it is destroyed. */
  readonly instance: BlockInstance | undefined;
  /** What to write in an import block. Never a secret. */
  readonly importId: string | undefined;
  /** Its ID or its name is made from a secret. */
  readonly isSecret: boolean;
}

export function leftoversOf(revision: Revision, { changes, pairs, ambiguous, evidence }: Comparison): Leftovers {
  const taken = objectsIn([...pairs, ...ambiguous]);
  const destroyed = changes.destroyed.filter((object) => !taken.has(object) && !isLookup(object));
  const added = changes.added.filter((object) => !taken.has(object) && !isLookup(object));
  const objects = [
    ...destroyed.map(({ kind: type, steps, formerSteps, isDeliberate }) => ({
      type,
      steps,
      formerSteps,
      isDeliberate,
    })),
    ...added.map(({ kind: type, steps }) => ({ type, steps })),
  ];
  return { revision, evidence, objects: objects.filter(({ type }) => !lifecycleOf(type).isAction) };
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
): Pick<Described, 'names' | 'place' | 'values' | 'outline' | 'isSecret'> {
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

function fromState(type: string, change: ChangeValues): Pick<Described, 'ids' | 'importId' | 'names' | 'place'> {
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
  object: Leftover,
  source: Description | undefined,
  planned: string | undefined,
): string[] | undefined {
  const written = source && importOf(object.steps, source.instance);
  const id = planned ?? (written?.id && !isSecret(written.id) ? written.id.value : undefined);
  if (typeof id !== 'string') return written && [];
  const at = id.lastIndexOf(providerOf(object.type)?.regionSeparator ?? '\0');
  return at > 0 ? [id, id.slice(0, at)] : [id];
}

/** Evaluates the leftovers that are wanted. */
export function described(side: Leftovers, isWanted: (object: Leftover) => boolean = () => true): Described[] {
  const wanted = side.objects.filter(isWanted);
  if (wanted.length === 0) return [];
  const { root, former, plan } = side.revision;
  const [before, after] = [former && describer(former), describer(root)];
  const inState = plan?.values && valuesByAddress(plan.values);
  const imports = new Map(
    plan?.changes.map(({ address, importId }) => [printAddress(parseAddress(address)), importId]),
  );

  return wanted.map((object): Described => {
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
      side,
      root: root.deployment.root,
      environment: root.deployment.environment,
      action: formerSteps ? 'destroy' : imported ? 'import' : 'create',
      address,
      instance: found?.instance,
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
