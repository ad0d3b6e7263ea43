// Values that a variable does not get, or does not take.
import { Failure } from '../../eval/failure.ts';
import { declaredMarks } from '../../eval/marks.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import type { Root } from '../../eval/root.ts';
import { isNull, NULL } from '../../eval/value.ts';
import { conversionOf, suppliedValue } from '../../eval/variables.ts';
import type { Block, Expression } from '../../hcl/ast.ts';
import { isVarFile } from '../../semantic/file-names.ts';
import { diagnosticAt, type ForecastError } from './diagnostic.ts';
import { isConstant } from './grammar.ts';

/** What a file of the repository gives a variable. One that could not be read gives values with no text. */
function writtenValue({ assignments }: Root, name: string): Expression | undefined {
  const value = assignments.findLast((one) => one.name === name)?.value;
  return typeof value === 'object' && value.end > value.start ? value : undefined;
}

export function misfitErrors(scope: ModuleScope, name: string, variable: Block): ForecastError[] {
  const argument = scope.caller?.argument(name);
  let problem: string | undefined;
  const origin = { kind: 'expression', scope, address: `var.${name}`, range: variable } as const;
  const { inputs } = scope.evaluation.recorder.compute(origin, () => {
    const value = suppliedValue(scope, name, variable);
    const converted = value === undefined ? undefined : conversionOf(value, variable, scope);
    if (converted instanceof Failure) problem = converted.message;
    else if (value === undefined && argument) problem = 'it cannot be null';
    return NULL;
  });
  if (problem === undefined) return [];
  const given = argument?.attribute ?? variable.header;
  const detail = `The value for \`${name}\` does not suit it: ${problem}.`;
  return [{ ...diagnosticAt(given, 'Invalid value for input variable', detail), inputs }];
}

/** tofu checks a default when it reads the module, so a caller that gives a value does not help. */
export function defaultErrors(scope: ModuleScope, name: string, variable: Block): ForecastError[] {
  const fallback = variable.attributes.get('default');
  if (!fallback) return [];
  const { value } = scope.evaluate(fallback.value);
  const converted = conversionOf(value, variable, scope);
  const nullable = variable.attributes.get('nullable');
  const refusesNull = isNull(value) && nullable && scope.evaluate(nullable.value).value === false;
  const problem = converted instanceof Failure ? converted.message : refusesNull && 'it cannot be null';
  if (!problem) return [];
  const detail = `The default of \`${name}\` does not suit its type: ${problem}.`;
  return [{ ...diagnosticAt(fallback, 'Invalid default value for variable', detail), isInText: true }];
}

/** A var file holds only constants. */
export function varFileErrors(root: Root): ForecastError[] {
  return [...new Set(root.assignments.map(({ name }) => name))].flatMap((name) => {
    const value = writtenValue(root, name);
    if (!value || !isVarFile(value.source.path) || isConstant(value)) return [];
    const detail = `The value for \`${name}\` holds a reference or a call, which a var file cannot.`;
    return { ...diagnosticAt(value, 'Variables not allowed', detail), isInText: true };
  });
}

/**
 * A value may come from the pipeline, as a secret usually does. It is missing only where the deployment did not lack it
 * before, and the files of another environment set it. For an environment that is new, those of all the others must.
 */
export function unsetErrors(root: Root, before: Root | undefined): ForecastError[] {
  const lacks = ({ tree, assignments }: Root, name: string): boolean =>
    tree.module.variables.get(name)?.attributes.has('default') === false &&
    !assignments.some((one) => one.name === name);
  return [...root.tree.module.variables].flatMap(([name, variable]) => {
    if (root.hasUnusedVarFiles || !lacks(root, name) || declaredMarks(variable)) return [];
    const others = before && lacks(before, name) ? [] : (root.siblings?.() ?? []);
    const files = others.flatMap((other) => writtenValue(other, name)?.source.path ?? []);
    if (files.length === 0 || (!before && files.length < others.length)) return [];
    const detail = `\`${name}\` has no default. \`${files[0]}\` sets it, and the files of this environment do not.`;
    return diagnosticAt(variable.header, 'No value for required variable', detail, `var.${name}`);
  });
}
