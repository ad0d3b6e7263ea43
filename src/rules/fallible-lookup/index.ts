import type { DeploymentContext } from '../../engine/context.ts';
import { unlessMilder } from '../../engine/precedence.ts';
import type { Rule } from '../../engine/rule.ts';
import { suspectIn, type FindingDraft, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { adoptionFix } from '../../fixes/adopt.ts';
import { finds } from '../../forecast/simulation/match.ts';
import { distinct } from '../../model/group.ts';
import { fullTextOf, type PlanDiagnostic } from '../../model/plan.ts';
import type { Truth } from '../../model/truth.ts';
import { providerOf, singularLookup } from '../../providers/index.ts';
import { addressOf } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { referencesIn } from '../../semantic/references.ts';
import { guardsSameType, optionalTestsOf, usesNeeding, type OptionalTest } from './optional-tests.ts';
import { lookupsOfOwnObjects } from './own-objects.ts';

/** The lookup can fail for reasons that no change to the test would cure. */
const OTHER_CAUSES =
  /denied|unauthori[sz]ed|forbidden|credential|multiple|time[ -]?out|throttl|unsupported|missing required/i;

function isNothingFound(error: PlanDiagnostic): boolean {
  return !OTHER_CAUSES.test(fullTextOf(error)) && !/^Invalid /.test(error.summary);
}

/** The resources of the lookup's own type that the test switches, and whether the lookup is for them. */
function guardedBy(test: OptionalTest, reader: BlockInstance): { object: BlockInstance; isSought: Truth }[] {
  const { kind } = test;
  return usesNeeding(test).flatMap((use) => {
    const block = guardsSameType(use, kind) ? use.declaration.repeatable : undefined;
    const object = block && reader.scope.evaluation.anyScopeAt(use.node).standIn(block);
    return object ? [{ object, isSought: object.child ? undefined : finds(reader, kind, object) }] : [];
  });
}

/** The tested lookup, and the others that can fail in the same argument, such as a fallback. */
function lookupsIn({ node, attribute, lookup }: OptionalTest): Resource[] {
  const mentioned = referencesIn(attribute.value).flatMap(({ address }) => node.module.resources.get(address) ?? []);
  return distinct([lookup.block, ...mentioned.filter(({ mode, type }) => mode === 'data' && singularLookup(type))]);
}

function problemOf(test: OptionalTest, name: string): Pick<FindingDraft, 'message' | 'at' | 'related' | 'notes'> {
  const { attribute: range, lookup, kind } = test;
  const { header } = lookup.block.block;
  if (kind.whenAbsent === 'null') {
    return {
      message: `this test of \`${name}\` gives the same answer whether or not the object exists`,
      at: { range, text: 'this concludes that the object exists, even when it does not' },
      related: [{ range: header, text: 'this succeeds, and still has that attribute, when it finds nothing' }],
    };
  }
  const caveat =
    'some providers return null instead, and the object is then created and destroyed on alternate applies';
  return {
    message: `\`${name}\` is tested as if it were optional, but it fails the plan when nothing matches`,
    at: { range, text: 'when nothing matches, the plan fails before this test is made' },
    related: lookupsIn(test).map(({ block }) => ({
      range: block.header,
      text: 'this raises an error when it finds nothing',
    })),
    notes: [
      ...(kind.row ? [] : [caveat]),
      '`try()` and `can()` cannot catch the error of a data source, and `depends_on` only moves it to the apply',
    ],
  };
}

function helpForDependency({ kind, lookup }: OptionalTest): string {
  if (kind.whenAbsent === 'null') return 'use a variable that says whether the object exists, instead of this test';
  return providerOf(lookup.block.type)?.isLocal
    ? 'give the data source `count = fileexists(PATH) ? 1 : 0`, and read its element `[0]` inside the `try()`'
    : 'list the candidates with a plural data source, which may return nothing, and let its result drive the `count` of this one';
}

function describe(test: OptionalTest, evaluation: Evaluation): Suspect[] {
  const { node, lookup, kind, declaration } = test;
  const home = evaluation.scopesAt(lookup.node).find((one) => one.instances(lookup.block)?.length !== 0);
  if (!home || usesNeeding(test).length === 0) return [];
  const guarded = guardedBy(test, home.anyInstance(lookup.block));
  const own = guarded.find(({ isSought }) => isSought)?.object;
  const likelyOwn = own ?? guarded.find(({ isSought }) => isSought !== false)?.object;
  if (!{ presence: kind.row ?? likelyOwn, identity: likelyOwn, attribute: own }[test.asks]) return [];
  const name = addressOf(lookup);
  const created = likelyOwn?.configAddress;
  const suspect = suspectIn(evaluation.anyScopeAt(node), declaration.address, {
    rule: fallibleLookup.name,
    severity: 'warning',
    ...problemOf(test, name),
    help: created
      ? `remove the condition so that \`${created}\` is always managed, and add an \`import\` block for environments where it already exists`
      : helpForDependency(test),
    cause: name,
    fix:
      own && kind.whenAbsent === 'fails'
        ? adoptionFix({ scope: own.scope, block: own.block, lookups: [lookup.block] })
        : undefined,
  });
  if (kind.whenAbsent === 'null') return [suspect];
  const places = lookupsIn(test).map(({ block }) => block);
  return [{ ...suspect, failure: { places, isReportedAs: isNothingFound, inputs: 0n } }];
}

function check(context: DeploymentContext): Suspect[] {
  const { root, evaluation, scenario } = context;
  const reported = new Set<string>();
  const tested = optionalTestsOf(root.tree).flatMap((test) => {
    const place = `${test.node.address} ${test.attribute.source.path} ${test.attribute.start}`;
    const suspects = reported.has(place) ? [] : describe(test, evaluation);
    if (suspects.length > 0) reported.add(place);
    return suspects;
  });
  return scenario ? tested : [...tested, ...lookupsOfOwnObjects(context)];
}

export const fallibleLookup: Rule = {
  name: 'fallible-lookup',
  summary: 'A lookup that fails when nothing matches is treated as optional',
  supersedes: { 'import-existing': unlessMilder },
  watches: ({ node, block }) =>
    optionalTestsOf(node.root.tree).some(({ lookup }) => lookup.block === block) ? [block.address] : [],
  check,
};
