import { fingerprintOf, identitiesOf } from '../check/report/fingerprint.ts';
import { mergeEnvironments } from '../check/report/reported.ts';
import { AMBIGUOUS } from '../rules/destroy-recreate/across-roots.ts';
import { orderFor, snippetFor, titleFor } from '../rules/destroy-recreate/transfer-fix.ts';
import { byDestination, pairHandovers } from '../model/handover.ts';
import type { ReportedFinding, RootReport } from '../model/report.ts';
import { describeTransfers } from '../rules/destroy-recreate/index.ts';

const BY_HAND = 'the two roots were checked in different jobs: run `tofu-converge fix --unsafe` on both at once';

/** The objects that one job's plan destroys and another's adds, unless one of the `known` findings names them. */
export function findingsAcrossJobs(roots: readonly RootReport[], known: readonly ReportedFinding[]): ReportedFinding[] {
  const objects = roots.flatMap(({ path: root, environment, handovers = [] }) =>
    handovers.map((handover) => ({ ...handover, root, environment })),
  );
  const isKnown = ({ root, address }: (typeof objects)[number]): boolean =>
    known.some((finding) => finding.root === root && finding.destroys?.includes(address));
  const { transfers, ambiguous } = pairHandovers(objects);

  const findings = [transfers, ambiguous].flatMap((matches) =>
    byDestination(matches.filter(({ from }) => !isKnown(from))).flatMap((group): ReportedFinding[] => {
      const [{ from, to }] = group;
      if (!to.at) return [];
      const { label, cause, ...description } = describeTransfers(group, matches === ambiguous);
      const { file, line, column, endLine, endColumn } = to.at;
      const [identity = ''] = identitiesOf([{ ...description, cause }]);
      const title = titleFor(group);
      const fix =
        matches === ambiguous
          ? { notes: [`no edit is offered: ${AMBIGUOUS}`] }
          : {
              notes: [`no edit is offered: ${BY_HAND}`, orderFor(group)],
              snippet: snippetFor(group, (one) => !one.isDeclared),
            };
      return [
        {
          ...description,
          ...{ file, line, column, endLine, endColumn },
          severity: from.severity ?? description.severity,
          root: from.root,
          environments: from.environment === undefined ? undefined : [from.environment],
          evidence: 'plan',
          old: false,
          fingerprint: fingerprintOf(from.root, identity),
          labels: [{ ...to.at, text: label }],
          help: title,
          fix: { safety: 'advice', title, ...fix },
        },
      ];
    }),
  );
  return mergeEnvironments(findings);
}
