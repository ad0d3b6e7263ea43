import type { BlockInstance } from '../../eval/block-instance.ts';
import { WORLD } from '../../eval/cell.ts';
import { mayWriteFiles } from '../../eval/checkout-files.ts';
import { convert } from '../../eval/convert.ts';
import { attempt, Failure } from '../../eval/failure.ts';
import { mayBeImported } from '../../eval/pending.ts';
import type { Root } from '../../eval/root.ts';
import { memberType, schemaOf } from '../../eval/schema-of.ts';
import { named, opaque } from '../../eval/symbol.ts';
import { isOpaque, list, nullOf, tuple, type Value } from '../../eval/value.ts';
import type { World } from '../../eval/world.ts';
import { cached } from '../../model/cache.ts';
import { newAtEveryRead } from '../answers.ts';
import { DYNAMIC, listOf, STRING, type Type } from '../../model/type.ts';
import { dataSource, type PluralLookup } from '../../providers/index.ts';
import { guardsAbove, inventoryOf, type Objects } from './inventory.ts';
import type { Lookup } from './lookups.ts';
import { matchOf, queryOf, type Query } from './match.ts';
import { localCommandsOf, ModelDisk, type DiskContents } from './model-disk.ts';
import { ObjectIndex } from './object-index.ts';
import { Observations, type Observation } from './observation.ts';
import { guessedElement, guessedList, resultElement, stored, storedIdentifier } from './results.ts';
import { resultOf, type ScriptAnswers } from './scripts/answers.ts';
import { scriptsAbout } from './scripts/subject.ts';

export interface Premises {
  /** Lookups of types that the configuration does not manage find one object, or none. Undefined leaves that open. */
  readonly dependenciesExist: boolean | undefined;
  /** Files in the checkout that our own resources would write are not there yet. */
  readonly withoutOwnFiles: boolean;
  readonly scriptAnswers: ScriptAnswers;
}

/** What the applies so far have left. */
export interface Contents {
  readonly objects: Objects;
  readonly provisioned: DiskContents['provisioned'];
}

export const NOTHING: Contents = { objects: new Map(), provisioned: [] };

const FIRST_PLAN = Date.UTC(2030, 5, 15, 12, 10);
const BETWEEN_PLANS_MS = 61_000;
const UNMANAGED_OBJECT = 'not-managed-here';
/** In evaluation steps. */
const COMPARISON_COST = 20;

/** A cloud and a disk that hold the objects of the last apply, and nothing else. */
export class ModelWorld implements World {
  readonly time: string;
  readonly files: ModelDisk;
  readonly observations = new Observations();
  /** Some lookup may or may not see one of our objects. */
  undecided = false;
  /** Some lookup would have had another answer if its dependency existed. */
  assumedEmpty = false;
  private readonly root: Root;
  private readonly premises: Premises;
  private readonly objects: Objects;
  /** Destroyed blocks whose commands made something that nothing deletes. */
  private readonly leftByCommands: readonly BlockInstance[];
  private readonly indexes = new Map<Lookup, ObjectIndex>();
  private readonly found = new Map<BlockInstance, BlockInstance[] | undefined>();
  private seenByScripts: Map<string, Pick<Observation, 'asks' | 'matched' | 'object'>> | undefined;

  constructor(root: Root, premises: Premises, { objects, provisioned }: Contents, round: number) {
    this.root = root;
    this.premises = premises;
    this.objects = objects;
    this.leftByCommands = provisioned
      .filter(({ object, isDestroyed }) => isDestroyed && localCommandsOf(object, 'destroy').length === 0)
      .map(({ object }) => object);
    this.time = new Date(FIRST_PLAN + round * BETWEEN_PLANS_MS).toISOString().replace('.000', '');
    const files = inventoryOf(root.tree).fileTypes.flatMap((type) => objects.get(type) ?? []);
    const { withoutOwnFiles } = premises;
    this.files = new ModelDisk(
      { checkout: root.files, isWritten: mayWriteFiles(root.tree), withoutOwnFiles, files, provisioned },
      this.observations,
    );
  }

  read(reader: BlockInstance, attribute: string): Value | undefined {
    const { block, scope } = reader;
    if (block.mode !== 'data') return undefined;
    const { runsScript, zoneLists, changesAtEveryRead } = dataSource(block.type);
    if (runsScript) return attribute === runsScript.result ? this.runScript(reader) : undefined;
    if (zoneLists?.includes(attribute)) return zones(`${reader.address}.${attribute}`);
    const schema = schemaOf(scope, block);
    const type = schema ? memberType(schema, attribute) : DYNAMIC;
    if (changesAtEveryRead?.includes(attribute)) return newAtEveryRead(reader, attribute, type);
    const lookup = inventoryOf(this.root.tree).lookups.get(block.type);
    if (!lookup || lookup.whenAbsent === 'unknown') return undefined;
    scope.evaluation.recorder.dependOn(WORLD);
    const isDescribed = lookup.whenAbsent === 'empty' && lookup.row && Object.hasOwn(lookup.row.results, attribute);
    if (isDescribed && lookup.row) return this.readList(reader, lookup, lookup.row, attribute, type);
    if (lookup.whenAbsent === 'empty' && !(lookup.assumption && this.couldFindOurs(lookup))) return undefined;
    const found = this.find(reader, lookup);
    if (lookup.whenAbsent === 'empty') return found && guessedList(reader, found, attribute, type);
    const [only, second] = found ?? [];
    if (only && !second) return (lookup.whenAbsent === 'null' ? storedIdentifier : stored)(only, attribute, type);
    const isNull = found && !only && lookup.whenAbsent === 'null' && !lookup.row.alwaysSet?.includes(attribute);
    if (!isNull || !this.couldFindOurs(lookup)) return undefined;
    // Inside a nested block, providers give an empty string in place of null.
    return attribute.includes('.') ? '' : nullOf(type);
  }

  /** The ID of an object that a simulated apply made is like no other, which lets guards count and compare it. */
  attribute(instance: BlockInstance, name: string, asConfigured: () => Value): Value {
    const value = asConfigured();
    const { block, symbolName } = instance;
    if (name !== 'id' || block.mode !== 'managed' || !isOpaque(value)) return value;
    const isAssigned = value.symbol() === named(`${symbolName}.id`)() && !mayBeImported(instance);
    return isAssigned ? `id-${Buffer.from(symbolName).toString('hex')}` : value;
  }

  private couldFindOurs({ finds }: Lookup): boolean {
    return finds.some((type) => inventoryOf(this.root.tree).managedTypes.has(type));
  }

  /** Undefined where we cannot tell which of our objects it returns. */
  private find(reader: BlockInstance, lookup: Lookup): BlockInstance[] | undefined {
    return cached(this.found, reader, () => {
      const visible = (): BlockInstance[] => lookup.finds.flatMap((type) => this.objects.get(type) ?? []);
      const index = cached(this.indexes, lookup, () => new ObjectIndex(visible()));
      const objects = index.sample ? this.search(queryOf(reader, lookup, index.sample), index) : [];
      this.undecided ||= !objects;
      return objects;
    });
  }

  private search(query: Query, index: ObjectIndex): BlockInstance[] | undefined {
    const { reader, lookup, asks } = query;
    const objects: BlockInstance[] = [];
    for (const object of index.candidates(query.requirements)) {
      reader.scope.evaluation.recorder.spend(COMPARISON_COST);
      const { answer, matched, assumesName, isElsewhere } = matchOf(query, object);
      // Nobody configures a provider twice for one place, so in this world two that may be apart are.
      if (isElsewhere) continue;
      // An object that is always there is no different from one of the rest of the cloud, which we take as unseen.
      if (answer === undefined && guardsAbove(object).length > 0) return undefined;
      if (!answer) continue;
      objects.push(object);
      const assumption = assumesName ? 'assigned-name' : lookup.assumption;
      this.observations.add({ reader, asks, object, matched, assumption });
    }
    return objects;
  }

  private readList(
    reader: BlockInstance,
    lookup: Lookup,
    row: PluralLookup,
    attribute: string,
    declared: Type,
  ): Value | undefined {
    const type = declared.kind === 'dynamic' ? listOf(DYNAMIC) : declared;
    const element = row.results[attribute];
    const objects = this.find(reader, lookup);
    if (!objects || element === undefined) return undefined;
    const isDependency = !this.couldFindOurs(lookup);
    const items = objects.map((found) =>
      lookup.assumption && typeof element !== 'string'
        ? guessedElement(reader, found, element)
        : resultElement(element, (path) => stored(found, path)),
    );
    if (items.length === 0 && (isDependency || row.nullWhenEmpty)) {
      if (this.premises.dependenciesExist === undefined) return undefined;
      this.assumedEmpty = true;
      if (!this.premises.dependenciesExist && row.nullWhenEmpty) return nullOf(type);
      if (this.premises.dependenciesExist && isDependency) items.push(resultElement(element, () => UNMANAGED_OBJECT));
    }
    const result = attempt(() => convert(tuple(items), type));
    return result instanceof Failure ? undefined : result;
  }

  private runScript(reader: BlockInstance): Value | undefined {
    const answers = this.premises.scriptAnswers.get(reader.configAddress);
    if (!answers) return undefined;
    this.seenByScripts ??= new Map(
      [...[...this.objects.values()].flat(), ...this.leftByCommands]
        .reverse()
        .flatMap((object) =>
          scriptsAbout(object).map(({ script, asks, matched }) => [script.address, { asks, matched, object }] as const),
        ),
    );
    const seen = this.seenByScripts.get(reader.address);
    const isCertain = [...answers.values()].every((answer) => answer.isCertain || answer.absent === answer.found);
    if (seen) this.observations.add({ ...seen, reader, assumption: isCertain ? 'script' : 'unread-script' });
    return resultOf(reader, answers, seen !== undefined);
  }
}

/** Even an empty cloud has zones, and a guard often makes one object in each. */
function zones(symbol: string): Value {
  return list(
    [0, 1, 2].map((at) => opaque(STRING, named(`${symbol}[${at}]`), { notNull: true })),
    STRING,
  );
}
