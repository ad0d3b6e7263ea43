// Holds a report's forecasts and verdict against real plans.
import type { RealChange, RealPlan } from '../oracle/events.ts';
import type { RealPlans } from '../oracle/oracle.ts';
import { nameOf } from '../snapshot.ts';
import { showsSecret } from './secrets.ts';

/** One way in which the product was wrong or fell short. */
export interface Miss {
  kind: string;
  detail: string;
}

/** These say that a plan which passes destroys something. They are true where it does. */
const RULES_OF_LOSS = ['destroy-recreate', 'data-loss', 'needless-replace', 'failing-replace', 'lost-on-replace'];

export const destroys = ({ action }: RealChange) => action === 'delete' || action === 'replace';

export const described = ({ action, address, movedFrom, imported }: RealChange) =>
  `${action} ${address}${movedFrom ? ` from ${movedFrom}` : ''}${imported ? ' imported' : ''}`;

const withoutKeys = (address: string) => address.replace(/\[("(\\.|[^"\\])*"|[^\]]*)\]/g, '');

/** `outer` is the address of a module, a block or an instance, with its keys or without any. */
function isUnder(address: string, outer: string): boolean {
  const starts = (text: string) => text === outer || text.startsWith(`${outer}.`) || text.startsWith(`${outer}[`);
  return starts(address) || starts(withoutKeys(address));
}

function agrees(listed: RealChange, real: RealChange): boolean {
  const isEither = listed.action === 'change' && ['update', 'replace'].includes(real.action);
  return described(isEither ? { ...listed, action: real.action } : listed) === described(real);
}

export function compare({ changes, undecided }, real: RealPlan, secrets: string[] = []): Miss[] {
  // An address with a secret in its key cannot be printed, so such blocks are not compared.
  const hidden = real.changes
    .filter(({ address, movedFrom }) => showsSecret(address + movedFrom, secrets))
    .map(({ address }) => withoutKeys(address));
  const isShown = ({ address }: RealChange) => !hidden.includes(withoutKeys(address));
  const isUndecided = ({ address, movedFrom = address }: RealChange) =>
    undecided.some((outer) => isUnder(address, outer) || isUnder(movedFrom, outer));
  const instead = ({ address }: RealChange) => real.changes.filter((one) => one.address === address).map(described);

  const invented = changes.filter((listed) => isShown(listed) && !real.changes.some((one) => agrees(listed, one)));
  const missing = real.changes.filter(
    (one) => isShown(one) && !isUndecided(one) && !changes.some(({ address }) => address === one.address),
  );
  const isVacuous = undecided.length > 0 && undecided.every((outer) => hidden.includes(withoutKeys(outer)));
  return [
    ...invented.map((one) => ({
      kind: 'contradiction',
      detail: `lists ${described(one)}; tofu: ${instead(one)[0] ?? 'nothing'}`,
    })),
    ...missing.map((one) => ({ kind: 'contradiction', detail: `lacks ${described(one)}` })),
    ...(undecided.length > 0 && !isVacuous ? [{ kind: 'inexact', detail: `undecided: ${undecided.join(', ')}` }] : []),
  ];
}

function judgeDeployment(root, real: RealPlan, secrets: string[]): Miss[] {
  if (real.isBlocked) return [];
  if (real.errors.length > 0) {
    if (!root?.forecast) return [];
    const kind = root.forecast.undecided.length > 0 ? 'inexact' : 'contradiction';
    return [{ kind, detail: `has a forecast; tofu: ${real.errors[0]}` }];
  }
  // A deployment that the report leaves out is said to be unaffected.
  if (!root || root.forecast) return compare(root?.forecast ?? { changes: [], undecided: [] }, real, secrets);
  const [first] = real.changes;
  const detail = `has no forecast; tofu: ${first ? described(first) : 'no changes'}`;
  return [{ kind: first ? 'contradiction' : 'inexact', detail }];
}

export const stopsAPlan = (plans: RealPlans) => Object.values(plans).some(({ errors }) => errors.length > 0);

function isTrueLoss({ rule, address, destroys: named = [] }, plans: RealPlans): boolean {
  const lost = Object.values(plans).flatMap(({ changes }) => changes.filter(destroys));
  const isLost = (outer: string) =>
    lost.some((one) => isUnder(one.address, outer) || isUnder(one.movedFrom ?? '', outer));
  if (named.length > 0) return named.every(isLost);
  // `destroy-recreate` stands at the new address.
  return rule === 'destroy-recreate' ? lost.length > 0 : isLost(address);
}

function judgeVerdict(report, plans: RealPlans, isPerpetual: boolean): Miss[] {
  const errors = report.findings.filter(({ old, severity }) => !old && severity === 'error');
  const isTrueWithoutFailure = (finding) =>
    RULES_OF_LOSS.includes(finding.rule)
      ? isTrueLoss(finding, plans)
      : finding.rule === 'perpetual-diff' && isPerpetual;
  const incomplete = [...(report.errors ?? []), ...report.roots.flatMap(({ error }) => error ?? [])];

  const stopped = Object.entries(plans).find(([, plan]) => plan.errors.length > 0);
  if (stopped) {
    const isTold =
      incomplete.length > 0 || errors.some(({ rule }) => !RULES_OF_LOSS.includes(rule) && rule !== 'perpetual-diff');
    return isTold ? [] : [{ kind: 'missed failure', detail: `${stopped[0]}: ${stopped[1].errors[0]}` }];
  }
  // The readers of a producer whose apply fails were not planned, so a claim about them cannot be refuted.
  if (Object.values(plans).some(({ isBlocked }) => isBlocked)) return [];
  const claims = errors.filter((finding) => !isTrueWithoutFailure(finding));
  return [
    ...incomplete,
    ...claims.map(({ rule, file, line, message }) => `${rule} at ${file}:${line}: ${message}`),
  ].map((detail) => ({ kind: 'false alarm', detail }));
}

/** No misses means that every forecast is exact, and the verdict right. */
export function judgeForecast(report, plans: RealPlans, { secrets = [], edits = [] } = {}): Miss[] {
  const roots = new Map(report.roots.map((root) => [nameOf(root), root]));
  const inDeployments = Object.entries(plans).flatMap(([name, real]) =>
    judgeDeployment(roots.get(name), real, secrets).map((miss) => ({ ...miss, detail: `${name} ${miss.detail}` })),
  );
  return [
    ...judgeVerdict(
      report,
      plans,
      edits.some(({ isPerpetual }) => isPerpetual),
    ),
    ...inDeployments,
  ];
}
