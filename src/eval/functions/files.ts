import { posix } from 'node:path';
import { BOOL, STRING, setOf } from '../../model/type.ts';
import { set } from '../collections.ts';
import { fail } from '../failure.ts';
import { derived, WORKING_DIRECTORY } from '../symbol.ts';
import { isSymbolic, type Value } from '../value.ts';
import { TEXT, define, onText, orOpaque, type Definition, type Definitions } from './definition.ts';
import { DIGESTS } from './hashes.ts';
import { picomatch } from './libraries.cjs';
import { memoised } from './memo.ts';
import type { Invocation } from './invocation.ts';
import { decodeUtf8, spendOnText } from './text.ts';

export function readFile(path: Value, invocation: Invocation): Uint8Array | Exclude<Value, string> | undefined {
  const content = invocation.context.files.read(path, invocation.call);
  if (content === 'missing') fail('no file exists at that path');
  return typeof content === 'string' ? Buffer.from(content) : content;
}

/** `ofText` names the function that gives the same result for the file's text, so that their symbols are equal. */
function onFile(compute: (bytes: Uint8Array) => string, ofText?: string): Definition {
  return define(
    { parameters: [orOpaque(TEXT)], returns: STRING, readsFiles: 'content', mayMiss: true },
    ([path], invocation) => {
      const content = readFile(path, invocation);
      if (content instanceof Uint8Array) {
        spendOnText(invocation, content.length / 64);
        return compute(content);
      }
      if (content === undefined || !isSymbolic(content)) return invocation.opaque();
      return { ...invocation.opaque(), symbol: ofText ? derived(ofText, [content]) : content.symbol };
    },
  );
}

export function clean(path: string): string {
  return posix.normalize(path).replace(/(?<=.)\/$/, '');
}

/** A path with a backslash means something else on Windows. */
function onPath(compute: (path: string) => string): Definition {
  return onText((path, invocation) => (path.includes('\\') ? invocation.opaque() : compute(path)));
}

const matcherFor = memoised((pattern) => picomatch()(pattern, { dot: true, windows: false }));

export const FILES: Definitions = {
  basename: onPath((path) => posix.basename(path) || (path === '' ? '.' : '/')),
  dirname: onPath((path) => clean(path.slice(0, path.lastIndexOf('/') + 1))),
  abspath: onText((path, invocation) => {
    if (path.startsWith('/')) return clean(path);
    // Windows has other ways to start an absolute path.
    if (/[\\:]|\.\./.test(path)) return invocation.opaque();
    const below = clean(path) === '.' ? '' : `/${clean(path)}`;
    return { ...invocation.opaque(), symbol: () => WORKING_DIRECTORY() + below };
  }),
  pathexpand: onText((path, invocation) => (path.startsWith('~') ? invocation.opaque() : path)),

  file: onFile((bytes) => decodeUtf8(bytes) ?? fail('the contents of the file are not valid UTF-8')),
  filebase64: onFile((bytes) => Buffer.from(bytes).toString('base64'), 'base64encode'),
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, hash]) => [`file${name}`, onFile(hash, name)])),

  fileexists: define(
    { parameters: [orOpaque(TEXT)], returns: BOOL, readsFiles: 'existence' },
    ([path], invocation) => invocation.context.files.exists(path, invocation.call) ?? invocation.opaque(),
  ),

  fileset: define(
    { parameters: [TEXT, TEXT], returns: setOf(STRING), readsFiles: 'names', gives: 'set' },
    ([directory, written], invocation) => {
      const pattern = clean(written);
      // Beyond wildcards and alternatives, picomatch and tofu read a pattern differently.
      const isPlain = !/^\/|\.\.|[\\()[\]|!+"]|[^/]\*\*|\*\*[^/]|\{[^,]*\}/.test(pattern);
      const files = isPlain ? invocation.context.files.list(directory, invocation.call) : undefined;
      if (!files) return invocation.opaque();
      invocation.context.spend(files.length);
      const isMatch = matcherFor(pattern);
      return set(
        files.filter((file) => isMatch(file)),
        STRING,
      );
    },
  ),
};
