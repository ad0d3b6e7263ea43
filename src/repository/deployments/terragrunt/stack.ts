import { dirname, join } from 'node:path';
import { LimitExceeded } from '../../../eval/failure.ts';
import { listed } from '../../../model/listed.ts';
import { statOf } from '../../paths.ts';
import { notCheckedNote } from '../../source-files.ts';
import { ConfigFile } from './config-file.ts';
import { type Environment, type Placement, type SharedByUnits, unitFileIn, UnitReading } from './reading.ts';
import { locate, type UnitSource } from './source.ts';

export const STACK_FILE = 'terragrunt.stack.hcl';
export const GENERATED_DIRECTORY = '.terragrunt-stack';
/** Stacks that hold each other would never end. */
const DEEPEST_NESTING = 8;
const SETTINGS = ['source', 'path', 'values', 'no_dot_terragrunt_stack'];
const MOST_NAMED = 3;

/** What `terragrunt stack generate` would make of one file, with the stacks in it. */
export interface Stack {
  readonly units: readonly Placement[];
  /** The files of the stacks in it, which are only templates. */
  readonly nested: readonly string[];
  /** The sources of the units and stacks that could not be read. */
  readonly unread: readonly UnitSource[];
  /** What was looked for in all of them, and what went wrong. */
  readonly reading: UnitReading;
}

export function stackOf(file: string, env: Environment, surroundings: SharedByUnits): Stack {
  const whole = new UnitReading(dirname(file), { env }, surroundings);
  const [units, nested, unread]: [Placement[], string[], Map<string, UnitSource>] = [[], [], new Map()];

  function generate(directory: string, parent: Placement | undefined, depth: number): void {
    if (depth > DEEPEST_NESTING) throw new LimitExceeded('its stacks nest too deeply');
    const reading = new UnitReading(directory, { env, placement: parent }, surroundings);
    whole.parse(join(directory, STACK_FILE));
    const config = ConfigFile.open(join(reading.place, STACK_FILE), reading);
    if (!config) return;
    for (const block of [...config.blocks('unit'), ...config.blocks('stack')]) {
      const [written, path, values, isBeside] = SETTINGS.map((name) => config.setting(block, name));
      const source =
        typeof path === 'string' ? templateOf(block.type, locate(written ?? false, config), whole) : undefined;
      if (typeof path !== 'string' || source?.kind !== 'local') {
        unread.set(block.labels[0] ?? block.type, source ?? { kind: 'undecided' });
        continue;
      }
      const place = join(reading.place, isBeside === true ? '' : GENERATED_DIRECTORY, path);
      // One that was generated beside the stack file and committed is a unit like any other.
      if (isBeside === true && statOf(unitFileIn(place))) continue;
      const template = source.directory;
      const isOtherVersion = source.isOtherVersion || parent?.isOtherVersion === true;
      const sought = [...(parent?.sought ?? []), ...reading.sought];
      const placement = { place, template, values, parent, sought, isOtherVersion };
      if (block.type === 'unit') units.push(placement);
      else {
        nested.push(join(template, STACK_FILE));
        generate(template, placement, depth + 1);
      }
    }
  }

  try {
    generate(dirname(file), undefined, 0);
  } catch (error) {
    if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
    whole.notes.add(notCheckedNote(surroundings.checkout.relative(file), error.message));
    return { units: [], nested: [], unread: [], reading: whole };
  }
  const reason = 'a unit or stack is read only where its `source` is in this repository';
  if (unread.size > 0)
    whole.notes.add(`the stack's ${listed([...unread.keys()], MOST_NAMED)} went unchecked: ${reason}`);
  return { units, nested, unread: [...unread.values()], reading: whole };
}

/** A directory without the file of a unit or a stack is as good as missing. */
function templateOf(type: string, source: UnitSource, whole: UnitReading): UnitSource {
  if (!('directory' in source)) return source;
  const file = type === 'unit' ? unitFileIn(source.directory) : join(source.directory, STACK_FILE);
  if (statOf(file)) return source;
  whole.sought.add(file);
  return { kind: 'missing', directory: source.directory };
}
