import type { BlockInstance } from '../eval/block-instance.ts';
import { dependsOnWorld } from '../eval/cell.ts';
import type { Files } from '../eval/context.ts';
import { convert } from '../eval/convert.ts';
import { attempt, Failure } from '../eval/failure.ts';
import type { Root } from '../eval/root.ts';
import { memberType, schemaOf } from '../eval/schema-of.ts';
import { named, opaque, symbolicText } from '../eval/symbol.ts';
import { isSymbolic, isUnknown, list, nullOf, object, tuple, type Value } from '../eval/value.ts';
import type { World } from '../eval/world.ts';
import type { Range } from '../model/range.ts';
import { DYNAMIC, listOf, STRING, type Type } from '../model/type.ts';
import type { PluralLookup, ResultElement, SingularLookup } from '../providers/lookup.ts';
import { pluralLookup, singularLookup } from '../providers/index.ts';
import { factOf, filePath, pathBelow } from './facts.ts';
import { declarationsOf, FILE_TYPES } from './inventory.ts';
import { matchLookup } from './match.ts';
import { scriptResult, sharedName } from './scripts.ts';
import { isPlain } from './text-match.ts';

/** A data source, or a call of a file function, that saw one of our objects. */
export interface Sighting {
  readonly by: BlockInstance | Range;
  readonly asks: readonly Range[];
  readonly object: BlockInstance;
  readonly matched: readonly Range[];
}

export interface Premises {
  /** Lookups of types that the configuration does not manage find one object, as where a dependency exists. */
  readonly inhabited: boolean;
  /** Files in the checkout that our own resources would write are not there yet. */
  readonly withoutOwnFiles: boolean;
}

const FIRST_PLAN = Date.UTC(2030, 5, 15, 12, 10);
const BETWEEN_PLANS_MS = 61_000;
const STRANGER = 'not-managed-here';
const ZONE_LISTS = ['aws_availability_zones.names', 'aws_availability_zones.zone_ids', 'google_compute_zones.names'];

/** A cloud and a disk that hold the objects of the last apply, and nothing else. */
export class ModelWorld implements World {
  readonly time: string;
  readonly files: Files;
  readonly sightings: Sighting[] = [];
  /** Some lookup may or may not see one of our objects. */
  undecided = false;
  /** An inhabited world would have answered some lookup differently. */
  assumedEmpty = false;
  private readonly root: Root;
  private readonly premises: Premises;
  private readonly objects: ReadonlyMap<string, readonly BlockInstance[]>;
  private readonly found = new Map<BlockInstance, BlockInstance[] | undefined>();

  constructor(root: Root, premises: Premises, objects: ReadonlyMap<string, readonly BlockInstance[]>, round: number) {
    this.root = root;
    this.premises = premises;
    this.objects = objects;
    this.time = new Date(FIRST_PLAN + round * BETWEEN_PLANS_MS).toISOString().replace('.000', '');
    this.files = {
      exists: (path, at) => this.fileAt(path, at) !== undefined || this.onDisk(path),
      read: (path, at) => this.readFile(path, at),
      list: (directory, at) => this.listFiles(directory, at),
    };
  }

  read(lookup: BlockInstance, attribute: string): Value | undefined {
    const { block, scope } = lookup;
    if (block.mode !== 'data') return undefined;
    if (block.type === 'external') return attribute === 'result' ? this.runScript(lookup) : undefined;
    if (ZONE_LISTS.includes(`${block.type}.${attribute}`)) return zones(`${lookup.address}.${attribute}`);
    const schema = schemaOf(scope, block);
    const type = schema ? memberType(schema, attribute) : DYNAMIC;
    const plural = pluralLookup(block.type);
    if (plural) return this.readPlural(lookup, plural, attribute, type.kind === 'dynamic' ? listOf(DYNAMIC) : type);
    const singular = singularLookup(block.type);
    const [only, second] = (singular && this.find(lookup, singular, singular.reads)) ?? [];
    return only && !second ? stored(only, attribute, type) : undefined;
  }

  private ofTypes(types: readonly string[]): BlockInstance[] {
    return types.flatMap((type) => this.objects.get(type) ?? []);
  }

  private find(
    lookup: BlockInstance,
    row: PluralLookup | SingularLookup,
    types: readonly string[],
  ): BlockInstance[] | undefined {
    if (this.found.has(lookup)) return this.found.get(lookup);
    const objects: BlockInstance[] = [];
    let certain = true;
    for (const candidate of this.ofTypes(types)) {
      lookup.scope.evaluation.recorder.spend(20);
      const { answer, asks, matched } = matchLookup(lookup, row, candidate);
      if (answer) this.sightings.push({ by: lookup, asks, object: candidate, matched });
      if (answer) objects.push(candidate);
      // An object that is always there is no different from one of the rest of the cloud, which we take as unseen.
      else if (answer === undefined && mayComeAndGo(candidate)) certain = false;
    }
    this.undecided ||= !certain;
    this.found.set(lookup, certain ? objects : undefined);
    return this.found.get(lookup);
  }

  private readPlural(lookup: BlockInstance, row: PluralLookup, attribute: string, type: Type): Value | undefined {
    const element = Object.hasOwn(row.results, attribute) ? row.results[attribute] : undefined;
    const objects = element === undefined ? undefined : this.find(lookup, row, row.lists);
    if (!objects || element === undefined) return undefined;
    const foreign = !row.lists.some((listed) => declarationsOf(this.root.tree).managedTypes.has(listed));
    const items = objects.map((found) => resultElement(element, (path) => stored(found, path, DYNAMIC)));
    if (items.length === 0 && (foreign || row.nullWhenEmpty)) {
      this.assumedEmpty = true;
      if (!this.premises.inhabited && row.nullWhenEmpty) return nullOf(type);
      if (this.premises.inhabited && foreign) items.push(resultElement(element, () => STRANGER));
    }
    const result = attempt(() => convert(tuple(items), type));
    return result instanceof Failure ? undefined : result;
  }

  private runScript(script: BlockInstance): Value {
    const before = this.sightings.length;
    for (const candidate of [...this.objects.values()].flat()) {
      script.scope.evaluation.recorder.spend(20);
      const shared = sharedName(script, candidate);
      if (shared) this.sightings.push({ by: script, object: candidate, ...shared });
    }
    return scriptResult(declarationsOf(this.root.tree).modules, this.sightings.length > before);
  }

  private sight(file: BlockInstance, at: Range): void {
    const { from } = factOf(file, 'filename');
    this.sightings.push({ by: at, asks: [at], object: file, matched: from ? [from] : [] });
  }

  private fileAt(path: Value, at: Range): BlockInstance | undefined {
    const wanted = filePath(path);
    const file = this.ofTypes(FILE_TYPES).find((other) => filePath(factOf(other, 'filename').value) === wanted);
    if (file) this.sight(file, at);
    return file;
  }

  private onDisk(path: Value): boolean {
    const name = filePath(path);
    return !!name && isPlain(name) && !this.premises.withoutOwnFiles && this.root.files.kind(name) === 'file';
  }

  private readFile(path: Value, at: Range): ReturnType<Files['read']> {
    const file = this.fileAt(path, at);
    if (file) return stored(file, 'content', STRING);
    const content = typeof path === 'string' ? this.root.files.read(path) : undefined;
    return content ?? (this.onDisk(path) ? undefined : 'missing');
  }

  private listFiles(directory: string, at: Range): string[] {
    const names = new Set(this.premises.withoutOwnFiles ? [] : this.root.files.list(directory));
    for (const file of this.ofTypes(FILE_TYPES)) {
      const name = pathBelow(directory, filePath(factOf(file, 'filename').value) ?? '');
      if (!name) continue;
      names.add(name);
      this.sight(file, at);
    }
    return [...names];
  }
}

/** Even an empty cloud has zones, and a guard often makes one object in each. */
function zones(symbol: string): Value {
  return list(
    [0, 1, 2].map((at) => opaque(STRING, named(`${symbol}[${at}]`), { notNull: true })),
    STRING,
  );
}

/** An attribute as a lookup reads it back, after the apply that made it known. */
function stored(instance: BlockInstance, path: string, type: Type): Value {
  const { value } = factOf(instance, path);
  const text = isSymbolic(value) ? symbolicText(value) : undefined;
  if (text !== undefined && isPlain(text)) return text;
  const known = isUnknown(value) ? opaque(value.type, value.symbol) : value;
  const converted = attempt(() => convert(known, type));
  if (converted instanceof Failure) return opaque(type);
  return isSymbolic(converted) && text !== undefined ? { ...converted, notNull: true } : converted;
}

function resultElement(element: ResultElement, valueOf: (path: string) => Value): Value {
  if (typeof element === 'string') return valueOf(element);
  return { ...object(new Map(Object.entries(element).map(([name, path]) => [name, valueOf(path)]))), open: true };
}

function mayComeAndGo(instance: BlockInstance | undefined): boolean {
  if (!instance) return false;
  const guard = instance.scope.repetition(instance.block);
  return (guard !== undefined && dependsOnWorld(guard)) || mayComeAndGo(instance.scope.caller);
}
