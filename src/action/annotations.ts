import type { Report } from '../model/report.ts';
import { findingGroups } from '../report/groups.ts';
import { printable, printableLines, shortened } from '../report/printable.ts';
import { fixCommand, headline, notesOf } from '../report/wording.ts';
import type { Toolkit } from './runner.ts';

/** The runner keeps ten of each level for a step, and one is needed for the verdict. */
const MOST_PER_LEVEL = 9;
const MESSAGE_LIMIT = 4000;

export function annotationText(lines: readonly string[]): string {
  return shortened(lines.flatMap(printableLines).join('\n'), MESSAGE_LIMIT);
}

/** Annotates the new findings that have no comment, and says why the job fails. */
export function annotate(toolkit: Toolkit, report: Report, commented: ReadonlyMap<string, string>): void {
  const findings = findingGroups(report)
    .map((group) => group.finding)
    .filter(({ old, fingerprint }) => !old && !commented.has(fingerprint));
  for (const level of ['error', 'warning'] as const) {
    for (const finding of findings.filter(({ severity }) => severity === level).slice(0, MOST_PER_LEVEL)) {
      const { rule, file, line, message, applies, help, fix } = finding;
      const text = annotationText([
        message,
        ...(applies?.length ? [applies.map((step, at) => `apply ${at + 1}: ${step}`).join(', ')] : []),
        ...notesOf(finding).map((note) => `note: ${note}`),
        ...(help ? [`help: ${help}`] : []),
        ...(fix?.diff ? [`to apply the fix: ${fixCommand(finding)}`] : []),
      ]);
      toolkit[level](text, { title: `tofu-converge: ${rule}`, file: printable(file), startLine: line });
    }
  }
  if (report.verdict === 'pass') return;
  const errors = report.roots.flatMap(({ path, error }) => (error === undefined ? [] : [`${path}: ${error}`]));
  const reasons = report.verdict === 'incomplete' ? [...errors, ...report.notes] : [];
  toolkit.error(annotationText([headline(report), ...reasons]), { title: 'tofu-converge' });
}
