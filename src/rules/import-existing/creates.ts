import type { Evaluation } from '../../eval/evaluation.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import type { Body } from '../../hcl/ast.ts';
import { argumentAt } from '../../hcl/walk.ts';
import { isWithin, withoutKeys } from '../../model/address.ts';
import type { Finding } from '../../model/finding.ts';
import type { Plan } from '../../model/plan.ts';
import {
  identityOf,
  importIdOf,
  needsLookup,
  overwritesOf,
  providerOf,
  resourceType,
  singleSearchOf,
  type ImportId,
  type Subject,
} from '../../providers/index.ts';
import { declarationOf, type DeclaredInstance } from './addresses.ts';
import type { Reason, Statuses } from './statuses.ts';

/** An instance that the plan creates, and that could exist already. */
export interface PlannedCreate extends DeclaredInstance {
  /** Without instance keys. */
  readonly address: string;
  readonly row: ImportId;
  /** Differs for each create of a plan. */
  readonly serial: number;
}

/**
 * A setting or a link that matters only where the object that it belongs to is imported: creating it again destroys
 * nothing, or its import succeeds whether or not anybody has set it.
 */
export function onlyGoesAlong({ type, isSetting, alwaysImports }: ImportId): boolean {
  return !!alwaysImports || (!!isSetting && overwritesOf(type) === undefined);
}

/** Decided without the plan's values, which are slow to get. */
export function createsIn(
  evaluation: Evaluation,
  plan: Plan,
  findings: readonly Finding[],
  statuses: Statuses,
): PlannedCreate[] {
  const explained = findings.flatMap(({ address, fix }) => [address, ...(fix?.imports ?? [])]);
  const types = new Set(plan.changes.flatMap(({ type, action }) => (action === 'create' ? type : [])));
  const revealed = new Set(
    [...types].flatMap((type) =>
      Object.values(resourceType(type).attributes ?? {}).flatMap(({ holdsIdOf }) => holdsIdOf ?? []),
    ),
  );

  const creates = plan.changes.flatMap(({ address: instance, type, action }, serial): PlannedCreate[] => {
    const address = withoutKeys(instance);
    if (action !== 'create' || providerOf(type)?.isLocal) return [];
    if (explained.some((other) => isWithin(address, other))) return [];
    const [row, declared] = [importIdOf(type), declarationOf(evaluation, instance)];
    // Another publisher's provider may use the same type names for anything.
    const isListed = row && declared && schemaOf(declared.scope, declared.block);
    const reason = isListed && !revealed.has(type) ? whyUnfindable(row, declared.block.arguments) : undefined;
    if (isListed && !reason) return [{ ...declared, address, row, serial }];
    if (!row || !onlyGoesAlong(row)) statuses.doubt(instance, reason ?? (declared ? 'unlisted' : 'unreadable'));
    return [];
  });
  return creates.every(({ row }) => onlyGoesAlong(row)) ? [] : creates;
}

/** Even if every argument that is written has a value. */
function whyUnfindable(row: ImportId, body: Body): Reason | undefined {
  if (!needsLookup(row)) return undefined;
  const searches = [identityOf(row.type) ?? [], singleSearchOf(row.type) ?? []].flat();
  if (searches.length === 0) return 'no-lookup';
  const { argument = '', name = '' } = providerOf(row.type)?.tags ?? {};
  const anything = '"x"';
  const subject: Subject = {
    argument: (path) => argumentAt(body, path.split('.')) && anything,
    tags: new Map(body.attributes.has(argument) ? [[name, anything]] : []),
    declare: () => 'data.x.x',
  };
  return searches.map((search) => search(subject)).some((search) => search && !search.weak) ? undefined : 'nameless';
}
