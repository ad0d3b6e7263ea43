import type { DeploymentContext } from '../engine/context.ts';
import type { ErrorLocation } from '../engine/error-location.ts';
import type { Rule } from '../engine/rule.ts';
import { addressOf, type FindingDraft } from '../engine/suspect.ts';
import { argumentNames } from '../eval/arguments.ts';
import type { Cell } from '../eval/cell.ts';
import { providerArgument, providerConfigOf } from '../eval/provider-config.ts';
import { firstUnknown, type Origin } from '../eval/value.ts';
import type { Expression } from '../hcl/ast.ts';
import { ungroup, writtenAlong } from '../hcl/walk.ts';
import { withoutKeys } from '../model/address.ts';
import { fullTextOf, type Plan, type PlanDiagnostic, type PlannedChange } from '../model/plan.ts';
import { between, type Range } from '../model/range.ts';
import { descend } from '../objects/attributes.ts';
import { firstApplyNote, trailOf } from './shared/trail.ts';

/** `kubernetes[0].exec` gives `kubernetes`, `0`, `exec`. */
function stepsOf(path: string): string[] {
  const steps = path.replace(/\[Value\(.*\)\]/, '').matchAll(/\["([^"]*)"\]|[\w-]+/g);
  return [...steps].map(([name, key]) => key ?? name);
}

/** The innermost object key that is written out along a path. */
function innermostIn(expression: Expression, [step, ...rest]: readonly string[]): Range | undefined {
  const node = ungroup(expression);
  const element = node.kind === 'tuple' && node.items[Number(step)];
  if (element) return innermostIn(element, rest);
  const item = node.kind === 'object' && node.items.find(({ key }) => key.kind === 'literal' && key.value === step);
  return item ? (innermostIn(item.value, rest) ?? between(item.key, item.value)) : undefined;
}

function argumentCell({ scope, repeatable, block, node }: ErrorLocation, name: string): Cell | undefined {
  if (!scope) return undefined;
  if (repeatable) return scope.instances(repeatable)?.[0]?.argument(name);
  const [provider] = [...node.module.providers].find(([, declared]) => declared === block) ?? [];
  return provider === undefined ? undefined : providerArgument({ scope, name: provider, block }, name);
}

/** A provider takes an unknown setting for a missing one, and then talks to its default address or to none. */
const CANNOT_CONNECT =
  /REST client|dial tcp|connect(?:ing|ion)?\b|unreachable|no (?:client )?config|invalid (?:provider )?configuration|unknown.* (?:host|endpoint|address|url)/i;

/** An object that is in state has its attributes, so the error then has another cause. */
function isStillToCome({ address }: Origin, plan: Plan): boolean {
  const isNew = ({ action }: PlannedChange): boolean => action === 'create' || action === 'replace';
  return (
    plan.emptyState || plan.changes.some((one) => isNew(one) && withoutKeys(one.address) === withoutKeys(address ?? ''))
  );
}

function describeSetting({ scope, repeatable, address }: ErrorLocation, plan: Plan): FindingDraft | undefined {
  if (!scope || !repeatable || repeatable.mode === 'module') return undefined;
  const config = providerConfigOf(scope.anyInstance(repeatable));
  for (const name of config.block ? argumentNames(config.block) : []) {
    const cell = providerArgument(config, name);
    const origin = cell && firstUnknown(cell.value)?.origin;
    if (!cell || !origin || origin.kind === 'volatile' || !isStillToCome(origin, plan)) continue;
    return {
      rule: providerUnknownValue.name,
      address: addressOf(cell),
      message: `\`${name}\` of the provider \`${config.name}\` is not known until apply, and \`${address}\` needs the provider during the plan`,
      at: { range: cell.attribute ?? cell.range, text: `this depends on \`${origin.name}\`` },
      related: [{ range: repeatable.block.header, text: 'the plan fails here' }, ...trailOf(cell, origin)],
      notes: [firstApplyNote(origin)],
      help: 'create what the provider talks to in a root of its own, and apply that first',
      cause: config.name,
    };
  }
  return undefined;
}

function explainPlanError(
  error: PlanDiagnostic,
  location: ErrorLocation | undefined,
  { plan }: DeploymentContext,
): FindingDraft | undefined {
  if (!location) return undefined;
  if (error.summary === 'Value Conversion Error' && error.detail.includes('Received unknown value'))
    return describeConversion(error, location);
  return plan && CANNOT_CONNECT.test(fullTextOf(error)) ? describeSetting(location, plan) : undefined;
}

function describeConversion({ detail }: PlanDiagnostic, location: ErrorLocation): FindingDraft {
  const path = /^Path: *(\S.*)$/m.exec(detail)?.[1]?.trim() ?? '';
  const steps = stepsOf(path);
  const range = (location.block && writtenAlong(location.block, steps, innermostIn)) ?? location.range;
  const cell = argumentCell(location, String(steps[0]));
  const names = steps.slice(1).filter((step) => !/^\d+$/.test(step));
  const origin = cell && (firstUnknown(descend(cell.value, names)) ?? firstUnknown(cell.value))?.origin;
  const argument = path ? `\`${path}\`` : 'an argument';
  const why = origin ? `it depends on \`${origin.name}\`` : 'it depends on something that is known only after apply';
  return {
    rule: providerUnknownValue.name,
    message: `the provider fails because ${argument} of \`${location.address}\` is wholly unknown during the plan`,
    at: { range, text: `wholly unknown: ${why}` },
    related: cell && origin ? trailOf(cell, origin) : [],
    notes: [
      'this is a bug in the provider: your configuration is valid',
      `its author has to decode ${argument} into \`types.Set\`, \`types.List\` or \`types.Object\` in place of a Go slice or struct`,
      ...(location.repeatable ? [firstApplyNote(origin)] : []),
    ],
    help: 'write the object or list out, with no unknown condition or `for_each` round it; unknown strings inside it are fine',
    cause: path,
  };
}

export const providerUnknownValue: Rule = {
  name: 'provider-unknown-value',
  summary: 'A provider fails on a value that is not known until apply',
  explainPlanError,
};
