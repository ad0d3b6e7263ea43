import { join } from 'node:path';
import { cached } from '../model/cache.ts';
import { positionAt } from '../model/range.ts';
import { automaticVarFiles, isJsonFile } from '../semantic/file-names.ts';
import { assignmentsIn } from '../semantic/parse-file.ts';
import type { Checkout } from './checkout.ts';
import { fileNamesIn } from './paths.ts';
import { type LoadedFile, loadFile, notCheckedNote } from './source-files.ts';

export interface VarFile extends LoadedFile {
  /** The variables that it sets. Undefined where that cannot be told. */
  readonly names: readonly string[] | undefined;
}

/** The var files of the repository, each parsed once however many roots and environments use it. */
export class VarFiles {
  private readonly checkout: Checkout;
  private readonly files = new Map<string, VarFile>();
  private readonly automatic = new Map<string, VarFile[]>();

  constructor(checkout: Checkout) {
    this.checkout = checkout;
  }

  /** Those in a directory that tofu loads by itself. */
  automaticIn(directory: string): VarFile[] {
    return cached(this.automatic, directory, () =>
      automaticVarFiles(fileNamesIn(directory)).map((name) => this.at(join(directory, name))),
    );
  }

  at(absolute: string): VarFile {
    const { checkout } = this;
    return cached(this.files, absolute, () => loadVarFile(checkout.relative(absolute), checkout.inside(absolute)));
  }
}

export function loadVarFile(path: string, real: string | undefined): VarFile {
  const file = loadFile(path, real);
  const names = file.body && assignmentsIn(file.body).map(({ name }) => name);
  const keys = !file.body || names?.includes('sops') ? keysUnderSops(file.source.text) : undefined;
  if (!keys) return { ...file, names };
  // SOPS leaves the keys of JSON readable, and wraps any other file in a single `data`.
  const isWrapped = !isJsonFile(path) || keys.join() === 'data';
  const note = notCheckedNote(path, 'SOPS has encrypted it');
  return { source: { path, text: '' }, body: undefined, note, isLocked: true, names: isWrapped ? undefined : keys };
}

/** Undefined unless the text is a document that SOPS has encrypted. */
function keysUnderSops(text: string): string[] | undefined {
  try {
    const { sops, ...content } = JSON.parse(text.replace(/^\uFEFF/, '')) as { sops?: { mac?: unknown } };
    return typeof sops?.mac === 'string' ? Object.keys(content) : undefined;
  } catch {
    return undefined;
  }
}

/** Nobody asked for a file that was only found, and it may be a template, so its syntax error is not a finding. */
export function withProblemAsNote(file: VarFile): VarFile {
  if (!file.problem) return file;
  const { source, start } = file.problem.at.range;
  const reason = source.text
    ? `it has a syntax error on line ${positionAt(source, start).line}`
    : 'it is not UTF-8 text';
  return { ...file, problem: undefined, note: notCheckedNote(source.path, reason) };
}
