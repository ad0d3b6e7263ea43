import { posix } from 'node:path';
import type { BlockInstance } from '../../../eval/block-instance.ts';
import { symbolicText } from '../../../eval/symbol.ts';
import { certainParts, type Value } from '../../../eval/value.ts';
import { oncePer } from '../../../model/cache.ts';
import type { Range } from '../../../model/range.ts';
import { dataSource } from '../../../providers/index.ts';
import type { RepeatableBlock } from '../../../semantic/module.ts';
import { filePath } from '../../../objects/attributes.ts';
import { isPlain } from '../../../objects/text-match.ts';
import { accessOf, type Language, type Access } from './effects.ts';

/** One instance of a data source that runs a script, as far as the source shows it. */
export interface ScriptCall {
  /** The strings in each of its arguments. */
  readonly given: readonly { readonly range: Range; readonly words: readonly string[] }[];
  /** The words in them, but for the interpreter, its options and the script's file. */
  readonly names: readonly string[];
  /** Its inline code, and the files in the checkout that its command names, without comments. */
  readonly code: string;
  /** Undefined where `code` is not all that it runs, or is in a language that we do not read. */
  readonly language: Language | undefined;
  readonly access: Access;
}

const SHELL = /(^|[/ ])(ba|da|z|k)?sh$/;
const PYTHON = /(^|[/ ])python[\d.]*$/;
const WORD = /[^\s"';|&]+/g;
const SCRIPT_FILE = /\.(sh|bash|py|js|mjs|rb|ps1)$/;

function stringsIn(value: Value): string[] {
  const parts = certainParts(value).flatMap(stringsIn);
  return parts.length > 0 ? parts : [symbolicText(value) ?? []].flat();
}

function fileNamed(script: BlockInstance, word: string): string | undefined {
  const folder = filePath(script.argument('working_dir')?.value ?? '.') ?? '.';
  const path = posix.join(folder, filePath(word) ?? '');
  const content = isPlain(path) ? script.scope.evaluation.root.files.read(path) : undefined;
  return content && new TextDecoder().decode(content);
}

function languageOf(interpreter: string): Language | undefined {
  return SHELL.test(interpreter) ? 'shell' : PYTHON.test(interpreter) ? 'python' : undefined;
}

/** The code that a command runs, and the interpreter that runs it. */
function codeOf(
  script: BlockInstance,
  [command = '', ...rest]: readonly string[],
): { code: string; interpreter: string } {
  const flag = rest.findIndex((word) => /^-\w*c$/.test(word));
  const inline = flag >= 0 && languageOf(command) ? rest[flag + 1] : undefined;
  if (inline !== undefined) {
    const called = (inline.match(WORD) ?? []).filter((word) => SCRIPT_FILE.test(word));
    return {
      code: [inline, ...called.flatMap((word) => fileNamed(script, word) ?? [])].join('\n'),
      interpreter: command,
    };
  }
  const path = languageOf(command)
    ? rest.find((word) => !word.startsWith('-'))
    : rest.find((word) => SCRIPT_FILE.test(word));
  const file = fileNamed(script, path ?? command);
  if (file !== undefined)
    return { code: file, interpreter: path ? command : (/^#!(.*?)(?: -.*)?\s*$/m.exec(file)?.[1] ?? '') };
  // A command that runs no script is a line of shell, as far as what it reads goes.
  return { code: [command, ...rest].join(' '), interpreter: path ? '' : 'sh' };
}

/** The instances of one block mostly run the same code. */
const lastRead = new WeakMap<RepeatableBlock, ScriptCall>();

export const programOf = oncePer((script: BlockInstance): ScriptCall => {
  const given = script.arguments().map(([, { range, value }]) => ({ range, words: stringsIn(value) }));
  const argument = script.block.mode === 'data' ? dataSource(script.block.type).runsScript?.program : undefined;
  const written = codeOf(script, stringsIn(script.argument(argument ?? '')?.value ?? ''));
  // Shell and Python write comments and continued lines alike.
  const code = written.code
    .replaceAll('\r\n', '\n')
    .replaceAll('\\\n', ' ')
    .replace(/(^|\s)#.*/g, '$1');
  const language = languageOf(written.interpreter);
  const last = lastRead.get(script.block);
  const names = given
    .flatMap(({ words }) =>
      words.filter((word) => !languageOf(word) && !SCRIPT_FILE.test(word) && !word.startsWith('-')),
    )
    .flatMap((word) => word.match(/[^\s,"[\]]+/g) ?? []);
  const access = last?.code === code && last.language === language ? last.access : accessOf(code, language);
  const program = { given, names, code, language, access };
  lastRead.set(script.block, program);
  return program;
});
