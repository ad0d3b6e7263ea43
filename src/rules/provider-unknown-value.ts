import type { DeploymentContext } from '../engine/context.ts';
import type { Rule } from '../engine/rule.ts';
import { argumentNames, argumentSource } from '../eval/arguments.ts';
import type { Cell } from '../eval/cell.ts';
import { providerArgument, providerConfigOf } from '../eval/provider-config.ts';
import { firstUnknown, type Origin } from '../eval/value.ts';
import type { Block, Expression } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { withoutKeys } from '../model/address.ts';
import { fullTextOf, type PlanDiagnostic, type Plan, type PlannedChange } from '../model/plan.ts';
import { between, type Range } from '../model/range.ts';
import { descend } from '../objects/attributes.ts';
import type { ErrorLocation } from '../engine/error-location.ts';
import { addressOf, type FindingDraft } from '../engine/suspect.ts';
import { firstApplyNote, trailOf } from './shared/trail.ts';

/** `kubernetes[0].exec` gives `kubernetes`, 0, `exec`. */
function stepsOf(path: string): (string | number)[] {
  const steps = [...path.replace(/\[Value\(.*\)\]/, '').matchAll(/\[(\d+)\]|\["([^"]*)"\]|([\w-]+)/g)];
  return steps.map(([, position, key, name]) => (position === undefined ? (key ?? name ?? '') : Number(position)));
}

/** The innermost argument or object key that is written out along the path. */
function innermostInBody(body: Block, [name, ...rest]: readonly (string | number)[]): Range | undefined {
  const source = typeof name === 'string' ? argumentSource(body, name) : undefined;
  if (!source) return undefined;
  if ('value' in source) return innermostInValue(source.value, rest) ?? source;
  const [position] = rest;
  const sibling = typeof position === 'number' ? body.blocks.filter(({ type }) => type === name)[position] : undefined;
  const inner = sibling ?? source.blocks.find(({ type }) => source.type === 'dynamic' && type === 'content') ?? source;
  return innermostInBody(inner, typeof position === 'number' ? rest.slice(1) : rest) ?? source.header;
}

function innermostInValue(expression: Expression, [step, ...rest]: readonly (string | number)[]): Range | undefined {
  const node = ungroup(expression);
  if (node.kind === 'tuple' && typeof step === 'number') {
    const item = node.items[step];
    return item && innermostInValue(item, rest);
  }
  const item = node.kind === 'object' && node.items.find(({ key }) => key.kind === 'literal' && key.value === step);
  return item ? (innermostInValue(item.value, rest) ?? between(item.key, item.value)) : undefined;
}

function argumentCell({ scope, repeatable, block, node }: ErrorLocation, name: string): Cell | undefined {
  if (!scope) return undefined;
  if (repeatable) return scope.instances(repeatable)?.[0]?.argument(name);
  const [provider] = [...node.module.providers].find(([, declared]) => declared === block) ?? [];
  return provider === undefined ? undefined : providerArgument({ scope, name: provider, block }, name);
}

function originOf(cell: Cell | undefined, steps: readonly (string | number)[]): Origin | undefined {
  const names = steps.slice(1).filter((step) => typeof step === 'string');
  return cell && (firstUnknown(descend(cell.value, names)) ?? firstUnknown(cell.value))?.origin;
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
  const range = (location.block && innermostInBody(location.block, steps)) ?? location.range;
  const cell = argumentCell(location, String(steps[0]));
  const origin = originOf(cell, steps);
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
