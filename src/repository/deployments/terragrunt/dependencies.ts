// What a unit takes from the outputs of others.
import { basename, join, resolve } from 'node:path';
import { evaluate } from '../../../eval/expression.ts';
import { attempt, Failure } from '../../../eval/failure.ts';
import { UNDECIDED } from '../../../eval/marks.ts';
import type { LinkedValues } from '../../../eval/root.ts';
import { fingerprint } from '../../../eval/symbol.ts';
import { certainParts, entriesIn, isOpaque, isSequence, type Mapping, type Value } from '../../../eval/value.ts';
import { constraintOf } from '../../../eval/variables.ts';
import { outputReadAt, type OutputRead } from '../../../flow/output-reads.ts';
import { concealed } from '../../../forecast/outputs.ts';
import { allAttributes } from '../../../hcl/walk.ts';
import { groupsOf } from '../../../model/group.ts';
import type { Range } from '../../../model/range.ts';
import { isPrimitive } from '../../../model/type.ts';
import type { Assignment, Module } from '../../../semantic/module.ts';
import { referencesIn } from '../../../semantic/references.ts';
import { blocksIn, ConfigFile, mergedInputs, settingOf } from './config-file.ts';
import { inputsOf } from './inputs.ts';
import { mergeObjects } from './merge.ts';
import { UNIT_FILES, UnitReading } from './reading.ts';

export interface UnitDependency {
  /** `dependency.NAME` */
  readonly address: string;
  readonly range: Range;
  /** Absolute. Undefined where it cannot be told. */
  readonly directory: string | undefined;
  readonly mayBeOff: boolean;
  readonly reads: readonly OutputRead[];
  /** What an apply sees of the producer's outputs. Mocks fill in for those that it lacks, if they are allowed there. */
  withMocks(outputs: Mapping): Value;
}

/** Without those whose outputs Terragrunt does not read. */
export function dependenciesIn(config: ConfigFile): UnitDependency[] {
  const groups = groupsOf(blocksIn(config, 'dependency'), ({ block }) => `dependency.${block.labels[0]}`);
  const references = (groups.size > 0 ? config.layers : [])
    .flatMap(({ body }) => allAttributes(body))
    .flatMap((attribute) => referencesIn(attribute.value).map((reference) => ({ reference, attribute })));
  return [...groups].flatMap(([address, blocks]) => {
    const setting = (name: string): Value | undefined => settingOf(blocks, name);
    const isOn = setting('enabled') ?? true;
    // What a default of `get_env` switches off, a pipeline may switch on.
    const mayBeOff = isOn !== true && (isOn !== false || config.reading.defaults.size > 0);
    if ((isOn !== true && !mayBeOff) || (setting('skip_outputs') ?? false) !== false) return [];
    const path = setting('config_path');
    const target = typeof path === 'string' ? resolve(config.directory, path) : undefined;
    const withMocks = (outputs: Mapping): Value => {
      const [mocks, commands = ''] = [setting('mock_outputs'), setting('mock_outputs_allowed_terraform_commands')];
      const fallback = setting('mock_outputs_merge_with_state') === true ? 'shallow' : 'no_merge';
      const strategy = setting('mock_outputs_merge_strategy_with_state') ?? fallback;
      const isAllowed = !isSequence(commands) || commands.items.length === 0 || commands.items.includes('apply');
      const isMerged = isAllowed && (strategy !== 'no_merge' || outputs.entries.size === 0);
      if (mayBeOff) return concealed(outputs);
      if (mocks === undefined || !isMerged) return outputs;
      return mergeObjects(mocks, outputs, strategy === 'deep_map_only');
    };
    return {
      address,
      range: (blocks.at(-1) ?? blocks[0]).block.header,
      directory: target && (UNIT_FILES.test(basename(target)) ? join(target, '..') : target),
      reads: references.flatMap(({ reference, attribute }) =>
        reference.address === address ? outputReadAt(reference, 1, attribute) : [],
      ),
      mayBeOff,
      withMocks,
    };
  });
}

/** A root's values, with its unit read again where the outputs of its dependencies are known. */
export function withDependencies(
  plain: ConfigFile,
  module: Module,
  assignments: readonly Assignment[],
  outputs: ReadonlyMap<string, Value>,
): Pick<LinkedValues, 'call' | 'failures'> & { assignments: readonly Assignment[] } {
  const { unit, circumstances, surroundings } = plain.reading;
  const config =
    ConfigFile.open(plain.path, new UnitReading(unit, { ...circumstances, outputs }, surroundings)) ?? plain;
  const failures = config.layers.flatMap((file) => {
    const attribute = file.body.attributes.get('inputs');
    const failure = attribute && attempt(() => evaluate(attribute.value, { context: file }));
    return attribute && failure instanceof Failure ? { attribute, failure } : [];
  });
  // An expression keeps only the symbol of an opaque value. A string is the same after its way through `TF_VAR_*`.
  const parts = [mergedInputs(config)];
  for (const part of parts) parts.push(...certainParts(part));
  const strings = parts.filter((part) => isOpaque(part) && part.type.kind === 'string');
  const bySymbol = new Map<Value | undefined, Value>(strings.map((part) => [fingerprint(part), part]));
  // tofu parses a string that it is given for a collection.
  for (const [name, variable] of module.variables) {
    const given = entriesIn(parts[0]).get(name);
    if (given !== undefined && variable.attributes.has('type') && !isPrimitive(constraintOf(variable).type))
      bySymbol.delete(fingerprint(given));
  }
  const at = { source: { path: surroundings.checkout.relative(plain.path), text: '' }, start: 0, end: 0 };
  return {
    failures,
    call: (name, [symbol]) => (name === UNDECIDED ? bySymbol.get(symbol) : undefined),
    // The inputs come first.
    assignments:
      failures.length > 0
        ? assignments
        : [...inputsOf(config, module, at), ...assignments.slice(inputsOf(plain, module, at).length)],
  };
}
