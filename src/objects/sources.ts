// The identity of an instance in a configuration, and of an object in a plan or a state.
import type { BlockInstance } from '../eval/block-instance.ts';
import type { Cell } from '../eval/cell.ts';
import { fromPlan } from '../eval/planned-values.ts';
import { schemaOf } from '../eval/schema-of.ts';
import { isNull } from '../eval/value.ts';
import { textAt, valueAt } from '../model/plan-values.ts';
import type { Json } from '../model/plan.ts';
import { DYNAMIC } from '../model/type.ts';
import { identityArguments, providerOf, type AttributePath } from '../providers/index.ts';
import { partAt } from './attributes.ts';
import { identify, namesFrom, type Identity, type ValueAt } from './identity.ts';
import { placeOf, type Place, type Texts } from './place.ts';

export function argumentsOf(instance: BlockInstance): ValueAt {
  return (path) => {
    const [name = '', ...rest] = path.split('.');
    const cell = instance.argument(name);
    const value = cell && partAt(cell.value, rest);
    return value === undefined || isNull(value) ? undefined : value;
  };
}

/** A lookup or a module call has a place, and no name that is unique in it. */
export function identityOfInstance(instance: BlockInstance): Identity {
  const [{ block }, place] = [instance, placeOf(instance)];
  return block.mode === 'managed'
    ? identify(block.type, place, argumentsOf(instance))
    : { type: block.mode, place, ids: [] };
}

/** A password or a key has none. */
export function namesOfInstance(instance: BlockInstance): Texts {
  const { block, scope } = instance;
  const paths = block.mode === 'module' ? ['name'] : identityArguments(block.type, schemaOf(scope, block));
  return namesFrom(paths, argumentsOf(instance));
}

/** The arguments that hold some paths. */
export function cellsAt(instance: BlockInstance, paths: readonly AttributePath[] = []): Cell[] {
  return paths.flatMap((path) => instance.argument(path.split('.')[0] ?? '') ?? []);
}

/** `values` are a change's `before` or `after`. They tell the region at most, and never the account. */
export function identityInPlan(type: string, values: Json | undefined, deployment = ''): Identity {
  const text = (path: string): string | undefined => textAt(values, path.split('.'));
  const { isLocal, identifying = [], globalSettings = [], regionalSettings = [] } = providerOf(type) ?? {};
  const region = [...globalSettings, ...regionalSettings].flatMap((name) => {
    const value = text(name);
    return value === undefined ? [] : [[name, value] as const];
  });
  const place: Place = { deployment, region: Object.fromEntries(region) };
  const identity = identify(type, place, (path) => {
    const json = valueAt(values, path.split('.'));
    return json === null || json === '' ? undefined : fromPlan(json, DYNAMIC);
  });
  // The `id` of a password is a constant, and that of a random string is the string.
  const id = isLocal ? undefined : text('id');
  return id
    ? { ...identity, ids: [...identity.ids, id], serial: JSON.stringify([id, identifying.map(text)]) }
    : identity;
}

/** What an import block's ID may mean: itself, or the ID before the region at its end. */
export function idsOfImport(type: string, id: string): string[] {
  const separator = providerOf(type)?.regionSeparator;
  const at = separator ? id.lastIndexOf(separator) : -1;
  return at > 0 ? [id, id.slice(0, at)] : [id];
}
