import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { applyEdits, clash, isGenerated, unifiedDiff } from '../../fixes/edits.ts';
import type { Edit, Finding, Fix } from '../../model/finding.ts';
import type { SourceFile } from '../../model/range.ts';
import { UserError } from '../../model/user-error.ts';
import { checkSyntax } from '../../repository/hcl2json.ts';
import { sift } from '../gate/sift.ts';

export interface FixOptions {
  readonly cwd: string;
  readonly unsafe: boolean;
  readonly dryRun: boolean;
}

export interface FixOutcome {
  readonly applied: readonly Finding[];
  /** Findings with a fix or advice that was not applied. */
  readonly skipped: readonly { readonly finding: Finding; readonly reason: string }[];
  /** Of everything that was, or in a dry run would be, written. */
  readonly diff: string;
}

/** Makes each finding's edits all together or not at all. */
export async function applyFixes(findings: readonly Finding[], options: FixOptions): Promise<FixOutcome> {
  const { cwd } = options;
  const reasons = new Map<Finding, string>();
  const accepted = new Map<Finding, Fix>();
  // The findings of one guard share their edits.
  const resolved = new Map<readonly Edit[], { edits: readonly Edit[]; problem: string | undefined }>();
  const allEdits = (): Edit[] => [...accepted.values()].flatMap(({ edits }) => edits);
  const skip = (finding: Finding, reason: string): void => {
    accepted.delete(finding);
    reasons.set(finding, reason);
  };

  for (const finding of findings) {
    if (!finding.fix) continue;
    const { edits, problem } = resolved.get(finding.fix.edits) ?? onDisk(finding.fix.edits, cwd);
    resolved.set(finding.fix.edits, { edits, problem });
    const fix = { ...finding.fix, edits };
    const overlaps = [...accepted.values()].some((other) => clash(fix, other));
    const reason =
      objection(fix, options) ?? problem ?? (overlaps ? 'it overlaps another fix: run `fix` again' : undefined);
    if (reason) skip(finding, reason);
    else accepted.set(finding, fix);
  }

  const unparsed = await sift(
    [...accepted],
    () => false,
    async (batch) => {
      const broken = await firstBrokenFile(batch.flatMap(([, { edits }]) => edits));
      return broken ? [{ reason: `${broken} would no longer parse` }] : [];
    },
  );
  for (const [[finding], reason] of unparsed) skip(finding, reason);

  if (!options.dryRun) writeAll(allEdits(), cwd);
  return {
    applied: [...accepted.keys()],
    skipped: [...reasons].map(([finding, reason]) => ({ finding, reason })),
    diff: unifiedDiff(allEdits()),
  };
}

function objection({ edits, refusal, safety }: Fix, { unsafe }: FixOptions): string | undefined {
  if (edits.length === 0) return refusal ? `no edit is offered: ${refusal}` : 'it has to be fixed by hand';
  return safety === 'unsafe' && !unsafe ? 'it needs `--unsafe`' : undefined;
}

function onDisk(written: readonly Edit[], cwd: string): { edits: readonly Edit[]; problem: string | undefined } {
  const edits = written.map((edit) => throughLinks(edit, cwd));
  const sources = new Map(edits.map(({ range }) => [range.source.path, range.source]));
  return { edits, problem: [...sources.values()].map((source) => whyUnwritable(source, cwd)).find(Boolean) };
}

/** Several roots may link to one file. Their edits must meet in it, and the links must stay links. */
function throughLinks(edit: Edit, cwd: string): Edit {
  const { source } = edit.range;
  const file = resolve(cwd, source.path);
  if (!existsSync(file)) return edit;
  const path = relative(realpathSync(cwd), realpathSync(file)).replaceAll(sep, '/');
  return { ...edit, range: { ...edit.range, source: { path, text: source.text } } };
}

function whyUnwritable(source: SourceFile, cwd: string): string | undefined {
  const file = resolve(cwd, source.path);
  if (isGenerated(source)) return `${source.path} is generated`;
  try {
    const isNew = source.text === '' && !lstatSync(file, { throwIfNoEntry: false });
    accessSync(dirname(file), constants.W_OK);
    if (isNew) return undefined;
    accessSync(file, constants.W_OK);
    // Bytes are compared, because writing back a file that is not UTF-8 would change more than the edit.
    const isSame = readFileSync(file).equals(Buffer.from(source.text));
    return isSame ? undefined : `${source.path} has changed since it was read, or is not UTF-8`;
  } catch (error) {
    return `${source.path} cannot be written (${causeOf(error)})`;
  }
}

function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

async function firstBrokenFile(edits: readonly Edit[]): Promise<string | undefined> {
  if (edits.length === 0) return undefined;
  const { findings } = await checkSyntax([...applyEdits(edits)].map(([path, text]) => ({ path, text })));
  return findings[0]?.at.range.source.path;
}

/** Writes every file beside its target before any is renamed into place, and undoes the renames if one fails. */
function writeAll(edits: readonly Edit[], cwd: string): void {
  const files = [...applyEdits(edits)].map(([path, text]) => {
    const target = resolve(cwd, path);
    const before = existsSync(target) ? readFileSync(target) : undefined;
    return { path, text, target, before, staged: join(dirname(target), `.tofu-converge-${randomUUID()}.tmp`) };
  });
  const renamed: typeof files = [];
  let current = '';
  try {
    for (const { path, text, target, before, staged } of files) {
      current = path;
      writeFileSync(staged, text, { flag: 'wx', mode: before ? 0o600 : 0o666, flush: true });
      if (before) chmodSync(staged, statSync(target).mode);
    }
    for (const file of files) {
      current = file.path;
      renameSync(file.staged, file.target);
      renamed.push(file);
    }
  } catch (error) {
    for (const { staged } of files) rmSync(staged, { force: true });
    for (const { target, before } of renamed) {
      if (before) writeFileSync(target, before);
      else rmSync(target);
    }
    throw new UserError(`cannot write ${current} (${causeOf(error)}); no file was changed`);
  }
}
