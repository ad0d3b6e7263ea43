import { withoutKeys } from '../model/address.ts';
import type { Report, RootReport } from '../model/report.ts';
import { distinct, groupBy, sum } from './collections.ts';
import { failures, type Gap, omissions, UNREAD_TITLE } from './gaps.ts';
import type { FindingGroup } from './groups.ts';
import { headline } from './headline.ts';
import { code, paragraphs, prose } from './markdown-escape.ts';
import { codeBlock } from './markdown-finding.ts';
import { fitting, measure, type Space, titledList } from './markdown-space.ts';
import { printableLines } from './printable.ts';
import { counted, fixCommand, rootNames, someOf } from './wording.ts';

/** Addresses and files named on one line, where the number of lines is limited. */
const NAMES_ON_A_LINE = 8;

export function heading(report: Report, groups: readonly FindingGroup[], name: string | undefined): string {
  const needsALook =
    groups.some(({ finding }) => !finding.old) ||
    report.unread?.length ||
    report.roots.some(({ plan }) => plan?.failed);
  const sign = { pass: needsALook ? '⚠️' : '✅', fail: '❌', incomplete: '❗' }[report.verdict];
  return `### ${sign} tofu-converge${name ? ` (${prose(name)})` : ''}: ${prose(headline(report, groups))}`;
}

function destroyedBy({ plan }: RootReport): readonly string[] {
  return plan?.destroy ?? [];
}

function readyFixes(groups: readonly FindingGroup[]): string {
  const fixable = groups.filter(({ finding }) => finding.fix?.diff);
  if (fixable.length === 0) return '';
  const [command = '', another] = distinct(fixable.map(({ finding }) => fixCommand(finding)));
  const share =
    groups.length === 1 ? 'it' : fixable.length === groups.length ? 'all of them' : `${fixable.length} of them`;
  return another === undefined ? ` ${code(command)} writes the fix for ${share}.` : ` A fix is ready for ${share}.`;
}

function advice(report: Report, fresh: readonly FindingGroup[]): string {
  const errors = fresh.filter(({ finding }) => finding.severity === 'error');
  const the = (count: number, noun: string): string => (count === 1 ? `the ${noun}` : `the ${counted(count, noun)}`);
  if (report.verdict === 'incomplete') {
    const then = errors.length > 0 ? ` Fix ${the(errors.length, 'error')} too.` : '';
    return `Put right what stopped the check (see "Not checked"), and run it again.${then}`;
  }
  if (report.verdict === 'fail') {
    const [blocking, noun] = errors.length > 0 ? [errors, 'error'] : [fresh, 'warning'];
    return `Fix ${the(blocking.length, noun)} before you merge.${readyFixes(blocking)}`;
  }
  const destroyed = sum(report.roots.map((root) => destroyedBy(root).length));
  const tasks = [
    destroyed > 0 && `make sure that you mean to destroy ${counted(destroyed, 'object')}`,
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
  const named = (addresses: readonly string[]): string => someOf(distinct(addresses).map(code), NAMES_ON_A_LINE);
  const line = (addresses: readonly string[], say: (names: string) => string): string[] =>
    addresses.length > 0 ? [say(named(addresses))] : [];

  const planned = groupBy(
    roots.filter((root) => destroyedBy(root).length > 0),
    (root) => JSON.stringify([destroyedBy(root), root.plan?.add]),
  ).map((same) => {
    const added = new Set(same[0].plan?.add);
    const gone = destroyedBy(same[0]).filter((address) => !added.has(address));
    const replaced = destroyedBy(same[0]).filter((address) => added.has(address));
    const text = [...line(gone, String), ...line(replaced, (names) => `${names} (replaced)`)].join('; ');
    return about(roots.length === 1 && same[0].path === '.' ? [] : rootNames(same), text);
  });

  const members = fresh.flatMap((group) => group.members);
  const inPlans = new Set(roots.flatMap(destroyedBy).map(withoutKeys));
  const next = members.flatMap(({ destroys = [] }) => destroys).filter((address) => !inPlans.has(withoutKeys(address)));
  // A finding that needs other values than today's destroys nothing as things stand.
  const later = members
    .filter(({ applies, destroys, witness }) => !destroys && !witness && applies?.some((step) => step.startsWith('-')))
    .map(({ address }) => address);
  const foreseen = [
    ...line(next, (names) => `by the next apply, unless you fix the finding: ${names}`),
    ...line(later, (names) => `by a later apply, unless you fix the finding: ${names}`),
  ];
  return titledList('Would be destroyed', [...foreseen, ...planned], space);
}

export function uncheckedSection(report: Report, space: Space): string {
  const { unread = [] } = report;
  const isLong = ({ text }: Gap): boolean => printableLines(text).length > 1;
  const failure = ({ roots, text }: Gap): string =>
    `❗ ${roots.length > 0 ? `**${someOf(roots.map(code))} could not be checked:** ` : ''}${prose(text)}`;
  const filesShown = Math.max(NAMES_ON_A_LINE, Math.min(space.rows, 100));
  const stopped = failures(report);
  // tofu's own errors have several lines, and are easier to read as they were printed.
  const inBlocks = fitting(
    (space.rows === Infinity ? stopped.filter(isLong) : []).map(({ roots, text }) =>
      paragraphs([
        `❗ **${someOf(roots.map(code)) || 'The code'} could not be checked:**`,
        codeBlock(printableLines(text), 'text'),
      ]),
    ),
    { ...space, bytes: space.bytes / 2 },
  );
  const blocks = paragraphs([...inBlocks.kept, inBlocks.rest]);
  const entries = [
    ...stopped.filter((gap) => blocks === '' || !isLong(gap)).map(failure),
    ...(unread.length > 0 ? [`${UNREAD_TITLE}: ${someOf(unread.map(code), filesShown)}`] : []),
    ...omissions(report).map(({ roots, text }) => about(roots, prose(text))),
  ];
  const list = titledList('Not checked', entries, { ...space, bytes: space.bytes - measure(blocks) });
  return paragraphs([list || (blocks && '**Not checked**'), blocks]);
}
