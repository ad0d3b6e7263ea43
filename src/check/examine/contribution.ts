import { DeploymentContext, type ContextSource } from '../../engine/context.ts';
import { topicsOutside, type Join, type JoinMember } from '../../engine/join.ts';
import { findingOf } from '../../engine/suspect.ts';
import { cached, oncePer } from '../../model/cache.ts';
import type { Deployment } from '../../model/deployment.ts';
import type { Range } from '../../model/range.ts';
import type { RootReport } from '../../model/report.ts';
import type { RuleName } from '../../model/rule.ts';
import { messageOf } from '../../model/user-error.ts';
import type { Run } from '../load.ts';
import type { Redact } from '../secrets/redact.ts';
import { rulesOf, severityOf, shownOf } from './user-settings.ts';

/** What a deployment brings to the joins. It is taken while its evaluation is at hand. */
export interface Contribution {
  readonly members: ReadonlyMap<Join, JoinMember>;
  /** For `merge`. */
  readonly report: Partial<RootReport>;
  readonly notes: readonly string[];
}

export function failureNote(rule: RuleName, error: unknown): string {
  return `\`${rule}\` did not compare the roots with each other: ${messageOf(error)}`;
}

export function memberOf(join: Join, source: ContextSource, context = new DeploymentContext(source)): JoinMember {
  return { deployment: source.deployment, topics: join.topics(context), open: () => new DeploymentContext(source) };
}

const outsideIn = oncePer<Run, Map<Join, ReturnType<typeof topicsOutside>>>(() => new Map());

/** Where the roots to compare with are known beforehand, that spares evaluating each deployment a second time. */
function withFacts(join: Join, member: JoinMember, context: DeploymentContext, run: Run): JoinMember {
  if (run.roots.length < 2 || join.scope(member.topics) !== 'paths') return member;
  const asMember = (draft: Deployment): JoinMember[] => {
    const root = run.repository.tryLoad(draft, run.options);
    return root ? [memberOf(join, { deployment: draft, load: () => root })] : [];
  };
  const outside = cached(outsideIn(run), join, () =>
    topicsOutside(run.roots.flatMap(({ drafts }) => drafts).flatMap(asMember)),
  );
  const topics = outside(member.deployment.root);
  return { ...member, collected: { topics, facts: topics.size > 0 ? join.collect(context, topics) : [] } };
}

export function contributionOf(
  context: DeploymentContext,
  written: ContextSource,
  run: Run,
  redact: Redact,
): Contribution {
  const members = new Map<Join, JoinMember>();
  const report: Partial<RootReport> = {};
  const notes: string[] = [];
  for (const { name: rule, join } of rulesOf(run)) {
    if (!join) continue;
    const isShown = (address: string, range: Range): boolean =>
      shownOf([findingOf(address, { rule, message: '', at: { range, text: '' } })], context.root.tree, run).findings
        .length > 0;
    try {
      const member = join.planned ? memberOf(join, context.source, context) : memberOf(join, written);
      members.set(
        join,
        join.planned || context.root !== written.load() ? member : withFacts(join, member, context, run),
      );
      Object.assign(report, join.planned?.toReport(context, { redact, isShown, severity: severityOf(rule, run) }));
    } catch (error) {
      notes.push(failureNote(rule, error));
    }
  }
  return { members, report, notes };
}
