import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import type { Body } from '../../hcl/ast.ts';
import { withoutKeys } from '../../model/address.ts';
import type { Finding } from '../../model/finding.ts';
import type { PlanFacts } from '../../model/plan.ts';
import { identityOf, importIdOf, needsLookup, providerOf, type ImportId } from '../../providers/index.ts';
import { declarationOf, mayBeImported, type Declaration } from './addresses.ts';
import type { Gaps } from './gaps.ts';
import { argumentAt } from './values.ts';

/** An instance that the plan creates, and that could exist already. */
export interface PlannedCreate extends Declaration {
  /** With instance keys. */
  readonly instance: string;
  /** Without them. */
  readonly address: string;
  readonly row: ImportId;
  /** Differs for each create of a plan. */
  readonly serial: number;
}

/** Decided without the plan's values, which are slow to get. */
export function createsIn(root: Root, plan: PlanFacts, findings: readonly Finding[], gaps: Gaps): PlannedCreate[] {
  const explained = findings.flatMap(({ address, fix }) => [address, ...(fix?.imports ?? [])]);
  const { rootScope } = new Evaluation(root);

  return plan.changes.flatMap(({ address: instance, type, action }, serial): PlannedCreate[] => {
    if (action !== 'create' || providerOf(type)?.isLocal) return [];
    const address = withoutKeys(instance);
    const row = importIdOf(type);
    if (row?.isSetting || row?.alwaysImports || mayBeImported(root.tree.module, instance)) return [];
    if (explained.some((other) => `${address}.`.startsWith(`${other}.`))) return [];

    const declared = declarationOf(rootScope, instance);
    if (!declared) gaps.add('unreadable', { instance });
    // Another publisher's provider may use the same type names for anything.
    else if (!row || !schemaOf(declared.scope, declared.block)) gaps.add('unlisted', { instance });
    else if (needsLookup(row) && !identityOf(type)) gaps.add('no-lookup', { instance });
    else if (needsLookup(row) && !mayHaveIdentity(type, declared.block.arguments)) gaps.add('nameless', { instance });
    else return [{ ...declared, instance, address, row, serial }];
    return [];
  });
}

/** Whether a lookup could tell the object from someone else's, if every argument that is written has a value. */
function mayHaveIdentity(type: string, body: Body): boolean {
  const anything = '"x"';
  const search = identityOf(type)?.({
    argument: (name) => argumentAt(body, name.split('.')) && anything,
    tags: new Map(body.attributes.has('tags') ? [['Name', anything]] : []),
    declare: () => 'data.x.x',
  });
  return search !== undefined && !search.weak;
}
