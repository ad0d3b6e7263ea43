import type { Expression } from '../../hcl/ast.ts';
import { HclLimitError } from '../../hcl/limits.ts';
import { parseTemplate } from '../../hcl/parse.ts';
import { HclSyntaxError } from '../../hcl/syntax-error.ts';
import { DYNAMIC } from '../../model/type.ts';
import type { Context, Files } from '../context.ts';
import { fail } from '../failure.ts';
import { attribute } from '../traversal.ts';
import { firstUnknown, isMapping, isUnknown, type Mapping, type Value } from '../value.ts';
import { PRESENT, TEXT, define, type Definitions } from './definition.ts';
import { readFile } from './files.ts';
import { memoised } from './memo.ts';
import type { Invocation } from './invocation.ts';
import { decodeUtf8, spendOnText } from './text.ts';

/** A template sees no files, which also keeps one from including itself. */
const NO_FILES: Files = { exists: () => undefined, read: () => undefined, list: () => undefined };

const parse = memoised((text): Expression | undefined => {
  try {
    return parseTemplate({ path: '', text });
  } catch (error) {
    if (error instanceof HclSyntaxError || error instanceof HclLimitError) return undefined;
    throw error;
  }
});

function render(template: Expression, variables: Mapping, invocation: Invocation): Value {
  const { call, context: outer } = invocation;
  const context: Context = {
    resolve: (name) => ({
      value: attribute(variables, name) ?? fail(`vars map does not contain key "${name}"`),
      used: 0,
    }),
    files: NO_FILES,
    planTimestamp: () => outer.planTimestamp(call),
    spend: (steps) => outer.spend(steps),
  };
  const result = invocation.evaluate(template, { context });
  const origin = firstUnknown(result)?.origin;
  if (origin?.range.source !== template.source) return result;
  // A finding points at the configuration, so `timestamp()` in the template is placed at the call.
  return isUnknown(result) ? { ...result, origin: { ...origin, range: call } } : invocation.opaque();
}

const SIGNATURE = { parameters: [TEXT, PRESENT], returns: DYNAMIC, nullable: true, encodes: true } as const;

export const TEMPLATES: Definitions = {
  templatefile: define({ ...SIGNATURE, readsFiles: 'content', mayMiss: true }, ([path, variables], invocation) => {
    if (!isMapping(variables)) fail('invalid vars value: must be a map');
    const bytes = readFile(path, invocation);
    const text = bytes instanceof Uint8Array ? decodeUtf8(bytes) : undefined;
    spendOnText(invocation, (text?.length ?? 0) / 64);
    const template = text === undefined ? undefined : parse(text);
    return template ? render(template, variables, invocation) : invocation.opaque();
  }),
  templatestring: define(SIGNATURE, (_, invocation) => invocation.opaque()),
};
