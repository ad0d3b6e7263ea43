import { posix } from 'node:path';
import type { Expression, ForExpression, Step } from '../../hcl/ast.ts';
import { someNode, walk } from '../../hcl/walk.ts';
import type { ModuleCall, RepeatableBlock, Resource } from '../../semantic/module.ts';
import type { Reference } from '../../semantic/references.ts';
import { refuse } from '../advice.ts';
import {
  call,
  EMPTY,
  EMPTY_OBJECT,
  FAILED,
  givesNoInstances,
  index,
  isCall,
  isLiteral,
  literal,
  mapChildren,
  mapSteps,
  name,
  NOWHERE,
  referenceTo,
  selects,
  withSteps,
} from '../syntax/nodes.ts';
import { simplify } from '../syntax/simplify.ts';
import type { Absence } from './absence.ts';
import { referenceAt, type Site } from './site.ts';

const MOST_STEPS = 50_000;
const MOST_DEPTH = 60;

/** What `count.index`, `each.key` and `each.value` stand for. */
export interface Instance {
  readonly key: Expression;
  readonly value: Expression;
}

/** Where an expression stands. */
export interface Frame {
  readonly site: Site;
  /** Where the arguments of the module's call stand. Without it, this is the module that the result is for. */
  readonly caller?: Frame;
  readonly instance?: Instance;
  /** The names that `for` binds: what each is called in the result, and any lookup whose instances it takes. */
  readonly bound?: ReadonlyMap<string, { readonly name: string; readonly lookup?: Resource }>;
}

/**
 * Rewrites an expression in the terms of a module further up, or of its own, as it is when the lookups find nothing.
 * What does not have to change comes back as the same node.
 */
export class Translator {
  /** Attributes with a default in a variable's type, which the caller's value may lack. */
  readonly optionalAttributes = new Set<string>();
  protected readonly absence: Absence;
  private readonly target: Site;
  private readonly loopNames: string[] = [];
  private steps = 0;
  private depth = 0;

  constructor(target: Site, absence: Absence) {
    this.target = target;
    this.absence = absence;
  }

  translate(node: Expression, frame: Frame): Expression {
    if (++this.steps > MOST_STEPS) refuse('the expressions behind it are too large to rewrite');
    if (node.kind === 'for') return this.loop(node, frame);
    if (node.kind === 'name') {
      const renamed = frame.bound?.get(node.name)?.name ?? node.name;
      return renamed === node.name ? node : name(renamed);
    }
    const next = this.replacement(node, frame) ?? mapChildren(node, (child) => this.translate(child, frame));
    return next === node ? node : this.simplified(next);
  }

  /** The instance of a repeated block that has this key. */
  instanceOf(block: RepeatableBlock, key: Expression, frame: Frame): Instance {
    if (block.repetition?.kind !== 'for_each') return { key, value: key };
    const all = this.definition(block.repetition.attribute.value, frame);
    return { key, value: this.target.kindOf(all) === 'set' ? key : this.simplified(withSteps(all, [index(key)])) };
  }

  /** Whether a local value or module output of the target must give way to its definition. */
  protected mustInline(site: Site, expression: Expression): boolean {
    return this.absence.affects(site, expression);
  }

  /** A reference to a resource or to a data source other than the lookups. Undefined keeps it. */
  protected resource(block: Resource, _steps: readonly Step[], frame: Frame): Expression | undefined {
    return frame.caller && refuse(`it depends on \`${block.address}\` in \`${frame.site.address}\``);
  }

  /** A guard may test an argument of a failing lookup, such as its `name`, to learn whether it was read. */
  protected takesArgumentsAsGiven(): boolean {
    return this.absence.listsNothing;
  }

  protected simplified(node: Expression): Expression {
    return simplify(node, this.target.kindOf);
  }

  /** An expression that stands outside any loop of `frame`. */
  protected definition(node: Expression, { site, caller, instance }: Frame): Expression {
    if (++this.depth > MOST_DEPTH) refuse('its references go round in a circle');
    try {
      return this.translate(node, { site, caller, instance });
    } finally {
      this.depth--;
    }
  }

  private replacement(node: Expression, frame: Frame): Expression | undefined {
    if (node.kind === 'call') {
      // Looking a key up in a script's result is one more way to spell an attribute of it.
      const [first] = node.args;
      const block = first && node.name === 'lookup' ? frame.site.block(referenceAt(first)?.address ?? '') : undefined;
      const isResult = block?.mode === 'data' && this.absence.lookups.has(block) && !this.absence.listsNothing;
      return first && isResult ? this.translate(first, frame) : this.absence.ofCall(frame.site, node);
    }
    if (node.kind !== 'traversal' || node.target.kind !== 'name') return undefined;
    const bound = frame.bound?.get(node.target.name);
    if (bound) return bound.lookup && this.result(bound.lookup, this.keys(node.steps, frame), frame);
    const reference = referenceAt(node);
    return reference && this.reference({ ...reference, steps: this.keys(reference.steps, frame) }, node, frame);
  }

  private keys(steps: readonly Step[], frame: Frame): readonly Step[] {
    return mapSteps(steps, (key) => this.translate(key, frame));
  }

  private reference({ address, steps }: Reference, node: Expression, frame: Frame): Expression | undefined {
    const { site, caller, instance } = frame;
    const [head, member = ''] = address.split('.');
    const followed = (value: Expression | undefined): Expression | undefined => value && withSteps(value, steps);
    if (head === 'each' || head === 'count') return followed(member === 'value' ? instance?.value : instance?.key);
    if (head === 'var') return caller && followed(this.input(member, site, caller));
    if (address === 'path.module') return caller && this.pathTo(site);
    if (head === 'local') {
      const value = site.module.locals.get(member)?.value;
      if (!value || (!caller && !this.mustInline(site, value))) return undefined;
      const inlined = this.definition(value, frame);
      return inlined === value && !caller ? undefined : followed(inlined);
    }
    const block = site.block(address);
    if (!block) return undefined;
    if (block.mode === 'data' && this.absence.lookups.has(block)) return this.lookup(block, steps, frame);
    const repetition = block.repetition?.attribute.value;
    if (repetition && this.absence.affects(site, repetition) && givesNoInstances(this.definition(repetition, frame))) {
      return followed(
        block.repetition?.kind === 'enabled'
          ? literal(null)
          : block.repetition?.kind === 'count'
            ? EMPTY
            : EMPTY_OBJECT,
      );
    }
    if (block.mode !== 'module') return this.resource(block, steps, frame);
    return caller || this.mustInline(site, node) ? this.output(block, steps, frame) : undefined;
  }

  private pathTo({ module }: Site): Expression {
    const path = posix.relative(`/${this.target.module.directory}`, `/${module.directory}`);
    return { ...NOWHERE, kind: 'template', parts: [referenceTo('path.module'), literal(`/${path}`)] };
  }

  private input(variable: string, site: Site, caller: Frame): Expression {
    const declared = site.module.variables.get(variable)?.attributes;
    const [type, nullable] = [declared?.get('type')?.value, declared?.get('nullable')?.value];
    const argument = site.caller?.call.arguments.attributes.get(variable)?.value;
    const given = argument && this.definition(argument, caller);
    const fallback = declared?.get('default')?.value;
    const takesDefault = !given || (isLiteral(given, null) && nullable && isLiteral(nullable, false));
    const value = (takesDefault ? fallback : given) ?? refuse(`\`${site.address}\` is not given \`${variable}\``);
    if (type) this.noteOptionalAttributes(type);
    const kind = site.declaredKind(variable);
    return kind && kind !== 'map' && kind !== this.target.kindOf(value) && !isLiteral(value, null)
      ? this.simplified(call(`to${kind}`, value))
      : value;
  }

  private noteOptionalAttributes(type: Expression): void {
    walk(type, (node) => {
      if (node.kind !== 'object') return;
      for (const { key, value } of node.items) {
        if (key.kind === 'literal' && isCall(value, 'optional')) this.optionalAttributes.add(String(key.value));
      }
    });
  }

  private output(block: ModuleCall, steps: readonly Step[], frame: Frame): Expression | undefined {
    const child = frame.site.child(block.name);
    const isIndexed = block.repetition && block.repetition.kind !== 'enabled';
    const [first] = steps;
    const [step, ...rest] = isIndexed ? steps.slice(1) : steps;
    const value = child?.module.outputs.get(selects(step) ?? '')?.attributes.get('value')?.value;
    const instance = isIndexed && first?.kind === 'index' ? this.instanceOf(block, first.key, frame) : undefined;
    if (!child || !value || (isIndexed && !instance))
      refuse(`what it reads of \`${block.address}\` cannot be followed`);
    if (instance && this.absence.lacksInstances) return FAILED;
    return withSteps(this.definition(value, { site: child, caller: { ...frame, instance } }), rest);
  }

  private lookup(block: Resource, steps: readonly Step[], frame: Frame): Expression | undefined {
    const [first, ...rest] = steps;
    if (block.repetition && this.absence.lacksInstances && first) return FAILED;
    if (!block.repetition || block.repetition.kind === 'enabled') return this.result(block, steps, frame);
    if (!first) return this.resource(block, steps, frame);
    if (first.kind !== 'splat') return this.result(block, rest, frame);
    const all = this.definition(block.repetition.attribute.value, frame);
    const value = this.simplified(this.result(block, rest, frame));
    return {
      ...NOWHERE,
      kind: 'for',
      keyName: undefined,
      valueName: '_',
      collection: this.simplified(call('range', all)),
      key: undefined,
      value,
      groups: false,
      condition: undefined,
    };
  }

  private result(block: Resource, steps: readonly Step[], frame: Frame): Expression {
    const argument = block.arguments.attributes.get(selects(steps[0]) ?? '');
    if (argument && !block.repetition && this.takesArgumentsAsGiven())
      return withSteps(this.definition(argument.value, frame), steps.slice(1));
    return withSteps(...this.absence.ofResult(steps));
  }

  private loop(node: ForExpression, frame: Frame): Expression {
    const reference = referenceAt(node.collection);
    const block = reference?.steps.length === 0 ? frame.site.block(reference.address) : undefined;
    const lookup = block?.mode === 'data' && block.repetition && this.absence.lookups.has(block) ? block : undefined;
    const collection = this.translate(node.collection, frame);
    // An inlined definition must not hide a name of the loops around it.
    const free = (wanted: string): string =>
      this.loopNames.includes(wanted) && !frame.bound?.has(wanted) ? free(`${wanted}_`) : wanted;
    const [keyName, valueName] = [node.keyName && free(node.keyName), free(node.valueName)];
    const bound = new Map(frame.bound).set(node.valueName, { name: valueName, lookup });
    if (node.keyName && keyName) bound.set(node.keyName, { name: keyName });
    this.loopNames.push(valueName, keyName ?? valueName);
    try {
      const next = mapChildren(node, (child) =>
        child === node.collection ? collection : this.translate(child, { ...frame, bound }),
      );
      if (next.kind !== 'for' || (next === node && keyName === node.keyName && valueName === node.valueName))
        return next;
      const usesValue = [next.key, next.value, next.condition].some(
        (part) => part && someNode(part, (inner) => inner.kind === 'name' && inner.name === valueName),
      );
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
