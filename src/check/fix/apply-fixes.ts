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
import { dirname, join, resolve } from 'node:path';
import { applyEdits, clash, isGenerated, unifiedDiff } from '../../fixes/edits.ts';
import { oncePer } from '../../model/cache.ts';
import type { Edit, Finding, Fix } from '../../model/finding.ts';
import { distinctBy } from '../../model/group.ts';
import type { SourceFile } from '../../model/range.ts';
import { UserError } from '../../model/user-error.ts';
import { checkSyntax } from '../../repository/hcl2json.ts';
import { realPaths, throughLinks } from '../gate/edited-text.ts';
import { sift, type Objection } from '../gate/sift.ts';

const BY_HAND = 'it has to be fixed by hand';

export interface FixOptions {
  readonly cwd: string;
  readonly unsafe: boolean;
  readonly dryRun: boolean;
  /** Some deployment, or the base, was not checked. */
  readonly isIncomplete?: boolean;
}

export interface FixOutcome {
  readonly applied: readonly Finding[];
  /** The other findings. */
  readonly skipped: readonly { readonly finding: Finding; readonly reason: string }[];
  /** Of everything that was, or in a dry run would be, written. */
  readonly diff: string;
}

/** Makes each finding's edits all together or not at all. */
export async function applyFixes(findings: readonly Finding[], options: FixOptions): Promise<FixOutcome> {
  const { cwd } = options;
  const realPathOf = realPaths(realpathSync(cwd));
  // The findings of one guard share their edits.
  const onDisk = oncePer((written: readonly Edit[]) => {
    const edits = throughLinks(written, realPathOf);
    const sources = distinctBy(edits, ({ range }) => range.source.path).map(({ range }) => range.source);
    return { edits, problem: sources.map((source) => whyUnwritable(source, cwd)).find(Boolean) };
  });
  const [accepted, reasons] = [new Map<Finding, Fix>(), new Map<Finding, string>()];
  for (const finding of findings) {
    if (!finding.fix) continue;
    const { edits, problem } = onDisk(finding.fix.edits);
    const fix = { ...finding.fix, edits };
    const overlaps = [...accepted.values()].some((other) => clash(fix, other));
    const reason = objection(fix, options) ?? problem ?? (overlaps && 'it overlaps another fix: run `fix` again');
    if (reason) reasons.set(finding, reason);
    else accepted.set(finding, fix);
  }

  const editsOf = (some: readonly Finding[]): Edit[] => some.flatMap((one) => accepted.get(one)?.edits ?? []);
  const trial = (batch: readonly Finding[]): Promise<Objection<Finding>[]> => syntaxErrorsOf(editsOf(batch));
  for (const [finding, reason] of await sift([...accepted.keys()], () => false, trial)) {
    accepted.delete(finding);
    reasons.set(finding, reason);
  }

  const applied = [...accepted.keys()];
  if (!options.dryRun) writeAll(editsOf(applied), cwd);
  const skipped = findings.flatMap((finding) =>
    accepted.has(finding) ? [] : { finding, reason: reasons.get(finding) ?? BY_HAND },
  );
  return { applied, skipped, diff: unifiedDiff(editsOf(applied)) };
}

function objection({ edits, refusal, safety }: Fix, { unsafe, isIncomplete }: FixOptions): string | undefined {
  if (edits.length === 0) return refusal ? `no edit is offered: ${refusal}` : BY_HAND;
  if (safety !== 'unsafe') return undefined;
  return !unsafe ? 'it needs `--unsafe`' : isIncomplete ? 'the check is incomplete' : undefined;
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

async function syntaxErrorsOf(edits: readonly Edit[]): Promise<Objection<Finding>[]> {
  const { findings } = await checkSyntax([...applyEdits(edits)].map(([path, text]) => ({ path, text })));
  return findings.map(({ at }) => ({ reason: `${at.range.source.path} would no longer parse` }));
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
