import { basename, dirname } from 'node:path';
import { cached } from '../../../model/cache.ts';
import { groupsOf } from '../../../model/group.ts';
import { endingOf, isInert } from '../../affected/mentions.ts';
import type { DeploymentLoader } from '../../deployment-loader.ts';
import { isInside, relativePath } from '../../paths.ts';
import type { Survey } from '../../survey.ts';
import type { Finder, FoundEnvironment } from '../finder.ts';
import { NAME_BREAK } from '../names.ts';
import type { Unit, UnitVariant } from './index.ts';
import { UNIT_FILES } from './reading.ts';
import { GENERATED_DIRECTORY, STACK_FILE } from './stack.ts';

const FILES = /^[^.].*\.hcl(?:\.json)?$/;
/** Only a function such as `file` or `templatefile` reads data, whose path need not show in the text. */
const READS_DATA = /file\w*\s*\(/;

/** A unit that a stack generates from a template. */
interface Member {
  readonly template: string;
  readonly name: string;
  readonly stack: NonNullable<UnitVariant['stack']>;
}

const membersBySurvey = new WeakMap<Survey, ReadonlyMap<string, readonly Member[]>>();

export const terragrunt: Finder = {
  files: FILES,
  markers: UNIT_FILES,
  roots(files, loader) {
    const { units, modules } = loader;
    const own = [...files.filter(isUnitFile), ...outermostStacks(files, loader)];
    const all = [
      ...[...new Set(own.map(dirname))].flatMap((real) => units.at(real) ?? []),
      ...membersOf(files, loader).flatMap(({ template, stack }) => units.at(template, { stack }) ?? []),
    ];
    // A `terragrunt.hcl` that others include is their shared part, and no unit.
    const included = new Set(all.flatMap((unit) => unit.included));
    const parts = [...included].filter(isUnitFile).map(dirname);
    return {
      roots: all.filter(({ file }) => !included.has(file)),
      parts: parts.filter((real) => modules.load(real).module.blocks.size === 0),
    };
  },
  describe(directory, loader) {
    const unit = loader.unitAt(directory);
    return unit && { standing: 'declared', ...learntFrom(unit, loader.checkout.relative(unit.file)) };
  },
  environments(search) {
    const { real, loader } = search;
    const plain = loader.units.at(real);
    if (!plain) return undefined;
    const members = cached(membersBySurvey, search.survey(isStackFile), ({ layoutFiles }) =>
      groupsOf(membersOf(layoutFiles, loader), ({ template }) => template),
    ).get(real);
    const found = (environment: string, variant: UnitVariant, guessed = false): FoundEnvironment => {
      const file = variant.stack?.file ?? loader.checkout.relative(plain.file);
      return { environment, ...variant, ...learntFrom(loader.units.at(real, variant) ?? plain, file, guessed) };
    };
    if (members) return { environments: members.map(({ name, stack }) => found(name, { stack })), isTemplate: true };
    const stages = loader.units.stagesOf(plain);
    return {
      environments: stages.map(({ variable, name, guessed }) => found(name, { env: { [variable]: name } }, guessed)),
      isTemplate: plain.unsetEnvironment.length > 0,
    };
  },
  mayRead(changed, files, { checkout }) {
    if (FILES.test(basename(changed))) return true;
    const [units, isData] = [files.filter(isUnitFile), !isInert(changed)];
    if (isData && units.some((unit) => isInside(dirname(unit), changed))) return true;
    const leadsThere = (text = ''): boolean =>
      text.includes(`${endingOf(changed)}"`) || (isData && READS_DATA.test(text));
    return units.length > 0 && files.some((file) => leadsThere(checkout.text(file)));
  },
};

function isUnitFile(path: string): boolean {
  return UNIT_FILES.test(basename(path));
}

function isStackFile(path: string): boolean {
  return basename(path) === STACK_FILE;
}

function learntFrom(unit: Unit, file: string, guessed = false): Pick<FoundEnvironment, 'origin' | 'madeFrom'> {
  return {
    origin: { kind: 'terragrunt', file, guessed: guessed || unit.guess !== undefined },
    madeFrom: unit.madeFrom,
  };
}

function outermostStacks(files: readonly string[], { units }: DeploymentLoader): string[] {
  const all = files.filter(isStackFile);
  const nested = new Set(all.flatMap((file) => units.stackAt(file).nested));
  return all.filter((file) => !nested.has(file));
}

function membersOf(files: readonly string[], loader: DeploymentLoader): Member[] {
  const { checkout, units } = loader;
  return outermostStacks(files, loader).flatMap((file) =>
    units.stackAt(file).units.map(({ template, place }) => {
      const parts = relativePath(checkout.top, place).split('/');
      const name = parts.filter((part) => part !== GENERATED_DIRECTORY && part !== basename(template)).join(NAME_BREAK);
      return {
        template,
        name: name || basename(template),
        stack: { file: checkout.relative(file), place: checkout.relative(place) },
      };
    }),
  );
}
