import type { Location, Report, ReportedFinding } from '../model/report.ts';
import { RULE_NAMES, type RuleName } from '../model/rule.ts';
import { errorGroups, type NoteGroup, noteGroups } from './groups.ts';
import { notesOf } from './wording.ts';

const DESCRIPTIONS: Record<RuleName, string> = {
  'flip-flop': 'An object is created and destroyed on alternate applies',
  'fallible-lookup': 'A lookup that fails when nothing matches is treated as optional',
  'import-existing': 'The plan creates an object that exists already',
  'perpetual-diff': 'An argument changes on every apply',
  'ownership-conflict': 'Two blocks manage the same thing and undo each other',
  'escape-block': 'An escape block does not do what it appears to',
  'unknown-count': 'A count or enabled argument is not known until apply',
  'unknown-for-each': 'The keys of a for_each are not known until apply',
  'for-each-type': 'A for_each is neither a map nor a set of strings',
  'splat-misuse': 'A splat or an index does not select what it appears to',
  'empty-index': 'An index reads a block that has no instances',
  'provider-unknown-value': 'A provider fails on a value that is not known until apply',
  syntax: 'A file does not parse',
  'plan-error': 'The plan fails',
};

/** In SARIF's plain text, square brackets make a link. */
function message(text: string): { text: string } {
  return { text: text.replace(/\]\(/g, '] (') };
}

export function encodePath(file: string): string {
  // A lone surrogate cannot be encoded, and a parenthesis would end a Markdown link.
  return file
    .replace(/\p{Cs}/gu, '\uFFFD')
    .split('/')
    .map((part) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29'))
    .join('/');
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

function result(finding: ReportedFinding): object {
  const { rule, address, root, environments, evidence, help } = finding;
  const lines = [
    finding.message,
    ...notesOf(finding).map((note) => `note: ${note}`),
    ...(help ? [`help: ${help}`] : []),
  ];
  return {
    ruleId: rule,
    ruleIndex: RULE_NAMES.findIndex((id) => id === rule),
    level: finding.severity,
    message: message(lines.join('\n')),
    locations: [
      {
        physicalLocation: physicalLocation(finding),
        logicalLocations: address ? [{ fullyQualifiedName: address }] : undefined,
      },
    ],
    relatedLocations: finding.labels
      .slice(1)
      .map((label, at) => ({ id: at + 1, physicalLocation: physicalLocation(label), message: message(label.text) })),
    // Code scanning reads only the second name.
    partialFingerprints: { 'tofuConverge/v1': finding.fingerprint, primaryLocationLineHash: finding.fingerprint },
    baselineState: finding.old ? 'unchanged' : 'new',
    fixes: fixes(finding),
    properties: { root, environments, evidence },
  };
}

function notifications(groups: readonly NoteGroup[], level: 'error' | 'note'): object[] {
  return groups.map(({ text, roots }) => ({
    level,
    message: message(roots.length > 0 ? `${roots.join(', ')}: ${text}` : text),
  }));
}

export function renderSarif(report: Report): string {
  const rules = RULE_NAMES.map((id) => ({
    id,
    shortDescription: { text: DESCRIPTIONS[id] },
    help: { text: `Run \`tofu-converge explain ${id}\` for the cause and the fix.` },
  }));
  const invocation = {
    executionSuccessful: report.verdict !== 'incomplete',
    toolExecutionNotifications: [
      ...notifications(errorGroups(report), 'error'),
      ...notifications(noteGroups(report), 'note'),
    ],
  };
  const run = {
    tool: { driver: { name: 'tofu-converge', rules } },
    columnKind: 'utf16CodeUnits',
    invocations: [invocation],
    results: report.findings.map(result),
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}
