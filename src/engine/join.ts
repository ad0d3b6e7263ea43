// How a rule sees more than one deployment: each gives facts by itself, and the rule joins them.
import { cached } from '../model/cache.ts';
import type { DeploymentName } from '../model/deployment.ts';
import type { Finding, Severity } from '../model/finding.ts';
import { groupsOf } from '../model/group.ts';
import type { Range } from '../model/range.ts';
import type { RootReport } from '../model/report.ts';
import type { DeploymentContext } from './context.ts';

/** Plain data. It holds no evaluation, as those of a whole repository would fill the memory. */
export interface JoinFact {
  /** One of its deployment's `topics`. */
  readonly topic: string;
  /** The change does not bring it about, so it is no reason to ask the deployments that are not checked. */
  readonly isOld?: boolean;
}

export type Collected<Fact> = Fact & DeploymentName;

/** Which deployments are read beside the checked ones: those under the run's paths, those that the change affects, or all. */
export type JoinScope = 'paths' | 'affected' | 'repository';

export interface Join<Fact extends JoinFact = JoinFact> {
  /**
   * What a deployment could give facts on. Every deployment is asked, so this must be cheap. One that is not
   * checked is asked before its workspaces are known.
   */
  topics(context: DeploymentContext): readonly string[];
  /** From the topics of the checked deployments. Undefined where there is nothing to look for. */
  scope(topics: readonly string[]): JoinScope | undefined;
  /** False where the modules alone show that `collect` gives nothing. That spares finding the root's environments. */
  mayCollect?(context: DeploymentContext, elsewhere: ReadonlySet<string>): boolean;
  /** The facts that bear on topics which other roots have. */
  readonly collect: (context: DeploymentContext, elsewhere: ReadonlySet<string>) => Fact[];
  /** Set where `collect` gives only what the change adds to a checked deployment. Its other facts, on the topics of new ones. */
  readonly collectOld?: (context: DeploymentContext, raised: ReadonlySet<string>) => Fact[];
  findings(facts: readonly Collected<Fact>[], joining: Joining): JoinedFinding[];
  /** Set where facts come from plans. Each job of a matrix can read the source for itself, but sees only its own plans. */
  readonly planned?: {
    toReport(context: DeploymentContext, publishing: Publishing): Partial<RootReport>;
    fromReport(root: RootReport): Fact[];
  };
}

export interface Joining {
  /** What was found in a deployment by itself. */
  findingsIn(deployment: DeploymentName): readonly Pick<Finding, 'address' | 'evidence' | 'destroys' | 'fix'>[];
  /** For wording and edits, once facts have met. Undefined under `merge`, which has no source. */
  readonly open?: (deployment: DeploymentName) => DeploymentContext;
}

export interface JoinedFinding {
  /** Whose finding it is. It is dropped unless that deployment is checked. */
  readonly deployment: DeploymentName;
  readonly finding: Finding;
  /** The block that it points at, where that is another deployment's. The ignore comments there apply. */
  readonly pointsAt?: DeploymentName & { readonly address: string };
}

/** `merge` has no settings and knows no secrets, so the job that writes a fact applies both. */
export interface Publishing {
  redact(text: string): string;
  /** False where an ignore comment or the settings would hide a finding there. */
  isShown(address: string, range: Range): boolean;
  readonly severity: Severity | undefined;
}

export interface JoinMember {
  readonly deployment: DeploymentName;
  readonly topics: readonly string[];
  /** Its facts on these topics, where they were taken while its evaluation was at hand. */
  readonly collected?: { readonly topics: ReadonlySet<string>; readonly facts: readonly JoinFact[] };
  /** A new context each time, so that no evaluation outlives its use. */
  open(): DeploymentContext;
}

/** For any root, the topics that other roots have. */
export function topicsOutside(members: readonly JoinMember[]): (root: string) => ReadonlySet<string> {
  const held = members.flatMap(({ deployment: { root }, topics }) => topics.map((topic) => ({ topic, root })));
  const holders = [...groupsOf(held, ({ topic }) => topic)];
  const known = new Map<string, Set<string>>();
  const outside = (root: string): Set<string> =>
    new Set(holders.flatMap(([topic, all]) => (all.some((one) => one.root !== root) ? topic : [])));
  return (root) => cached(known, root, outside);
}

/**
 * The checked deployments are asked first. The others are asked only about what is new, until nothing more is.
 * Until then their `drafts` do, as finding every environment of every root is slow.
 */
export function collectFacts<Fact extends JoinFact>(
  join: Join<Fact>,
  checked: readonly JoinMember[],
  drafts: readonly JoinMember[],
  membersOf: (roots: ReadonlySet<string>) => readonly JoinMember[] = () => drafts,
): Collected<Fact>[] {
  const ask = (member: JoinMember, topics: ReadonlySet<string>, collect = join.collect): Collected<Fact>[] => {
    const { root, environment } = member.deployment;
    const facts = member.topics.length > 0 && topics.size > 0 ? collect(member.open(), topics) : [];
    return facts.map((fact) => ({ ...fact, root, environment }));
  };
  const outside = topicsOutside([...checked, ...drafts]);
  const askFirst = (member: JoinMember): Collected<Fact>[] => {
    const [topics, { collected }] = [outside(member.deployment.root), member];
    const isAtHand = collected && [...topics].every((topic) => collected.topics.has(topic));
    return ask(member, topics, isAtHand ? () => collected.facts as Fact[] : undefined);
  };

  const rounds = [checked.flatMap(askFirst)];
  const asked = new Set<string>();
  for (const facts of rounds) {
    const raised = new Set(facts.flatMap(({ topic, isOld }) => (isOld || asked.has(topic) ? [] : topic)));
    for (const topic of raised) asked.add(topic);
    if (raised.size === 0) continue;
    const needed = drafts.filter((one) => one.topics.length > 0 && (join.mayCollect?.(one.open(), raised) ?? true));
    const roots = new Set(needed.map(({ deployment }) => deployment.root));
    if (join.collectOld) rounds.push(checked.flatMap((member) => ask(member, raised, join.collectOld)));
    rounds.push(membersOf(roots).flatMap((member) => ask(member, raised)));
  }
  return rounds.flat();
}
