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
import { clean, readFile } from './files.ts';
import { memoised } from './memo.ts';
import type { Invocation } from './invocation.ts';
import { decodeUtf8, spendOnText } from './text.ts';

/** The files as a template sees them. Its own is hidden, so that it cannot include itself without end. */
function filesWithin(template: string, { call, context: { files } }: Invocation): Files {
  const isOwn = (path: Value): boolean => typeof path === 'string' && clean(path) === clean(template);
  return {
    exists: (path) => files.exists(path, call),
    read: (path) => (isOwn(path) ? undefined : files.read(path, call)),
    list: (directory) => files.list(directory, call),
  };
}

const parse = memoised((text): Expression | undefined => {
  try {
    return parseTemplate({ path: '', text });
  } catch (error) {
    if (error instanceof HclSyntaxError || error instanceof HclLimitError) return undefined;
    throw error;
  }
});

function render(template: Expression, path: string, variables: Mapping, invocation: Invocation): Value {
  const { call, context: outer } = invocation;
  const context: Context = {
    resolve: (name) => ({
      value: attribute(variables, name) ?? fail(`vars map does not contain key "${name}"`),
      used: 0,
    }),
    files: filesWithin(path, invocation),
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
    return template ? render(template, path, variables, invocation) : invocation.opaque();
  }),
  templatestring: define(SIGNATURE, (_, invocation) => invocation.opaque()),
};
