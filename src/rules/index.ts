import type { Rule } from '../engine/rule.ts';
import { brokenDependency } from './broken-dependency/index.ts';
import { dataLoss } from './data-loss.ts';
import { destroyRecreate } from './destroy-recreate/index.ts';
import { emptyIndex } from './empty-index/index.ts';
import { escapeBlock } from './escape-block.ts';
import { failingReplace } from './failing-replace.ts';
import { fallibleLookup } from './fallible-lookup/index.ts';
import { flipFlop } from './flip-flop.ts';
import { forEachType } from './for-each-type.ts';
import { importExisting } from './import-existing/index.ts';
import { lostOnReplace } from './lost-on-replace.ts';
import { needlessReplace } from './needless-replace.ts';
import { ownershipConflict } from './ownership-conflict/index.ts';
import { perpetualDiff } from './perpetual-diff/index.ts';
import { planError } from './plan-error.ts';
import { providerUnknownValue } from './provider-unknown-value.ts';
import { splatMisuse } from './splat-misuse/index.ts';
import { syntax } from './syntax.ts';
import { unknownCount } from './unknown-count.ts';
import { unknownForEach } from './unknown-for-each.ts';
import { unknownInput } from './unknown-input/index.ts';

/** An error of the plan goes to the first rule that explains it. */
export const RULES: readonly Rule[] = [
  flipFlop,
  fallibleLookup,
  importExisting,
  destroyRecreate,
  dataLoss,
  failingReplace,
  lostOnReplace,
  needlessReplace,
  perpetualDiff,
  ownershipConflict,
  brokenDependency,
  escapeBlock,
  providerUnknownValue,
  unknownCount,
  forEachType,
  unknownForEach,
  unknownInput,
  splatMisuse,
  emptyIndex,
  syntax,
  planError,
];

export const RULE_NAMES = RULES.map(({ name }) => name);
