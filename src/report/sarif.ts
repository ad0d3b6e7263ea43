import { digestOf } from '../model/digest.ts';
import { distinct } from '../model/group.ts';
import type { Location, Report, ReportedFinding } from '../model/report.ts';
import { failures, gapText, omissions, type Gap } from './gaps.ts';
import { withSharedFixes } from './groups.ts';
import { encodePath } from './printable.ts';
import { remarksOn } from './wording.ts';

/** In SARIF's plain text, square brackets make a link. */
function message(text: string): { text: string } {
  return { text: text.replace(/\]\(/g, '] (') };
}

function physicalLocation({ file, line, column, endLine, endColumn }: Location): object {
  return {
    artifactLocation: { uri: encodePath(file) },
    region: {
      startLine: Math.max(1, line),
      startColumn: Math.max(1, column),
      endLine: Math.max(1, endLine),
      endColumn: Math.max(1, endColumn),
    },
  };
}

function fixes({ fix }: ReportedFinding): object[] | undefined {
  if (!fix?.suggestion) return undefined;
  const { file, line, endLine, lines } = fix.suggestion;
  const replacement = {
    deletedRegion: { startLine: line, startColumn: 1, endLine: endLine + 1, endColumn: 1 },
    insertedContent: { text: lines.map((text) => `${text}\n`).join('') },
  };
  const change = { artifactLocation: { uri: encodePath(file) }, replacements: [replacement] };
  return [{ description: message(fix.title), artifactChanges: [change] }];
}

function result(finding: ReportedFinding, rules: readonly { readonly id: string }[]): object {
  const { rule, address, root, environments, evidence } = finding;
  return {
    ruleId: rule,
    ruleIndex: rules.findIndex(({ id }) => id === rule),
    level: finding.severity,
    message: message([finding.message, ...remarksOn(finding)].join('\n')),
    locations: [
      {
        physicalLocation: physicalLocation(finding),
        logicalLocations: address ? [{ fullyQualifiedName: address }] : undefined,
      },
    ],
    relatedLocations: finding.labels
      .slice(1)
      .map((label, at) => ({ id: at + 1, physicalLocation: physicalLocation(label), message: message(label.text) })),
    // upload-sarif adds the `primaryLocationLineHash` that code scanning reads, and warns about any other value.
    partialFingerprints: { 'tofuConverge/v1': finding.fingerprint },
    baselineState: finding.old ? 'unchanged' : 'new',
    fixes: fixes(finding),
    properties: { root, environments, evidence },
  };
}

function notifications(gaps: readonly Gap[], level: 'error' | 'note'): object[] {
  return gaps.map((gap) => ({ level, message: message(gapText(gap, Infinity)) }));
}

/** Code scanning closes the alerts that the next upload in their category lacks. So a part has a category of its own. */
function automationDetails({ affectedOnly, roots }: Report): object | undefined {
  if (!affectedOnly) return undefined;
  const checked = distinct(roots.map(({ path, environment }) => JSON.stringify([path, environment]))).sort();
  return { id: `tofu-converge/part-${digestOf(checked.join(), 12)}/` };
}

export async function renderSarif(report: Report): Promise<string> {
  // The rules bring the whole analysis with them, which a run that checked nothing has not loaded.
  const isEmpty = report.roots.length === 0 && report.findings.length === 0;
  const { RULES } = isEmpty ? { RULES: [] } : await import('../rules/index.ts');
  const rules = RULES.map(({ name: id, summary }) => ({
    id,
    shortDescription: { text: summary },
    help: { text: `Run \`tofu-converge explain ${id}\` for the cause and the fix.` },
  }));
  const unread = (report.unread ?? []).map((file) => ({ text: `no checked root reads ${file}`, roots: [] }));
  const invocation = {
    executionSuccessful: report.verdict !== 'incomplete',
    toolExecutionNotifications: [
      ...notifications(failures(report), 'error'),
      ...notifications(unread, 'note'),
      ...notifications(omissions(report), 'note'),
    ],
  };
  const run = {
    tool: { driver: { name: 'tofu-converge', rules } },
    automationDetails: automationDetails(report),
    columnKind: 'utf16CodeUnits',
    invocations: [invocation],
    results: withSharedFixes(report.findings).map((finding) => result(finding, rules)),
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}
