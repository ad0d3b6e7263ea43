import { basename, dirname, sep } from 'node:path';
import { entriesOf } from '../../paths.ts';
import { UNRELATED } from '../acceptance.ts';
import { namesShared, namesStage } from '../names.ts';
import type { UnitReading } from './reading.ts';

/** A value of a variable of the environment, which leads a unit to files of its own. */
export interface Stage {
  readonly variable: string;
  readonly name: string;
  /** The unit may not be deployed in it: another stage has more files, or its folder names one that has none. */
  readonly guessed: boolean;
}

/** Each costs a reading. */
const MOST_VARIABLES = 3;

/** The stages of the first variable that picks among files. `read` reads the unit again, with some variables set. */
export function stagesOf(plain: UnitReading, read: (env: Record<string, string>) => UnitReading): Stage[] {
  const isInPath = (text: unknown): boolean =>
    typeof text === 'string' && text !== '' && [...plain.found].some((path) => path.includes(text, plain.top.length));
  const defaulted = [...plain.defaults].flatMap(([name, fallback]) => (isInPath(fallback) ? name : []));
  for (const variable of [...defaulted, ...plain.unsetVariables].slice(0, MOST_VARIABLES)) {
    const probed = read({ [variable]: UNRELATED });
    const patterns = [...probed.sought].filter((path) => path.includes(UNRELATED));
    // A file that is read in any case, such as `global.hcl`, is no stage's.
    const filesOf = (name: string): number =>
      patterns
        .map((pattern) => pattern.replaceAll(UNRELATED, () => name))
        .filter((path) => !probed.found.has(path) && probed.surroundings.checkout.inside(path)).length;
    const names = [...new Set(patterns.flatMap(namesIn))].filter((name) => !namesShared(name) && filesOf(name) > 0);
    // A unit in a stage's folder is deployed in that stage alone.
    const own = names.filter((name) => plain.folderNames.includes(name));
    const stages = own.length > 0 ? own : names;
    if (names.length < 2 || stages.every((name) => name === plain.defaults.get(variable))) continue;
    // `live` is also what Terragrunt's users call the folder of all their units.
    const mayBeElsewhere =
      own.length === 0 && plain.folderNames.some((folder) => folder !== 'live' && namesStage(folder));
    const most = Math.max(...stages.map(filesOf));
    return stages.sort().map((name) => ({ variable, name, guessed: mayBeElsewhere || filesOf(name) < most }));
  }
  return [];
}

/** What could stand for the unrelated name, in the first part of the path that has it. */
function namesIn(pattern: string): string[] {
  const end = pattern.indexOf(sep, pattern.indexOf(UNRELATED));
  const path = end < 0 ? pattern : pattern.slice(0, end);
  const [before = '', after = ''] = basename(path).split(UNRELATED);
  return (entriesOf(dirname(path)) ?? [])
    .filter(({ name }) => !name.startsWith('.') && name.startsWith(before) && name.endsWith(after))
    .flatMap(({ name }) => name.slice(before.length, name.length - after.length) || []);
}
