// What the `forecast` command prints.
import picocolors from 'picocolors';
import type { Report, RootReport } from '../model/report.ts';
import { measure, paragraphs, type Space } from './markdown-escape.ts';
import { uncheckedSection } from './markdown-overview.ts';
import { changeLists, orderSection, outlookTable } from './markdown-plans.ts';
import { ASSUMPTION, changeLines, countsInWords, equalOutlooks, outlookOf } from './outlook.ts';
import { printable, printableLines, withoutCommands } from './printable.ts';
import { gapSections, joined, orderText, paintChange } from './text.ts';
import { rootNames } from './wording.ts';

const NOTHING = 'The change affects no deployment.';
/** With the headings, this fits in a comment on GitHub. */
const BYTES = 60_000;

export function renderForecastText(report: Report, { colour }: { readonly colour: boolean }): string {
  const colours = picocolors.createColors(colour);
  const entry = (same: readonly [RootReport, ...RootReport[]]): string[] => {
    const [root] = same;
    const outlook = outlookOf(root);
    const guess = root.origin?.guessed ? ', with guessed values' : '';
    const result = outlook ? `${outlook.source}${guess}: ${countsInWords(outlook)}` : 'no forecast';
    const reason = root.plan ? undefined : root.noForecast?.reason;
    return [
      ...rootNames(same, Infinity).map((name) => colours.bold(printable(name))),
      ...[result, ...(reason ? printableLines(reason) : [])].map((line) => `  ${line}`),
      ...changeLines(root).map((line) => `  ${paintChange(line, colours)}`),
    ];
  };
  const isForecast = report.roots.some((root) => outlookOf(root)?.source === 'forecast');
  return joined([
    ...(report.roots.length > 0 ? equalOutlooks(report.roots).map(entry) : [[NOTHING]]),
    orderText(report, colours),
    ...gapSections(report, colours),
    isForecast ? [ASSUMPTION] : [],
  ]);
}

export function renderForecastMarkdown(report: Report): string {
  const space = (bytes: number): Space => ({ bytes, rows: Infinity, elsewhere: '`--format json`' });
  const table = outlookTable(report, space(BYTES * 0.3));
  const unchecked = uncheckedSection(report, space(BYTES * 0.2));
  const order = orderSection(report, space(BYTES * 0.1));
  const lists = changeLists(report, space(BYTES - measure(table + order + unchecked)));
  const nothing = report.roots.length === 0 && NOTHING;
  return withoutCommands(`${paragraphs(['### What this change does', nothing, table, order, lists, unchecked])}\n`);
}
