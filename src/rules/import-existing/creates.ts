import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import type { Body } from '../../hcl/ast.ts';
import { argumentAt } from '../../hcl/walk.ts';
import { isWithin, parseAddress, withoutKeys } from '../../model/address.ts';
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
import type { Resource } from '../../semantic/module.ts';
import type { Reason, Status } from './statuses.ts';

/** An instance that the plan creates, and that could exist already. */
export interface PlannedCreate {
  readonly scope: ModuleScope;
  readonly block: Resource;
  /** With instance keys. */
  readonly instance: string;
  /** Without them. */
  readonly address: string;
  /** Undefined where the source does not give that instance. */
  readonly declared: BlockInstance | undefined;
  readonly row: ImportId;
  /** Differs for each create of a plan. */
  readonly serial: number;
}

/** What a search for existing objects starts from. */
export interface ProbeRequest {
  readonly evaluation: Evaluation;
  readonly plan: Plan;
  /** Those of the other rules. */
  readonly findings: readonly Finding[];
  /** Takes what is learnt of each create. */
  readonly statuses: Status[];
}

/**
 * A setting or a link that matters only where the object that it belongs to is imported: creating it again destroys
 * nothing, or its import succeeds whether or not anybody has set it.
 */
export function onlyGoesAlong({ type, isSetting, alwaysImports }: ImportId): boolean {
  return !!alwaysImports || (!!isSetting && overwritesOf(type) === undefined);
}

/** Decided without the plan's values, which are slow to get. */
export function createsIn({ evaluation, plan, findings, statuses }: ProbeRequest): PlannedCreate[] {
  const explained = findings.flatMap(({ address, fix }) => [address, ...(fix?.imports ?? [])]);
  const types = new Set(plan.changes.flatMap(({ type, action }) => (action === 'create' ? type : [])));
  const attributes = [...types].flatMap((type) => Object.values(resourceType(type).attributes ?? {}));
  const revealed = new Set(attributes.map(({ holdsIdOf }) => holdsIdOf));

  const creates = plan.changes.flatMap(({ address: instance, type, action }, serial): PlannedCreate[] => {
    const address = withoutKeys(instance);
    if (action !== 'create' || providerOf(type)?.isLocal) return [];
    if (explained.some((other) => isWithin(address, other))) return [];
    const [row, found] = [importIdOf(type), instanceAt(evaluation, parseAddress(instance))];
    const doubt = (reason: Reason): [] => {
      if (!row || !onlyGoesAlong(row)) statuses.push({ instance, status: 'unknown', reason });
      return [];
    };
    if (!found || found.block.mode === 'module') return doubt('unreadable');
    const { scope, block } = found;
    // Another publisher's provider may use the same type names for anything.
    if (!row || !schemaOf(scope, block)) return doubt('unlisted');
    const reason = !revealed.has(type) && whyUnfindable(row, block.arguments);
    const declared = found.address === instance && scope.instances(block) ? found : undefined;
    return reason ? doubt(reason) : [{ scope, block, instance, address, declared, row, serial }];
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
