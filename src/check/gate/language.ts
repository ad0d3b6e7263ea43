import { withoutKeys } from '../../model/address.ts';
import type { BinaryVersion } from '../../model/planner.ts';
import { admits, admitsOnlyBefore } from '../../model/versions.ts';
import { literalString } from '../../semantic/constants.ts';
import { callsIn } from '../../semantic/declarations.ts';
import { localModulesOf, modulesOf } from '../../semantic/graph.ts';
import type { Module } from '../../semantic/module.ts';
import type { Trial } from './trial.ts';

interface Feature {
  readonly name: string;
  readonly since: string;
  /** Where OpenTofu got it later than Terraform. */
  readonly inTofuSince?: string;
  countIn(module: Module): number;
}

/** What fixes write that an old release refuses, newest first. */
const FEATURES: readonly Feature[] = [
  {
    name: 'a `removed` block with `destroy = false`',
    since: '1.7',
    inTofuSince: '1.10',
    countIn: ({ removals }) => removals.filter(({ destroy }) => destroy !== undefined).length,
  },
  { name: 'a `removed` block', since: '1.7', countIn: ({ removals }) => removals.length },
  {
    name: '`for_each` in an `import` block',
    since: '1.7',
    countIn: ({ imports }) => imports.filter(({ attributes }) => attributes.has('for_each')).length,
  },
  {
    name: 'an expression as an import ID',
    since: '1.6',
    countIn: ({ imports }) =>
      imports.filter((one) => literalString(one.attributes.get('id')?.value) === undefined).length,
  },
  { name: 'an `import` block', since: '1.5', countIn: ({ imports }) => imports.length },
  { name: 'a `moved` block', since: '1.1', countIn: ({ moves }) => moves.length },
  { name: '`one()`', since: '0.15', countIn: (module) => Number(callsIn(module).has('one')) },
];

/** Why tofu would refuse the edited text before it evaluates anything. */
export function harmOfNewBlocks(trial: Trial, binary: BinaryVersion | undefined): string | undefined {
  const { text, subject } = trial;
  const [{ tree }, ignored] = [subject.root, subject.result?.ignored ?? []];
  const called = [...tree.children.values()].filter(({ installed }) => !installed).flatMap(localModulesOf);
  const gains = (module: Module, countIn: Feature['countIn']): boolean =>
    text.changes(module) && countIn(text.moduleAfter(module)) > countIn(module);

  const reused = [...(subject.isLibrary ? [tree.module] : []), ...called].find((one) =>
    gains(one, ({ imports }) => imports.length),
  );
  if (reused)
    return `\`${reused.directory}\` is a module for others to call, and only a root may have an \`import\` block`;
  const unwanted = ignored.find(({ rule, address }) =>
    trial.membersOfRoot.some(
      ({ finding, fix }) => finding.rule === rule && fix.imports?.includes(withoutKeys(address)),
    ),
  );
  if (unwanted) return `it would import \`${unwanted.address}\`, whose finding is ignored`;

  const constraints = modulesOf(tree).flatMap(({ requiredVersions }) => requiredVersions);
  for (const feature of FEATURES.filter(({ countIn }) => localModulesOf(tree).some((one) => gains(one, countIn)))) {
    const since = (binary?.product === 'tofu' && feature.inTofuSince) || feature.since;
    const need = `${feature.name} needs version ${since} or later`;
    const pin = constraints.find((constraint) => admitsOnlyBefore(constraint, `${since}.0`));
    if (pin !== undefined) return `${need}, and \`required_version\` is \`${pin}\``;
    if (binary && !admits(`>= ${since}.0-0`, binary.version))
      return `${need}, and \`${binary.product}\` is ${binary.version}`;
  }
  return undefined;
}
