import { dirname, join, relative, resolve } from 'node:path';
import type { Context, Files } from '../../../eval/context.ts';
import { evaluate } from '../../../eval/expression.ts';
import { attempt, Failure } from '../../../eval/failure.ts';
import { named, opaque } from '../../../eval/symbol.ts';
import { object, type Value } from '../../../eval/value.ts';
import type { Attribute, Block, Body, Expression, Step } from '../../../hcl/ast.ts';
import { allAttributes, someNode, walk } from '../../../hcl/walk.ts';
import { cached, oncePer } from '../../../model/cache.ts';
import { distinctBy } from '../../../model/group.ts';
import { selectedName } from '../../../semantic/references.ts';
import { callTerragruntFunction } from './functions.ts';
import { mergeObjects } from './merge.ts';
import { UnitReading } from './reading.ts';

/** What a stack hands to a unit that it generates. */
const VALUES_FILE = 'terragrunt.values.hcl';
/** Files that read each other would never end. */
const DEEPEST_READ = 12;

interface Include {
  readonly label: string;
  /** Absolute. Undefined where it cannot be told. */
  readonly path: string | undefined;
  /** Undefined where it could not be found or read. */
  readonly file: ConfigFile | undefined;
  readonly strategy: 'shallow' | 'deep' | 'no_merge';
}

/** One Terragrunt file, evaluated for one unit. Whatever fails or comes from outside the repository is opaque. */
export class ConfigFile implements Context {
  readonly path: string;
  readonly body: Body;
  readonly reading: UnitReading;
  readonly files: Files;
  /** The file that includes this one. Terragrunt allows one level. */
  readonly child: ConfigFile | undefined;
  private readonly depth: number;
  private readonly locals: ReadonlyMap<string, Attribute>;
  private readonly values = new Map<Attribute, Value>();
  private includeList: Include[] | undefined;

  static open(path: string, reading: UnitReading, depth = 0, child?: ConfigFile): ConfigFile | undefined {
    const body = depth > DEEPEST_READ ? undefined : reading.parse(path);
    return body && new ConfigFile(path, body, reading, depth, child);
  }

  private constructor(path: string, body: Body, reading: UnitReading, depth: number, child: ConfigFile | undefined) {
    this.path = path;
    this.body = body;
    this.reading = reading;
    this.depth = depth;
    this.child = child;
    this.files = reading.filesFrom(dirname(path));
    this.locals = new Map(this.blocks('locals').flatMap(({ attributes }) => [...attributes]));
  }

  /** What `get_terragrunt_dir()` gives: an included file works in the directory of the file that includes it. */
  get directory(): string {
    return dirname((this.child ?? this).path);
  }

  get includes(): readonly Include[] {
    if (!this.includeList) {
      // An include's path may use the path functions, which ask for the includes.
      this.includeList = [];
      this.includeList = this.child ? [] : this.blocks('include').map((block) => this.include(block));
    }
    return this.includeList;
  }

  /** The included files that are merged into this one, and then this one. A later one wins. */
  get layers(): ConfigFile[] {
    return [...this.includes.flatMap(({ file, strategy }) => (file && strategy !== 'no_merge' ? [file] : [])), this];
  }

  blocks(type: string): Block[] {
    return this.body.blocks.filter((block) => block.type === type);
  }

  valueOf(expression: Expression): Value {
    const value = attempt(() => evaluate(expression, { context: this }));
    return value instanceof Failure ? opaque() : value;
  }

  /** Undefined where the body does not set it. */
  setting(body: Body, name: string): Value | undefined {
    const attribute = body.attributes.get(name);
    return attribute && this.attributeValue(attribute);
  }

  /** Another file, as `read_terragrunt_config` gives it. */
  read(path: string): Value | undefined {
    return ConfigFile.open(path, this.reading, this.depth + 1)?.asValue();
  }

  /** What is looked for on either side of its conditions, as a pipeline's values may take the other side. */
  soughtInBranches(): ReadonlySet<string> {
    if (this.layers.every(({ body }) => branchesIn(body).length === 0)) return new Set();
    // With a reading of its own, what the other side lacks is not held against the unit.
    const aside = new UnitReading(this.reading.unit, this.reading.circumstances, this.reading.surroundings);
    for (const file of ConfigFile.open(this.path, aside)?.layers ?? []) {
      for (const branch of branchesIn(file.body)) file.valueOf(branch);
    }
    return aside.sought;
  }

  resolve(head: string, steps: readonly Step[]): { value: Value; used: number } {
    const name = selectedName(steps[0]);
    if (head === 'values') return { value: this.stackValues(), used: 0 };
    if (head === 'include') return this.exposed(name);
    if (name === undefined) return { value: head === 'local' ? this.objectOf(this.locals) : opaque(), used: 0 };
    const local = head === 'local' ? this.locals.get(name) : undefined;
    if (local) return { value: this.attributeValue(local), used: 1 };
    if (head === 'feature') return { value: this.feature(name), used: 1 };
    return { value: head === 'dependency' ? this.dependency(name) : this.placeholder(`${head}.${name}`), used: 1 };
  }

  call(name: string, args: readonly Value[]): Value | undefined {
    return callTerragruntFunction(name, args, this);
  }

  planTimestamp(): Value {
    return opaque();
  }

  spend(steps: number): void {
    this.reading.spend(steps);
  }

  private attributeValue(attribute: Attribute): Value {
    return cached(this.values, attribute, () => {
      // A cycle meets this.
      this.values.set(attribute, opaque());
      return this.valueOf(attribute.value);
    });
  }

  private include(block: Block): Include {
    const path = this.setting(block, 'path');
    const absolute = typeof path === 'string' ? resolve(this.directory, path) : undefined;
    const file = absolute === undefined ? undefined : ConfigFile.open(absolute, this.reading, this.depth, this);
    const given = this.setting(block, 'merge_strategy');
    const strategy = given === 'deep' || given === 'no_merge' ? given : 'shallow';
    return { label: block.labels[0] ?? '', path: absolute, file, strategy };
  }

  /** An include without a label is `include` itself. */
  private exposed(label: string | undefined): { value: Value; used: number } {
    const include = this.includes.find((one) => one.label === label) ?? this.includes.find((one) => one.label === '');
    return { value: include?.file?.asValue() ?? opaque(), used: include?.label ? 1 : 0 };
  }

  private labelled(type: string, label: string): ConfigBlock[] {
    return blocksIn(this.child ?? this, type).filter(({ block }) => block.labels[0] === label);
  }

  private feature(name: string): Value {
    const fallback = settingOf(this.labelled('feature', name), 'default') ?? opaque();
    const flags = (this.reading.circumstances.env['TG_FEATURE'] ?? '').split(',').map((flag) => flag.trim());
    const text = flags.findLast((flag) => flag.startsWith(`${name}=`))?.slice(name.length + 1);
    // Terragrunt converts the text only for a switch.
    const given = text !== undefined && typeof fallback === 'boolean' ? /^(?:1|t|true)$/i.test(text) : text;
    return object(new Map([['value', given ?? fallback]]));
  }

  /** Its outputs are in its state. Terragrunt reads none of one that is disabled, so its mocks are what is applied. */
  private dependency(name: string): Value {
    const blocks = this.labelled('dependency', name);
    // Blocks of one name may be merged in several ways.
    const [only, ...others] = blocks;
    const isDisabled = only && others.length === 0 && only.file.setting(only.block, 'enabled') === false;
    const known = this.directory === this.reading.place ? this.reading.circumstances.outputs : undefined;
    const outputs = isDisabled ? only.file.setting(only.block, 'mock_outputs') : known?.get(`dependency.${name}`);
    if (outputs !== undefined) return { ...object(new Map([['outputs', outputs]])), open: true };
    const path = settingOf(blocks, 'config_path');
    return this.placeholder(typeof path === 'string' ? path : `dependency.${name}`);
  }

  /** The same in a copy of the repository, such as the base's. */
  private placeholder(path: string): Value {
    return opaque(undefined, named(`terragrunt ${relative(this.reading.top, resolve(this.directory, path))}`));
  }

  private stackValues(): Value {
    const { placement } = this.reading.circumstances;
    if (placement?.place === this.directory && placement.values !== undefined) return placement.values;
    const path = join(this.directory, VALUES_FILE);
    const body = this.reading.parse(path);
    this.reading.lacksValues ||= !body;
    return body && !this.reading.withholds(path) ? this.objectOf(body.attributes) : opaque();
  }

  private objectOf(attributes: ReadonlyMap<string, Attribute>): Value {
    return object(new Map([...attributes].map(([name, attribute]) => [name, this.attributeValue(attribute)])));
  }

  /** It is open, as Terragrunt also gives the file's blocks. */
  private asValue(): Value {
    const entries = new Map([
      ['locals', this.objectOf(this.locals)],
      ['inputs', mergedInputs(this)],
    ]);
    return { ...object(entries), open: true };
  }
}

/** A block, with the file in which its expressions are evaluated. */
export interface ConfigBlock {
  readonly file: ConfigFile;
  readonly block: Block;
}

/** The blocks of a type in all of a file's layers. A later one wins. */
export function blocksIn(config: ConfigFile, type: string): ConfigBlock[] {
  return config.layers.flatMap((file) => file.blocks(type).map((block) => ({ file, block })));
}

/** What the last of these blocks to set a name gives it. */
export function settingOf(blocks: readonly ConfigBlock[], name: string): Value | undefined {
  const last = blocks.findLast(({ block }) => block.attributes.has(name));
  return last?.file.setting(last.block, name);
}

/** Of blocks with one label, the last, in the place of the first. */
export function lastOfEachLabel(blocks: readonly ConfigBlock[]): ConfigBlock[] {
  return distinctBy(blocks, (one) => one.block.labels[0]);
}

/** Terragrunt merges from the last include to the first, each time with what it has so far on top. */
export function mergedInputs(config: ConfigFile): Value {
  const inputsOf = (file: ConfigFile): Value => file.setting(file.body, 'inputs') ?? object(new Map());
  return config.includes
    .filter(({ strategy }) => strategy !== 'no_merge')
    .reduceRight(
      (above, { file, strategy }) => mergeObjects(file ? inputsOf(file) : opaque(), above, strategy === 'deep'),
      inputsOf(config),
    );
}

/** The sides of conditions that call a function, and so may read a file. */
const branchesIn = oncePer((body: Body): Expression[] => {
  const sides: Expression[] = [];
  for (const { value } of allAttributes(body)) {
    walk(value, (node) => void (node.kind === 'conditional' && sides.push(node.whenTrue, node.whenFalse)));
  }
  return sides.filter((side) => someNode(side, ({ kind }) => kind === 'call'));
});
