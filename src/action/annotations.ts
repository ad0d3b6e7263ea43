import type { Report } from '../model/report.ts';
import { failures, UNREAD_TITLE } from '../report/gaps.ts';
import { newGroups } from '../report/groups.ts';
import { headline } from '../report/headline.ts';
import { printable, printableLines, shortened } from '../report/printable.ts';
import { fixCommand, notesOf, someOf } from '../report/wording.ts';
import type { Toolkit } from './runner.ts';

/** The runner keeps ten of each level for a step, and the last is needed for the verdict or the unread files. */
const MOST_PER_LEVEL = 9;
const MESSAGE_LIMIT = 4000;
const TITLE = 'tofu-converge';

export function annotationText(lines: readonly string[]): string {
  return shortened(lines.flatMap(printableLines).join('\n'), MESSAGE_LIMIT);
}

/** Annotates the new findings that have no comment, and says why the job fails. */
export function annotate(toolkit: Toolkit, report: Report, commented: ReadonlyMap<string, string>): void {
  const findings = newGroups(report)
    .map((group) => group.finding)
    .filter(({ fingerprint }) => !commented.has(fingerprint));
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
      toolkit[level](text, { title: `${TITLE}: ${rule}`, file: printable(file), startLine: line });
    }
  }
  const { unread = [], verdict } = report;
  if (unread.length > 0) toolkit.warning(annotationText([`${UNREAD_TITLE}:`, ...unread]), { title: TITLE });
  if (verdict === 'pass') return;
  const failed = failures(report).map(({ roots, text }) => (roots.length > 0 ? `${someOf(roots)}: ${text}` : text));
  const reasons = failed.length === 0 && verdict === 'incomplete' ? report.notes : failed;
  toolkit.error(annotationText([headline(report), ...reasons]), { title: TITLE });
}
