import type { Attribute, Block, Body } from '../hcl/ast.ts';
import { generatedType, ungroup } from '../hcl/walk.ts';
import { DYNAMIC, listOf } from '../model/type.ts';
import { elementsOf } from './collections.ts';
import { bind, type Scope } from './context.ts';
import { evaluate } from './expression.ts';
import { loopSymbol } from './naming.ts';
import type { Recorder } from './recorder.ts';
import { derived, opaque, unknown } from './symbol.ts';
import { isMapping, isSequence, isUnknown, object, tuple, type Value } from './value.ts';

export function argumentNames(body: Body): string[] {
  return [...new Set([...body.attributes.keys(), ...body.blocks.map(generatedType)])];
}

/** The attribute of this name, or the first nested block of this type. */
export function argumentSource(body: Body, name: string): Attribute | Block | undefined {
  return body.attributes.get(name) ?? body.blocks.find((block) => generatedType(block) === name);
}

export function evaluateArgument(body: Body, name: string, scope: Scope, recorder: Recorder): Value {
  const attribute = body.attributes.get(name);
  if (attribute) return recorder.guard(attribute, () => evaluate(attribute.value, scope));
  const groups = body.blocks
    .filter((block) => generatedType(block) === name)
    .map((block) =>
      block.type === 'dynamic' ? expandDynamic(block, scope, recorder) : tuple([evaluateBody(block, scope, recorder)]),
    );
  if (groups.every(isSequence)) return tuple(groups.flatMap((group) => group.items));
  const [pending, symbol] = [groups.find(isUnknown), derived('blocks', groups)];
  return pending ? { ...pending, symbol } : opaque(listOf(DYNAMIC), symbol);
}

function evaluateBody(body: Body, scope: Scope, recorder: Recorder): Value {
  const valueOf = (name: string): Value => recorder.marker.part(() => evaluateArgument(body, name, scope, recorder));
  return object(new Map(argumentNames(body).map((name) => [name, valueOf(name)])));
}

export function iteratorName(block: Block): string {
  const iterator = block.attributes.get('iterator');
  const name = iterator && ungroup(iterator.value);
  if (name?.kind === 'name') return name.name;
  return name?.kind === 'literal' ? String(name.value) : generatedType(block);
}

/** Unlike a resource's `for_each`, a dynamic block's accepts lists and unknown values. */
function expandDynamic(block: Block, scope: Scope, recorder: Recorder): Value {
  const collection = block.attributes.has('for_each') ? evaluateArgument(block, 'for_each', scope, recorder) : opaque();
  const content = block.blocks.find(({ type }) => type === 'content');
  const generate = (outer: Scope, key: Value, value: Value): Value => {
    const iterator = object(new Map(Object.entries({ key, value })));
    return content ? evaluateBody(content, bind(outer, iteratorName(block), iterator), recorder) : opaque();
  };
  if (content && (isSequence(collection) || (isMapping(collection) && !collection.open)))
    return tuple(elementsOf(collection).map((element) => generate(scope, ...element)));
  const symbol = loopSymbol('dynamic', collection, scope, generate);
  return isUnknown(collection) ? unknown(listOf(DYNAMIC), collection.origin, symbol) : opaque(DYNAMIC, symbol);
}
