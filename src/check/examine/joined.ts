// What lies between deployments is known only once each has been examined, with its plan.
import { DeploymentContext, type ContextSource } from '../../engine/context.ts';
import { collectFacts, type Join, type JoinedFinding, type JoinMember } from '../../engine/join.ts';
import { superseding } from '../../engine/precedence.ts';
import type { Rule } from '../../engine/rule.ts';
import { sameEdit } from '../../fixes/edits.ts';
import { type DeploymentName, titleOf } from '../../model/deployment.ts';
import type { Finding, Fix } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import type { Run } from '../load.ts';
import { identitiesOf } from '../report/fingerprint.ts';
import { failureNote, memberOf } from './contribution.ts';
import type { ExaminedFinding } from './examine.ts';
import { matched } from './old-findings.ts';
import { uncheckedIn } from './others.ts';
import { rulesOf, severityOf, shownOf } from './user-settings.ts';

interface Judged extends JoinedFinding {
  readonly isShown: boolean;
  readonly old: boolean;
}

/** Each deployment is opened once. */
function opener(members: readonly JoinMember[]): (deployment: DeploymentName) => DeploymentContext {
  const byTitle = groupsOf(members, ({ deployment }) => titleOf(deployment));
  const opened = new Map<string, DeploymentContext>();
  return (deployment) => {
    const title = titleOf(deployment);
    const context = opened.get(title) ?? byTitle.get(title)?.[0].open();
    if (!context) throw new Error(`\`${title}\` gave no facts`);
    opened.set(title, context);
    return context;
  };
}

/** What the same join finds at the base. */
function atBase(join: Join, { roots, former }: Run): JoinedFinding[] {
  const members = roots
    .flatMap((one) => one.deployments())
    .flatMap((deployment) => {
      const root = former?.load(deployment)?.root;
      return root ? memberOf(join, { deployment: root.deployment, load: () => root }) : [];
    });
  return join.findings(collectFacts(join, members, []), { open: opener(members), findingsIn: () => [] });
}

async function findingsOf({ join, whenOld }: Rule, results: readonly DeploymentResult[], run: Run): Promise<Judged[]> {
  const checked = results.flatMap(({ members }) => (join && members?.get(join)) ?? []);
  const scope = join?.scope(checked.flatMap(({ topics }) => topics));
  if (!join || !scope || (scope === 'paths' && run.roots.length < 2)) return [];
  const { drafts, ofRoots } = await uncheckedIn(scope, run);
  const membersOf = (sources: readonly ContextSource[]): JoinMember[] => sources.map((one) => memberOf(join, one));
  const asked = [...checked];
  const facts = collectFacts(join, checked, membersOf(drafts), (roots) => {
    const members = membersOf(ofRoots(roots));
    asked.push(...members);
    return members;
  });
  const open = opener(asked);
  const byTitle = groupsOf(results, ({ deployment }) => titleOf(deployment));
  const findingsIn = (deployment: DeploymentName): Finding[] =>
    byTitle.get(titleOf(deployment))?.[0].findings.map(({ finding }) => finding) ?? [];
  const found = join.findings(facts, { open, findingsIn });

  const before = byDeployment(found.length > 0 && whenOld !== 'new' ? atBase(join, run) : []);
  const plain = (joined: readonly JoinedFinding[] = []): Finding[] => joined.map(({ finding }) => finding);
  return [...byDeployment(found)].flatMap(([title, own]) => {
    const old = matched(plain(own), plain(before.get(title)));
    return own.map((one) => {
      const { finding, deployment, pointsAt } = one;
      const { tree } = open(pointsAt ?? deployment).root;
      const { findings } = shownOf([{ ...finding, address: pointsAt?.address ?? finding.address }], tree, run);
      return { ...one, isShown: findings.length > 0, old: old.has(finding) };
    });
  });
}

function byDeployment<One extends JoinedFinding>(found: readonly One[]): Map<string, One[]> {
  return groupsOf(found, ({ deployment }) => titleOf(deployment));
}

/** An import that is one part of a fix for several roots is not offered without the rest. */
function completed(finding: Finding, fixes: readonly Fix[]): Finding {
  const { fix } = finding;
  if (!fix?.imports?.length || fix.edits.length === 0) return finding;
  const whole = fixes.find(({ edits }) => fix.edits.every((one) => edits.some((other) => sameEdit(one, other))));
  if (!whole) return finding;
  const notes = [...new Set([...whole.notes.slice(0, 1), ...fix.notes])];
  return { ...finding, help: whole.title, fix: { ...fix, title: whole.title, edits: whole.edits, notes } };
}

/** A finding between deployments may say more of an object than one within its own does. */
function withoutThoseSuperseded(all: readonly ExaminedFinding[], rules: readonly Rule[]): ExaminedFinding[] {
  const kept = superseding(
    all.map(({ finding }) => finding),
    rules,
  );
  return all.flatMap((one, at) => (kept[at] ? { ...one, finding: kept[at] } : []));
}

/** Adds what the rules find between deployments. A join that fails loses only its own findings, and says so in `notes`. */
export async function withJoined(
  results: readonly DeploymentResult[],
  run: Run,
  notes: string[],
): Promise<DeploymentResult[]> {
  const found: Judged[] = [];
  for (const rule of rulesOf(run)) {
    try {
      found.push(...(await findingsOf(rule, results, run)));
    } catch (error) {
      notes.push(failureNote(rule.name, error));
    }
  }
  const fixes = found.flatMap(({ finding }) => finding.fix ?? []);
  const byTitle = byDeployment(found);
  return results.map((result) => {
    const own = byTitle.get(titleOf(result.deployment)) ?? [];
    const shown = own.filter(({ isShown }) => isShown);
    const identities = identitiesOf(shown.map(({ finding }) => finding));
    const added = shown.map(({ finding, old }, at) => ({
      finding: { ...finding, severity: severityOf(finding.rule, run) ?? finding.severity },
      identity: identities[at] ?? '',
      old,
    }));
    const all = [...result.findings.map((one) => ({ ...one, finding: completed(one.finding, fixes) })), ...added];
    return {
      ...result,
      findings: added.length > 0 ? withoutThoseSuperseded(all, rulesOf(run)) : all,
      ignored: [...result.ignored, ...own.flatMap(({ finding, isShown }) => (isShown ? [] : finding))],
    };
  });
}
