import { withoutKeys } from '../model/address.ts';
import type { Severity } from '../model/finding.ts';
import type { Report, ReportedFinding } from '../model/report.ts';
import { distinct } from './collections.ts';
import { failures, type Gap, omissions, UNREAD_TITLE } from './gaps.ts';
import type { FindingGroup } from './groups.ts';
import { headline } from './headline.ts';
import { laterLosses, type Loss, nextLosses, plannedLosses } from './losses.ts';
import { code, paragraphs, prose } from './markdown-escape.ts';
import { codeBlock } from './markdown-finding.ts';
import { fitting, measure, type Space, titledList } from './markdown-space.ts';
import { printableLines } from './printable.ts';
import { counted, fixCommand, someOf } from './wording.ts';

/** Addresses and files named on one line, where the number of lines is limited. */
const NAMES_ON_A_LINE = 8;
/** In a short summary, more notes than this would push the findings off the screen. */
const MOST_NOTES = 5;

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
  const withSeverity = (severity: Severity): ReportedFinding[] =>
    fresh.filter(({ finding }) => finding.severity === severity).flatMap(({ members }) => members);
  const cured = new Set(withSeverity('error').flatMap(({ address, destroys = [] }) => [address, ...destroys]));
  const losses = [...plannedLosses(roots), ...nextLosses(withSeverity('warning'), roots)];
  return distinct(losses.flatMap(({ destroyed, replaced }) => [...destroyed, ...replaced])).filter(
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

/** What the plans destroy, and what the findings say that an apply will. */
export function destroyedSection({ roots }: Report, fresh: readonly FindingGroup[], space: Space): string {
  const named = (addresses: readonly string[]): string => someOf(addresses.map(code), NAMES_ON_A_LINE);
  const lines = (losses: readonly Loss[], when = ''): string[] =>
    losses.map(({ roots: names, destroyed, replaced }) => {
      const parts = [named(destroyed), replaced.length > 0 && `${named(replaced)} (replaced)`].filter(Boolean);
      return about(roots.length === 1 && names[0] === '.' ? [] : names, parts.join('; ') + when);
    });
  const findings = fresh.flatMap((group) => group.members);
  const entries = [
    ...lines(nextLosses(findings, roots), ', by the next apply, unless you fix the finding'),
    ...lines(plannedLosses(roots)),
    ...lines(laterLosses(findings), ', by a later apply, unless you fix the finding'),
  ];
  return titledList('Would be destroyed', entries, space);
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
  const rows = isFull ? Infinity : Math.min(space.rows, urgent.length + MOST_NOTES);
  const list = titledList('Not checked', [...urgent, ...notes], {
    ...space,
    rows,
    bytes: space.bytes - measure(blocks),
  });
  return paragraphs([list || (blocks && '**Not checked**'), blocks]);
}
