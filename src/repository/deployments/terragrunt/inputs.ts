import { resolve } from 'node:path';
import { opaque } from '../../../eval/symbol.ts';
import { entriesIn, isMapping, isNull, isSequence, type Value } from '../../../eval/value.ts';
import { constraintOf } from '../../../eval/variables.ts';
import type { Expression } from '../../../hcl/ast.ts';
import { someNode } from '../../../hcl/walk.ts';
import type { Range } from '../../../model/range.ts';
import { isPrimitive } from '../../../model/type.ts';
import { literalString } from '../../../semantic/constants.ts';
import type { Assignment, Module } from '../../../semantic/module.ts';
import { blocksIn, lastOfEachLabel, mergedInputs, type ConfigBlock, type ConfigFile } from './config-file.ts';
import { callOf, expressionOf } from './expressions.ts';
import { isOpen } from './merge.ts';

/** What `extra_arguments` adds to a plan. */
export interface ExtraArguments {
  /** Absolute, and they exist. */
  readonly varFiles: string[];
  /** From `-var`. */
  readonly vars: Assignment[];
  /** From `TF_VAR_` in `env_vars`. */
  readonly fromEnvironment: Assignment[];
  /** Some argument or var file could not be told, and may set any variable. */
  isUndecided: boolean;
}

/** The unit's `inputs`, for the variables that its module declares. `at` is shown where no line sets one. */
export function inputsOf(config: ConfigFile, module: Module, at: Range): Assignment[] {
  const inputs = mergedInputs(config);
  return [...module.variables].flatMap(([name, variable]): Assignment[] => {
    const value = entriesIn(inputs).get(name) ?? (isOpen(inputs) ? opaque() : undefined);
    if (value === undefined || isNull(value)) return [];
    const range = rangeOfInput(config, name) ?? at;
    const isParsed = variable.attributes.has('type') && constraintOf(variable).type.kind !== 'string';
    const spell = (text: string): string => config.reading.surroundings.checkout.inOriginal(text);
    if (!isParsed) return [{ name, value: asText(value, range, spell) }];
    // A string travels without quotes, so `"[1]"` arrives as a list.
    const isCollection = typeof value === 'string' && /^\s*[[{]/.test(value);
    if (isCollection && !isPrimitive(constraintOf(variable).type)) return [{ name, value: spell(value) }];
    return [{ name, value: expressionOf(value, range, spell) }];
  });
}

/** Inputs travel in `TF_VAR_*`, and tofu leaves that text as it is for a string, and for a variable without a type. */
function asText(value: Value, range: Range, spell: (text: string) => string): Expression {
  if (typeof value !== 'object') return expressionOf(String(value), range, spell);
  const expression = expressionOf(value, range, spell);
  return isSequence(value) || isMapping(value) ? callOf('jsonencode', [expression], range) : expression;
}

function rangeOfInput({ layers }: ConfigFile, name: string): Range | undefined {
  const attributes = layers.flatMap(({ body }) => body.attributes.get('inputs') ?? []).reverse();
  let found: Range | undefined;
  const setsIt = (node: Expression): boolean => {
    found = node.kind === 'object' ? node.items.find(({ key }) => literalString(key) === name)?.value : undefined;
    return found !== undefined;
  };
  return attributes.some(({ value }) => someNode(value, setsIt)) ? found : attributes[0];
}

export function extraArgumentBlocks(config: ConfigFile): ConfigBlock[] {
  return lastOfEachLabel(
    blocksIn(config, 'terraform').flatMap(({ file, block }) =>
      block.blocks.filter(({ type }) => type === 'extra_arguments').map((inner) => ({ file, block: inner })),
    ),
  );
}

/** `directories` are those whose files lie where tofu runs: the unit's, and its module's. */
export function extraArgumentsOf(config: ConfigFile, directories: readonly string[]): ExtraArguments {
  const extra: ExtraArguments = { varFiles: [], vars: [], fromEnvironment: [], isUndecided: false };
  const addVarFile = (path: string, isRequired: boolean): void => {
    const found = directories.map((home) => resolve(home, path)).find((one) => config.reading.exists(one));
    if (found !== undefined) extra.varFiles.push(config.reading.onDisk(found));
    else extra.isUndecided ||= isRequired;
  };

  for (const { file, block } of extraArgumentBlocks(config)) {
    const texts = (name: string): string[] => {
      const list = file.setting(block, name);
      if (list === undefined || isNull(list)) return [];
      const items = isSequence(list) ? list.items : [list];
      extra.isUndecided ||= items.some((item) => typeof item !== 'string' && !isOtherFlag(item));
      return items.filter((item) => typeof item === 'string');
    };
    if (!texts('commands').includes('plan')) continue;
    for (const [flag, setting] of flagsIn(texts('arguments'), ['var', 'var-file'])) {
      const [name = '', ...value] = setting.split('=');
      if (flag === 'var') extra.vars.push({ name, value: value.join('=') });
      else addVarFile(setting, true);
    }
    for (const path of texts('required_var_files')) addVarFile(path, true);
    for (const path of texts('optional_var_files')) addVarFile(path, false);
    for (const [name, value] of entriesIn(file.setting(block, 'env_vars'))) {
      const text = typeof value === 'object' ? expressionOf(value, block.header) : String(value);
      if (name.startsWith('TF_VAR_')) extra.fromEnvironment.push({ name: name.slice('TF_VAR_'.length), value: text });
    }
  }
  return extra;
}

/** Such as `-out=${...}`: not wholly known, but it sets no variable. */
function isOtherFlag(item: Value): boolean {
  return typeof item === 'object' && item.kind === 'opaque' && /^--?(?!var)[a-z-]+=/.test(item.prefix ?? '');
}

/** Each of the named flags with its setting, which follows an `=` or is the next argument. */
export function flagsIn(args: readonly string[], names: readonly string[]): [flag: string, setting: string][] {
  return args.flatMap((argument, at) => {
    const [, flag = '', setting = args[at + 1]] = /^--?([a-z-]+)(?:[= ](.*))?$/s.exec(argument) ?? [];
    return names.includes(flag) && setting !== undefined ? [[flag, setting]] : [];
  });
}
