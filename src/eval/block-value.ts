import type { RepeatableBlock } from '../semantic/module.ts';
import { inModule } from '../model/address.ts';
import { DYNAMIC, listOf, mapOf } from '../model/type.ts';
import type { BlockSchema } from '../providers/schema.ts';
import { attributeValue } from './attributes.ts';
import { argumentNames } from './arguments.ts';
import type { BlockInstance } from './block-instance.ts';
import type { Cell, CellOrigin } from './cell.ts';
import { EPHEMERAL, schemaMarks, SENSITIVE, UNVERIFIED } from './marks.ts';
import type { ModuleScope } from './module-scope.ts';
import { objectTypeOf, schemaOf } from './schema-of.ts';
import { derived, named, opaque } from './symbol.ts';
import { hasMark, isOpaque, NULL, object, type Value } from './value.ts';

/** What a reference to a block yields. With `only`, each instance has just that attribute or output. */
export function blockValue(scope: ModuleScope, block: RepeatableBlock, only: string | undefined): Cell {
  const { address } = block;
  const origin = (): CellOrigin => ({ kind: 'attribute', scope, address, range: block.block.header, block });
  return scope.cells.get(`${address}.${only ?? ''}`, origin, () => {
    const { recorder } = scope.evaluation;
    const repetition = scope.repetition(block);
    if (repetition) recorder.note(repetition, repetition.range);
    // The keys of its instances may be secret.
    if (repetition && hasMark(repetition.marked)) recorder.marker.trace(repetition.marked.marks);
    if (block.mode === 'ephemeral') recorder.mark(EPHEMERAL);
    else if (block.mode !== 'module') recorder.mark(schemaMarks(schemaOf(scope, block), only));
    const expansion = scope.expansion(block);
    const instances = scope.instances(block);
    const instancesOf = { block, address: inModule(scope.configAddress, address) };
    const symbolOf = (content: readonly Value[]): (() => string) =>
      scope.evaluation.conditions.world?.nameOf
        ? derived('instances', [repetition?.value ?? NULL, ...content])
        : named(inModule(scope.address, address));
    const kind = block.repetition?.kind;
    if (!instances || expansion.kind !== 'decided') {
      // The instances that it has may be given a secret.
      const any = recorder.compute(origin(), () => instanceValue(scope.standIn(block), only));
      recorder.mark(any.marks);
      const schema = schemaOf(scope, block);
      const element = schema ? objectTypeOf(schema) : DYNAMIC;
      const type = kind === 'count' ? listOf(element) : kind === 'for_each' ? mapOf(element) : element;
      const max = kind === 'count' && repetition && isOpaque(repetition.value) ? repetition.value.max : undefined;
      return { ...opaque(type, symbolOf([any.value]), { max }), instancesOf };
    }
    const values = instances.map((instance) => instanceValue(instance, only));
    if (kind === 'count') return { kind: 'tuple', items: values, instancesOf };
    if (kind !== 'for_each') return values[0] ?? NULL;
    const entries = new Map(instances.map(({ key }, at) => [String(key), values[at] ?? NULL]));
    if (!expansion.symbolic) return { kind: 'object', entries, instancesOf };
    return { ...opaque(mapOf(DYNAMIC), symbolOf(values), { min: 1 }), instancesOf };
  });
}

export function instanceValue(instance: BlockInstance, only: string | undefined): Value {
  const { block, scope } = instance;
  if (block.mode === 'module') return outputsOf(instance, only);
  const schema = schemaOf(scope, block);
  const names = schema ? [...schema.attributes.keys(), ...schema.blocks.keys()] : argumentNames(block.arguments);
  const wanted = only === undefined ? names : [only];
  scope.evaluation.recorder.spend(wanted.length);
  const { marker } = scope.evaluation.recorder;
  const entries = new Map(wanted.map((name) => [name, marker.part(() => markedAttribute(instance, schema, name))]));
  return { kind: 'object', open: true, entries };
}

/** An attribute has the marks that its provider gives it, and those of the argument of its name. */
function markedAttribute(instance: BlockInstance, schema: BlockSchema | undefined, name: string): Value {
  const { block, scope } = instance;
  const { recorder } = scope.evaluation;
  const marks = block.mode === 'ephemeral' ? EPHEMERAL : schema?.attributes.get(name)?.sensitive ? SENSITIVE : 0;
  if (marks) recorder.markValue(marks, `${instance.configAddress}.${name}`, block.block.header);
  else if (schema?.blocks.has(name)) recorder.marker.trace(schemaMarks(schema, name));
  const value = attributeValue(instance, name);
  const argument = block.mode === 'managed' ? instance.argument(name) : undefined;
  if (!argument?.marks) return value;
  const given = recorder.marker.open(argument.marked);
  return value === argument.value ? given : value;
}

function outputsOf(call: BlockInstance, only: string | undefined): Value {
  const { child } = call;
  const { recorder } = call.scope.evaluation;
  if (!child) {
    recorder.mark(UNVERIFIED);
    return opaque(DYNAMIC, named(call.symbolName), { notNull: true });
  }
  const entries = new Map<string, Value>();
  for (const name of only === undefined ? child.module.outputs.keys() : [only]) {
    const output = child.output(name);
    if (output)
      entries.set(
        name,
        recorder.marker.part(() => recorder.pass(output, call.block.block.header)),
      );
  }
  return child.module.incomplete ? { kind: 'object', entries, open: true } : object(entries);
}
