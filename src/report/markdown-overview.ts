import { withoutKeys } from '../model/address.ts';
import { distinct } from '../model/group.ts';
import type { Report, ReportedFinding } from '../model/report.ts';
import { failures, omissions, UNREAD_TITLE, type Gap } from './gaps.ts';
import type { FindingGroup } from './groups.ts';
import { headline } from './headline.ts';
import { lossesOf, type ListedLoss } from './losses.ts';
import { code, fitting, measure, paragraphs, prose, titledList, type Space } from './markdown-escape.ts';
import { codeBlock } from './markdown-finding.ts';
import { printableLines } from './printable.ts';
import { counted, fixCommand, someOf } from './wording.ts';

/** Files named on one line, where the number of lines is limited. */
const NAMES_ON_A_LINE = 8;
/** In a short summary, more notes than this would push the findings off the screen. */
const MOST_NOTES = 5;
/** With the line that counts the rest, "Not checked" has ten. */
const MOST_UNCHECKED = 9;
const MOST_LOSSES = 50;

const LOSS_SOURCES: Readonly<Record<ListedLoss['source'], string>> = {
  plan: 'planned',
  forecast: 'forecast',
  next: 'by the next apply',
  later: 'by a later apply',
};

export function heading(report: Report, groups: readonly FindingGroup[], name: string | undefined): string {
  const needsALook =
    groups.some(({ finding }) => !finding.old) ||
    report.unread?.length ||
    report.roots.some(({ plan }) => plan?.failed);
  const sign = { pass: needsALook ? '⚠️' : '✅', fail: '❌', incomplete: '❗' }[report.verdict];
  return `### ${sign} tofu-converge${name ? ` (${prose(name)})` : ''}: ${prose(headline(report, groups))}`;
}

function readyFixes(groups: readonly FindingGroup[]): string {
  const fixable = groups.filter(({ finding }) => finding.fix?.diff);
  if (fixable.length === 0) return '';
  const [command = '', another] = distinct(fixable.map(({ finding }) => fixCommand(finding)));
  const share =
    groups.length === 1 ? 'it' : fixable.length === groups.length ? 'all of them' : `${fixable.length} of them`;
  return another === undefined ? ` ${code(command)} writes the fix for ${share}.` : ` A fix is ready for ${share}.`;
}

/** What merging destroys even after every error is fixed. It may be meant, so it does not fail the check. */
function lossesToConfirm({ roots }: Report, fresh: readonly FindingGroup[]): string[] {
  const findings = fresh.flatMap(({ members }) => members);
  const addressesOf = ({ address, destroys = [] }: ReportedFinding): string[] => [address, ...destroys];
  const errors = fresh.filter(({ finding }) => finding.severity === 'error').flatMap(({ members }) => members);
  const cured = new Set(errors.flatMap(addressesOf));
  const losses = lossesOf(roots, findings).filter(({ source }) => source !== 'later');
  return distinct(losses.map(({ address }) => address)).filter(
    (address) => !cured.has(address) && !cured.has(withoutKeys(address)),
  );
}

function advice(report: Report, fresh: readonly FindingGroup[]): string {
  const errors = fresh.filter(({ finding }) => finding.severity === 'error');
  const the = (count: number, noun: string): string => (count === 1 ? `the ${noun}` : `the ${counted(count, noun)}`);
  if (report.verdict === 'incomplete') {
    const then = errors.length > 0 ? ` Fix ${the(errors.length, 'error')} too.` : '';
    return `Put right what stopped the check (see "Not checked"), and run it again.${then}`;
  }
  const [lost, ...alsoLost] = lossesToConfirm(report, fresh);
  const confirm =
    lost && `make sure that you mean to destroy ${alsoLost.length > 0 ? 'what is listed below' : code(lost)}`;
  if (report.verdict === 'fail') {
    const [blocking, noun] = errors.length > 0 ? [errors, 'error'] : [fresh, 'warning'];
    const also = confirm && errors.length > 0 ? ` Also ${confirm}.` : '';
    return `Fix ${the(blocking.length, noun)} before you merge.${readyFixes(blocking)}${also}`;
  }
  const tasks = [
    confirm,
    fresh.length > 0 && `read ${the(fresh.length, 'finding')}`,
    report.roots.some(({ plan }) => plan?.failed) && 'find out why a plan failed',
    report.unread?.length && `review ${the(report.unread.length, 'file')} that the check did not read`,
  ].filter(Boolean);
  return tasks.length > 0 ? `The check passes. Before you merge, ${tasks.join(', and ')}.` : 'Nothing to fix.';
}

export function nextAction(report: Report, fresh: readonly FindingGroup[]): string {
  return `**Next:** ${advice(report, fresh)}`;
}

function about(roots: readonly string[], markdown: string): string {
  return roots.length === 0 ? markdown : `${someOf(roots.map(code))}: ${markdown}`;
}

export function destroyedSection({ roots }: Report, fresh: readonly FindingGroup[], space: Space): string {
  const line = ({ address, source, isReplaced, holds, cause, hasFinding, roots: names }: ListedLoss): string => {
    const what = [
      code(address),
      holds && `(**${prose(holds)}**)`,
      isReplaced ? 'is replaced' : cause && 'is destroyed',
      cause && prose(cause),
    ];
    const where = roots.length === 1 && names[0] === '.' ? '' : ` in ${someOf(names.map(code))}`;
    const cure = hasFinding ? ', unless you fix the finding' : '';
    return `${what.filter(Boolean).join(' ')} · ${LOSS_SOURCES[source]}${where}${cure}`;
  };
  const findings = fresh.flatMap((group) => group.members);
  const rows = Math.min(space.rows, MOST_LOSSES);
  return titledList('Would be destroyed', lossesOf(roots, findings).map(line), { ...space, rows });
}

export function uncheckedSection(report: Report, space: Space): string {
  const { unread = [] } = report;
  const isLong = ({ text }: Gap): boolean => printableLines(text).length > 1;
  const failure = ({ roots, text }: Gap): string =>
    `❗ ${roots.length > 0 ? `**${someOf(roots.map(code))} could not be checked:** ` : ''}${prose(text)}`;
  const filesShown = Math.max(NAMES_ON_A_LINE, Math.min(space.rows, 100));
  const stopped = failures(report);
  const isFull = space.rows === Infinity;
  // tofu's own errors have several lines, and are easier to read as they were printed.
  const inBlocks = fitting(
    (isFull ? stopped.filter(isLong) : []).map(({ roots, text }) =>
      paragraphs([
        `❗ **${someOf(roots.map(code)) || 'The code'} could not be checked:**`,
        codeBlock(printableLines(text), 'text'),
      ]),
    ),
    { ...space, bytes: space.bytes / 2 },
  );
  const blocks = paragraphs([...inBlocks.kept, inBlocks.rest]);
  const urgent = [
    ...stopped.filter((gap) => blocks === '' || !isLong(gap)).map(failure),
    ...(unread.length > 0 ? [`${UNREAD_TITLE}: ${someOf(unread.map(code), filesShown)}`] : []),
  ];
  const notes = omissions(report).map(({ roots, text }) => about(roots, prose(text)));
  const rows = isFull
    ? Math.max(MOST_UNCHECKED, urgent.length)
    : Math.min(space.rows, MOST_UNCHECKED, urgent.length + MOST_NOTES);
  const list = titledList('Not checked', [...urgent, ...notes], {
    elsewhere: urgent.length > rows ? space.elsewhere : 'the JSON report',
    rows,
    bytes: space.bytes - measure(blocks),
  });
  return paragraphs([list || (blocks && '**Not checked**'), blocks]);
}
