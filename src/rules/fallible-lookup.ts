import type { Rule } from '../engine/rule.ts';
import { BlockInstance } from '../eval/block-instance.ts';
import { reachableFrom } from '../eval/cell.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { adoptionFix } from '../fixes/adopt.ts';
import type { Resource } from '../semantic/module.ts';
import { inModule } from '../model/address.ts';
import { fullTextOf, type PlanDiagnostic } from '../model/plan.ts';
import { singularLookup } from '../providers/index.ts';
import { matchLookup } from '../simulate/match.ts';
import { optionalTestsIn, type OptionalTest } from '../engine/optional-tests.ts';
import { suspectAt, type Suspect } from '../engine/suspect.ts';

/** The lookup can fail for reasons that no change to the test would cure. */
const OTHER_CAUSES =
  /denied|unauthori[sz]ed|forbidden|credential|multiple|time[ -]?out|throttl|unsupported|missing required/i;

function isNothingFound(error: PlanDiagnostic): boolean {
  return !OTHER_CAUSES.test(fullTextOf(error)) && !/^Invalid /.test(error.summary);
}

/** The resource that is created only if the lookup does not find it. */
function guardedOwnObject(scope: ModuleScope, lookup: Resource): Resource | undefined {
  const row = singularLookup(lookup.type);
  const [reader] = scope.instances(lookup) ?? [];
  return [...scope.module.resources.values()].find((resource) => {
    const guard = resource.mode === 'managed' && row?.reads.includes(resource.type) && scope.repetition(resource);
    if (!row || !reader || !guard || !reachableFrom(guard).some(({ block }) => block === lookup)) return false;
    const supposed = new BlockInstance(
      scope,
      resource,
      { key: resource.repetition?.kind === 'count' ? 0 : undefined },
      undefined,
    );
    return matchLookup(reader, row, supposed).answer === true;
  });
}

function describe(scope: ModuleScope, { address, attribute, lookup, others }: OptionalTest): Suspect {
  const own = guardedOwnObject(scope, lookup);
  const name = inModule(scope.configAddress, lookup.address);
  const dependencyHelp = lookup.type.startsWith('local_')
    ? 'give the data source `count = fileexists(PATH) ? 1 : 0`, and read its element `[0]` inside the `try()`'
    : 'list the candidates with a plural data source, which may return nothing, and let its result drive the `count` or `for_each` of this one';
  const suspect = suspectAt(
    { scope, address },
    {
      rule: fallibleLookup.name,
      severity: 'warning',
      message: `\`${name}\` is tested as if it were optional, but it fails the plan when nothing matches`,
      at: { range: attribute, text: 'is never reached when nothing matches' },
      related: [lookup, ...others].map(({ block }) => ({
        range: block.header,
        text: 'raises an error when it finds nothing',
      })),
      notes: [
        '`try()` and `can()` catch errors in their own expression, and the read fails before that is evaluated',
        '`depends_on` only moves the failure to the apply',
      ],
      help: own ? `always manage \`${own.address}\`, and import it where it exists` : dependencyHelp,
      cause: name,
      fix: own && adoptionFix({ scope, block: own, lookups: [lookup], unstable: [] }),
    },
  );
  const places = [lookup, ...others].map(({ block }) => block);
  return { ...suspect, failure: { places, isReportedAs: isNothingFound, inputs: 0n } };
}

function checkModule(scope: ModuleScope): Suspect[] {
  const isRead = ({ lookup }: OptionalTest): boolean => scope.instances(lookup)?.length !== 0;
  return optionalTestsIn(scope.module)
    .filter(isRead)
    .map((test) => describe(scope, test));
}

export const fallibleLookup: Rule = {
  name: 'fallible-lookup',
  summary: 'A lookup that fails when nothing matches is treated as optional',
  supersedes: ['import-existing'],
  check: (context) => (context.scenario ? [] : context.modules.flatMap(checkModule)),
};
