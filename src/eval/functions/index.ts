import type { Expression } from '../../hcl/ast.ts';
import { DYNAMIC } from '../../model/type.ts';
import { alternativesOf, forAlternatives } from '../alternatives.ts';
import { certainElements, certainTypeOf } from '../certainty.ts';
import { markerOf } from '../context.ts';
import { convert } from '../convert.ts';
import { Failure, attempt, fail } from '../failure.ts';
import { derived, opaque } from '../symbol.ts';
import { instancesOf, isMapping, isNull, isOpaque, isSequence, isSymbolic, unmarked } from '../value.ts';
import type { Opaque, Unknown, Value } from '../value.ts';
import { CONVERSIONS } from './conversions.ts';
import type { Definition, Parameter } from './definition.ts';
import { ENCODINGS } from './encodings.ts';
import { FILES } from './files.ts';
import { FORMATS } from './format.ts';
import { HASHES } from './hashes.ts';
import { MAPPINGS } from './mappings.ts';
import { NETWORKS } from './networks.ts';
import { NUMBERS } from './numbers.ts';
import { PATTERNS } from './patterns.ts';
import { SEARCHES } from './searches.ts';
import { SEQUENCES } from './sequences.ts';
import { SETS } from './sets.ts';
import { Invocation, type Caller } from './invocation.ts';
import { STRINGS } from './strings.ts';
import { TEMPLATES } from './templates.ts';
import { TIMES } from './times.ts';
import type { Traits } from './traits.ts';
import { YAML } from './yaml.ts';

const DEFINITIONS: ReadonlyMap<string, Definition> = new Map(
  [
    CONVERSIONS,
    ENCODINGS,
    FILES,
    FORMATS,
    HASHES,
    MAPPINGS,
    NETWORKS,
    NUMBERS,
    PATTERNS,
    SEARCHES,
    SEQUENCES,
    SETS,
    STRINGS,
    TEMPLATES,
    TIMES,
    YAML,
  ].flatMap((group) => Object.entries(group)),
);

/** With the two that `evaluate` runs itself, as they take expressions and not values. */
const TRAITS = new Map<string, Traits>([
  ...DEFINITIONS,
  ['try', { catchesErrors: true, picks: 'argument' }],
  ['can', { catchesErrors: true }],
]);
const NO_TRAITS: Traits = {};

function withoutNamespace(name: string): string {
  return name.startsWith('core::') ? name.slice('core::'.length) : name;
}

/** A function that we do not have has none. */
export function traitsOf(name: string): Traits {
  return TRAITS.get(withoutNamespace(name)) ?? NO_TRAITS;
}

/** The traits of the function that an expression calls. None for any other expression. */
export function traitsAt(expression: Expression): Traits {
  return expression.kind === 'call' ? traitsOf(expression.name) : NO_TRAITS;
}

/** Those of OpenTofu or Terraform that we do not evaluate. */
const OTHER_FUNCTIONS = new Set(['convert', 'ephemeralasnull', 'issensitive']);

/** Whether tofu may have it. Any provider may bring a function under its own namespace. */
export function isFunction(name: string): boolean {
  return name.includes('::') || TRAITS.has(name) || OTHER_FUNCTIONS.has(name);
}

export function functionsWith(test: (traits: Traits) => unknown): string[] {
  return [...TRAITS].flatMap(([name, traits]) => (test(traits) ? [name] : []));
}

/** Calls a built-in function. One that we do not have, such as a provider's, gives an opaque value. */
export function callFunction(caller: Caller, given: readonly Value[]): Value {
  const { call } = caller;
  const definition = DEFINITIONS.get(withoutNamespace(call.name));
  // A function that we do not have may take marks off, as `issensitive` does. Its result keeps only their trace.
  if (!definition) return caller.context.call?.(call.name, given) ?? opaque(DYNAMIC, derived(call.name, given));
  const marker = markerOf(caller);
  const args = given.map((value, at) => {
    const { keepsMarks } = definition.parameters[at] ?? definition.rest ?? {};
    return keepsMarks === 'all' ? value : keepsMarks ? marker.open(value) : marker.openAll(value);
  });
  const result = attempt(() => invokeForAlternatives(definition, caller, args));
  if (result instanceof Failure)
    return fail(result.message, { kind: 'call', call, args: args.map((value) => unmarked(value)) });
  if (typeof result === 'string') return result.normalize();
  return definition.keepsInstances ? withInstancesOf(args, result) : result;
}

function invokeForAlternatives(definition: Definition, caller: Caller, args: readonly Value[]): Value {
  const at = args.findIndex(alternativesOf);
  const picked = args[at];
  return picked === undefined
    ? invoke(definition, caller, args)
    : forAlternatives(picked, (one) => invoke(definition, caller, args.with(at, one)));
}

function invoke(definition: Definition, caller: Caller, given: readonly Value[]): Value {
  if (given.length < definition.parameters.length) fail('not enough function arguments');
  const parameterAt = (at: number): Parameter =>
    definition.parameters[at] ?? definition.rest ?? fail('too many function arguments');
  const args = given.map((value, at) => convert(value, parameterAt(at).type));
  const invocation = new Invocation(caller, args, definition.nullable === true);

  let pending: Unknown | Opaque | undefined;
  for (const [at, value] of args.entries()) {
    if (!isNull(value) && !isSymbolic(value)) continue;
    const { takesNull, takesOpaque, takesUnknown, takesDynamic } = parameterAt(at);
    if (isNull(value)) {
      if (!takesNull) fail('argument must not be null');
    } else if (isOpaque(value)) {
      if (!takesOpaque) pending ??= value;
    } else if (value.type.kind === 'dynamic' && !takesDynamic) {
      // If tofu does have a type for it, a function that takes unknowns may answer from that.
      return value.vague && takesUnknown ? invocation.opaque() : invocation.unknown(value);
    } else if (!takesUnknown && pending?.kind !== 'unknown') pending = value;
  }

  const { returns } = definition;
  invocation.type = typeof returns === 'function' ? returns(args.map(certainTypeOf), invocation) : returns;

  if (pending) return invocation.like(pending);
  args.forEach((value, at) => typeof value === 'number' && parameterAt(at).isInteger && invocation.integer(value));
  return definition.run(args, invocation);
}

/** Of several arguments, or a list of lists, only an empty result still says something of one block. */
function withInstancesOf(args: readonly Value[], result: Value): Value {
  if (!isSequence(result) && !isOpaque(result)) return result;
  const isEmpty = isSequence(result) && result.items.length === 0;
  const sources = isEmpty ? [...args, ...args.flatMap(certainElements)] : args.length === 1 ? args : [];
  const isKeyed = (source: Value): boolean => isMapping(source) || (isOpaque(source) && source.type.kind === 'map');
  const mark = sources
    .map((source) => (!isEmpty && isKeyed(source) ? undefined : instancesOf(source)))
    .find((found) => found);
  return mark ? { ...result, instancesOf: mark } : result;
}
