import { posix } from 'node:path';
import type { Expression, ForExpression, Step } from '../../hcl/ast.ts';
import { walk } from '../../hcl/walk.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type RepeatableBlock, type Resource } from '../../semantic/module.ts';
import { referenceAt, selectedName, type Reference } from '../../semantic/references.ts';
import { resolve, type Referent } from '../../flow/resolve.ts';
import { ReferenceWalk } from '../../flow/walk.ts';
import { refuse } from '../advice.ts';
import { declaredKind, kindOf } from '../modules.ts';
import {
  call,
  EMPTY,
  EMPTY_OBJECT,
  FAILED,
  givesNoInstances,
  index,
  isCall,
  isLiteral,
  listFor,
  literal,
  mapChildren,
  mapSteps,
  name,
  NOWHERE,
  referenceTo,
  usesName,
  withSteps,
} from '../syntax/nodes.ts';
import { simplify } from '../syntax/simplify.ts';
import type { Absence } from './absence.ts';

const MOST_STEPS = 50_000;
const NO_INSTANCES = { enabled: literal(null), count: EMPTY, for_each: EMPTY_OBJECT };

type Named<Kind> = Extract<Referent, { kind: Kind }>;

/** What `count.index`, `each.key` and `each.value` stand for. */
export interface Instance {
  readonly key: Expression;
  readonly value: Expression;
}

/** Where an expression stands. */
export interface Frame {
  readonly node: ModuleNode;
  /** Where the arguments of the module's call stand. Without it, this is the module that the result is for. */
  readonly caller?: Frame;
  readonly instance?: Instance;
  /** The names that `for` binds: what each is called in the result, and any lookup whose instances it takes. */
  readonly bound?: ReadonlyMap<string, { readonly name: string; readonly lookup?: Resource }>;
}

/** The frame of a module, within the same instances as `own` as far as they share their callers. */
export function frameAt(node: ModuleNode, own?: Frame): Frame {
  for (let frame = own; frame; frame = frame.caller) if (frame.node === node) return frame;
  return { node, caller: node.caller && frameAt(node.caller.node, own) };
}

/**
 * Rewrites an expression in the terms of a module further up, or of its own, as it is when the lookups find nothing.
 * What does not have to change comes back as the same term.
 */
export class Translator {
  /** Attributes with a default in a variable's type, which the caller's value may lack. */
  readonly optionalAttributes = new Set<string>();
  protected readonly absence: Absence;
  private readonly target: ModuleNode;
  private readonly loopNames: string[] = [];
  private steps = 0;
  private readonly walk = new ReferenceWalk<Expression | undefined, Frame>({
    answer: ({ expression }, frame) => this.translate(expression, frame),
    cutOff: undefined,
    // A translation depends on the instance and on the loops around it.
    keyOf: () => undefined,
  });

  constructor(target: ModuleNode, absence: Absence) {
    this.target = target;
    this.absence = absence;
  }

  translate(term: Expression, frame: Frame): Expression {
    if (++this.steps > MOST_STEPS) refuse('the expressions behind it are too large to rewrite');
    if (term.kind === 'for') return this.loop(term, frame);
    if (term.kind === 'name') {
      const renamed = frame.bound?.get(term.name)?.name ?? term.name;
      return renamed === term.name ? term : name(renamed);
    }
    const next = this.replacement(term, frame) ?? mapChildren(term, (child) => this.translate(child, frame));
    return next === term ? term : this.simplified(next);
  }

  /** The instance of a repeated block that has this key. */
  instanceOf(block: RepeatableBlock, key: Expression, frame: Frame): Instance {
    if (block.repetition?.kind !== 'for_each') return { key, value: key };
    const all = this.definition(block.repetition.attribute.value, frame);
    const isSet = kindOf(this.target.module, all) === 'set';
    return { key, value: isSet ? key : this.simplified(withSteps(all, [index(key)])) };
  }

  /** Whether a local value or module output of the target must give way to its definition. */
  protected mustInline(node: ModuleNode, expression: Expression): boolean {
    return this.absence.affects(node, expression);
  }

  /** A reference to a resource or to a data source other than the lookups. Undefined keeps it. */
  protected resource(block: Resource, _steps: readonly Step[], frame: Frame): Expression | undefined {
    return frame.caller && refuse(`it depends on \`${block.address}\` in \`${frame.node.address}\``);
  }

  /** A guard may test an argument of a failing lookup, such as its `name`, to learn whether it was read. */
  protected takesArgumentsAsGiven(): boolean {
    return this.absence.listsNothing;
  }

  protected simplified(term: Expression): Expression {
    return simplify(term, (part) => kindOf(this.target.module, part));
  }

  /** An expression that stands outside any loop of `frame`. */
  protected definition(expression: Expression, { node, caller, instance }: Frame): Expression {
    return (
      this.walk.ask({ node, expression }, { node, caller, instance }) ?? refuse('its references go round in a circle')
    );
  }

  private replacement(term: Expression, frame: Frame): Expression | undefined {
    if (term.kind === 'call') {
      // Looking a key up in a script's result is one more way to spell an attribute of it.
      const [first] = term.args;
      const block =
        first && term.name === 'lookup' ? blockAt(frame.node.module, referenceAt(first)?.address ?? '') : undefined;
      const isResult = block?.mode === 'data' && this.absence.lookups.has(block) && !this.absence.listsNothing;
      return first && isResult ? this.translate(first, frame) : this.absence.ofCall(frame.node, term);
    }
    if (term.kind !== 'traversal' || term.target.kind !== 'name') return undefined;
    const bound = frame.bound?.get(term.target.name);
    if (bound) return bound.lookup && this.result(bound.lookup, this.keys(term.steps, frame), frame);
    const reference = referenceAt(term);
    return reference && this.reference({ ...reference, steps: this.keys(reference.steps, frame) }, term, frame);
  }

  private keys(steps: readonly Step[], frame: Frame): readonly Step[] {
    return mapSteps(steps, (key) => this.translate(key, frame));
  }

  private reference(reference: Reference, term: Expression, frame: Frame): Expression | undefined {
    const { node, caller, instance } = frame;
    const followed = (value: Expression | undefined): Expression | undefined =>
      value && withSteps(value, reference.steps);
    if (reference.scope === 'each' || reference.scope === 'count')
      return followed(reference.name === 'value' ? instance?.value : instance?.key);
    if (reference.address === 'path.module') return caller && this.pathTo(node);
    const referent = resolve({ node }, reference);
    if (!referent || 'collection' in referent) return undefined;
    if (referent.kind === 'variable') return caller && followed(this.input(reference.name, referent, node, caller));
    if (referent.kind === 'local') {
      const { value } = referent.attribute;
      if (!caller && !this.mustInline(node, value)) return undefined;
      const inlined = this.definition(value, frame);
      return inlined === value && !caller ? undefined : followed(inlined);
    }
    const { block } = referent;
    if (block.mode === 'data' && this.absence.lookups.has(block)) return this.lookup(block, reference.steps, frame);
    const { repetition } = block;
    const guard = repetition?.attribute.value;
    if (guard && this.absence.affects(node, guard) && givesNoInstances(this.definition(guard, frame)))
      return followed(NO_INSTANCES[repetition.kind]);
    if (referent.kind === 'resource') return this.resource(referent.block, reference.steps, frame);
    return caller || this.mustInline(node, term) ? this.output(referent, frame) : undefined;
  }

  private pathTo({ module }: ModuleNode): Expression {
    const path = posix.relative(`/${this.target.module.directory}`, `/${module.directory}`);
    return { ...NOWHERE, kind: 'template', parts: [referenceTo('path', 'module'), literal(`/${path}`)] };
  }

  private input(variable: string, referent: Named<'variable'>, node: ModuleNode, caller: Frame): Expression {
    const declared = referent.declaration?.attributes;
    const [type, nullable] = [declared?.get('type')?.value, declared?.get('nullable')?.value];
    const argument = referent.argument?.value;
    const given = argument && this.definition(argument, caller);
    const fallback = declared?.get('default')?.value;
    const takesDefault = !given || (isLiteral(given, null) && nullable && isLiteral(nullable, false));
    const value = (takesDefault ? fallback : given) ?? refuse(`\`${node.address}\` is not given \`${variable}\``);
    if (type) this.noteOptionalAttributes(type);
    const kind = declaredKind(node.module, variable);
    return kind && kind !== 'map' && kind !== kindOf(this.target.module, value) && !isLiteral(value, null)
      ? this.simplified(call(`to${kind}`, value))
      : value;
  }

  private noteOptionalAttributes(type: Expression): void {
    walk(type, (term) => {
      if (term.kind !== 'object') return;
      for (const { key, value } of term.items) {
        if (key.kind === 'literal' && isCall(value, 'optional')) this.optionalAttributes.add(String(key.value));
      }
    });
  }

  private output({ block, instance: step, definition, steps }: Named<'module'>, frame: Frame): Expression {
    if (!definition || (step && step.kind !== 'index'))
      refuse(`what it reads of \`${block.address}\` cannot be followed`);
    const instance = step?.kind === 'index' ? this.instanceOf(block, step.key, frame) : undefined;
    if (instance && this.absence.lacksInstances) return FAILED;
    const inside = { node: definition.node, caller: { ...frame, instance } };
    return withSteps(this.definition(definition.expression, inside), steps);
  }

  private lookup(block: Resource, steps: readonly Step[], frame: Frame): Expression | undefined {
    const [first, ...rest] = steps;
    if (block.repetition && this.absence.lacksInstances && first) return FAILED;
    if (!block.repetition || block.repetition.kind === 'enabled') return this.result(block, steps, frame);
    if (!first) return this.resource(block, steps, frame);
    if (first.kind !== 'splat') return this.result(block, rest, frame);
    const all = this.definition(block.repetition.attribute.value, frame);
    const value = this.simplified(this.result(block, rest, frame));
    return listFor('_', this.simplified(call('range', all)), value);
  }

  private result(block: Resource, steps: readonly Step[], frame: Frame): Expression {
    const argument = block.arguments.attributes.get(selectedName(steps[0]) ?? '');
    if (argument && !block.repetition && this.takesArgumentsAsGiven())
      return withSteps(this.definition(argument.value, frame), steps.slice(1));
    return withSteps(...this.absence.ofResult(steps));
  }

  private loop(term: ForExpression, frame: Frame): Expression {
    const reference = referenceAt(term.collection);
    const block = reference?.steps.length === 0 ? blockAt(frame.node.module, reference.address) : undefined;
    const lookup = block?.mode === 'data' && block.repetition && this.absence.lookups.has(block) ? block : undefined;
    const collection = this.translate(term.collection, frame);
    // An inlined definition must not hide a name of the loops around it.
    const free = (wanted: string): string =>
      this.loopNames.includes(wanted) && !frame.bound?.has(wanted) ? free(`${wanted}_`) : wanted;
    const [keyName, valueName] = [term.keyName && free(term.keyName), free(term.valueName)];
    const bound = new Map(frame.bound).set(term.valueName, { name: valueName, lookup });
    if (term.keyName && keyName) bound.set(term.keyName, { name: keyName });
    this.loopNames.push(valueName, keyName ?? valueName);
    try {
      const next = mapChildren(term, (child) =>
        child === term.collection ? collection : this.translate(child, { ...frame, bound }),
      );
      if (next.kind !== 'for' || (next === term && keyName === term.keyName && valueName === term.valueName))
        return next;
      const usesValue = [next.key, next.value, next.condition].some((part) => usesName(part, valueName));
      const keys =
        lookup?.repetition?.kind === 'for_each' && !usesValue
          ? this.definition(lookup.repetition.attribute.value, frame)
          : collection;
      return this.simplified({ ...next, keyName, valueName, collection: keys });
    } finally {
      this.loopNames.length -= 2;
    }
  }
}
