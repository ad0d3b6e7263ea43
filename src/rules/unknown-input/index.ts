import type { DeploymentContext } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import { addressOf, suspectAt, type Suspect } from '../../engine/suspect.ts';
import type { Root } from '../../eval/root.ts';
import { chainLabels, chainToOrigin } from '../shared/trail.ts';
import { unknownInputs, type UnknownInput } from './scenarios.ts';

function cure({ cell, origin: { name }, isCollection }: UnknownInput): string {
  const isKeyed = cell.block?.repetition?.kind === 'for_each';
  if (isKeyed && (isCollection || name.includes('[*]')))
    return 'take a map whose keys the caller writes, keep the IDs in its values, and decide nothing from those values';
  if (isCollection) return 'take a list, and test only its `length()`, which is known although its members are not';
  return 'decide it with a separate bool input, or wrap the ID in an object such as `object({ id = string })` and test that object for null';
}

function describe(input: UnknownInput): Suspect | [] {
  const { cell, origin } = input;
  const { attribute } = cell;
  if (!attribute) return [];
  return suspectAt(cell, {
    rule: unknownInput.name,
    severity: 'warning',
    message: `the \`${attribute.name}\` of \`${addressOf(cell)}\` fails for a caller who passes a new object's ID as \`${origin.name}\``,
    at: { range: attribute, text: 'must be known during the plan' },
    related: [
      ...chainLabels(chainToOrigin(cell, origin)),
      { range: origin.range, text: 'the ID of an object that the same apply creates is not known during the plan' },
    ],
    help: cure(input),
  });
}

/** A published module is its repository's top directory, and may configure a provider as a root does. */
function isForCallers({ deployment, tree, hasState, hasUnusedVarFiles, assignments }: Root): boolean {
  const isApplied = hasState || hasUnusedVarFiles || assignments.length + tree.module.imports.length > 0;
  const mayBePublished = deployment.standing === 'plain' && deployment.root === '.' && tree.module.providers.size > 0;
  return deployment.standing === 'library' || (mayBePublished && !isApplied);
}

function check(context: DeploymentContext): Suspect[] {
  return isForCallers(context.root) ? unknownInputs(context.solver, context.focus).flatMap(describe) : [];
}

export const unknownInput: Rule = {
  name: 'unknown-input',
  summary: "A module's input holds an ID, and decides a count or the keys of a for_each",
  whenOld: 'hidden',
  check,
};
