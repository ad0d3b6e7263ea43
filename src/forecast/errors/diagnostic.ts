import type { PlanDiagnostic } from '../../model/plan.ts';
import { positionAt, type Range } from '../../model/range.ts';

/** `summary` is in tofu's words, so that rules need not ask which kind of plan they have. `detail` holds no value. */
export function diagnosticAt(range: Range, summary: string, detail: string, address?: string): PlanDiagnostic {
  const { source } = range;
  const [start, end] = [positionAt(source, range.start), positionAt(source, range.end)];
  const place = { file: source.path, line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
  return { summary, detail, address, place };
}
