import { dirname, join } from 'node:path';
import { LimitExceeded } from '../../../eval/failure.ts';
import { statOf } from '../../paths.ts';
import { notCheckedNote } from '../../source-files.ts';
import { ConfigFile } from './config-file.ts';
import { type Environment, type Placement, type SharedByUnits, unitFileIn, UnitReading } from './reading.ts';
import { locate } from './source.ts';

export const STACK_FILE = 'terragrunt.stack.hcl';
export const GENERATED_DIRECTORY = '.terragrunt-stack';
/** Stacks that hold each other would never end. */
const DEEPEST_NESTING = 8;

/** What `terragrunt stack generate` would make of one file, with the stacks in it. */
export interface Stack {
  readonly units: Placement[];
  /** The files of the stacks in it, which are only templates. */
  readonly nested: string[];
  /** The labels of the units and stacks whose `source` is not in the repository. */
  readonly unread: string[];
  readonly notes: string[];
}

export function stackOf(file: string, env: Environment, surroundings: SharedByUnits): Stack {
  const stack: Stack = { units: [], nested: [], unread: [], notes: [] };
  const shown = surroundings.checkout.relative(file);

  function generate(directory: string, parent: Placement | undefined, depth: number): void {
    if (depth > DEEPEST_NESTING) throw new LimitExceeded('its stacks nest too deeply');
    const reading = new UnitReading(directory, { env, placement: parent }, surroundings);
    const config = ConfigFile.open(join(reading.place, STACK_FILE), reading);
    if (!config)
      stack.notes.push(
        notCheckedNote(surroundings.checkout.relative(join(directory, STACK_FILE)), 'it cannot be parsed'),
      );
    for (const block of config ? [...config.blocks('unit'), ...config.blocks('stack')] : []) {
      const [path, values, isBeside] = ['path', 'values', 'no_dot_terragrunt_stack'].map((name) =>
        config?.setting(block, name),
      );
      const source = config && locate(config.setting(block, 'source') ?? false, config);
      if (typeof path !== 'string' || source?.kind !== 'local') {
        stack.unread.push(block.labels[0] ?? block.type);
        continue;
      }
      const place = join(reading.place, isBeside === true ? '' : GENERATED_DIRECTORY, path);
      // One that was generated beside the stack file and committed is a unit like any other.
      if (isBeside === true && statOf(unitFileIn(place))) continue;
      const template = source.directory;
      const isOtherVersion = source.isOtherVersion || parent?.isOtherVersion === true;
      const sought = [...(parent?.sought ?? []), ...reading.sought];
      const placement = { place, template, values, parent, sought, isOtherVersion };
      if (block.type === 'unit') stack.units.push(placement);
      else {
        stack.nested.push(join(template, STACK_FILE));
        generate(template, placement, depth + 1);
      }
    }
  }

  try {
    generate(dirname(file), undefined, 0);
    return stack;
  } catch (error) {
    if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
    return { units: [], nested: [], unread: [], notes: [notCheckedNote(shown, error.message)] };
  }
}
