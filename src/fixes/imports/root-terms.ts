import { traitsAt } from '../../eval/functions/index.ts';
import type { Body, Expression, Step } from '../../hcl/ast.ts';
import type { DraftBody } from '../../hcl/draft.ts';
import { allAttributes, someNode, ungroup } from '../../hcl/walk.ts';
import { addressOf, type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { referenceAt, selectedName } from '../../semantic/references.ts';
import { sourcesOf, type Source } from '../../flow/sources.ts';
import type { Absence } from '../adoption/absence.ts';
import { Translator, type Frame } from '../adoption/translate.ts';
import { refuse } from '../advice.ts';
import { call, index, isLiteral, literal, mayFail, name, tupleOf, withSteps } from '../syntax/nodes.ts';
import { print } from '../syntax/print.ts';

const LONGEST_TEXT = 1000;

/** An instance of a resource that an expression refers to. `keys` are by repeated block, module calls included. */
export interface ParentInstance {
  readonly parent: BlockAt<Resource>;
  readonly keys: ReadonlyMap<object, Expression>;
}

/** The data sources that root terms may need. */
export interface Declarations {
  /** Copies a module's data source into the root, and returns its address there. */
  copy(original: BlockAt<Resource>, body: DraftBody): string;
  /** The ID of an existing managed object, or a text that matches nothing. */
  existingId(instance: ParentInstance): string;
}

/** Rewrites expressions for lookups in the root, which must be read while planning: no managed object may feed them. */
export class RootTerms extends Translator {
  /** The resources that rewriting has gone through, in order. */
  readonly followed: ParentInstance[] = [];
  private readonly declarations: Declarations;

  constructor(root: ModuleNode, absence: Absence, declarations: Declarations) {
    super(root, absence);
    this.declarations = declarations;
  }

  /** With `key`, only that entry of the map. */
  rewrite(written: Expression, frame: Frame, key?: string): Expression {
    // Picking the entry first leaves out the others, which may not be known.
    const picked = key === undefined ? written : this.simplified(withSteps(written, [index(literal(key))]));
    const expression = ungroup(picked);
    const result = this.translate(expression, frame);
    const readsOptional = (term: Expression): boolean =>
      term.kind === 'traversal' &&
      referenceAt(term)?.scope !== 'var' &&
      term.steps.some((step) => this.optionalAttributes.has(selectedName(step) ?? ''));
    if (mayFail(result) && this.optionalAttributes.size === 0) refuse('its name has no value while nothing is found');
    if (mayFail(result) || someNode(result, readsOptional))
      refuse('its name depends on a default that a module fills in');
    if (someNode(result, (term) => traitsAt(term).impure === 'apply')) refuse('its name differs at every plan');
    if (print(result).length > LONGEST_TEXT) refuse('its name is too involved to repeat in the root');
    return result;
  }

  protected override takesArgumentsAsGiven(): boolean {
    return true;
  }

  protected override mustInline(node: ModuleNode, expression: Expression): boolean {
    return super.mustInline(node, expression) || sourcesOf(node, expression).some((source) => !isKnownEarly(source));
  }

  protected override resource(block: Resource, steps: readonly Step[], frame: Frame): Expression | undefined {
    const resource = { node: frame.node, block };
    if (block.mode === 'managed') return this.managed(resource, steps, frame);
    if (!isReadEarly(resource)) refuse(`\`${addressOf(resource)}\` may not be read until apply`);
    if (!frame.caller) return undefined;
    const { repetition } = block;
    const body = this.body(block.arguments, { ...frame, instance: undefined, bound: undefined });
    const repeated = repetition ? { [repetition.kind]: print(this.definition(repetition.attribute.value, frame)) } : {};
    if (repetition?.kind === 'enabled') refuse(`\`${addressOf(resource)}\` cannot be repeated in the root`);
    const copy = this.declarations.copy(resource, { ...body, attributes: { ...repeated, ...body.attributes } });
    return withSteps(name(copy), steps);
  }

  private body({ attributes, blocks }: Body, frame: Frame): DraftBody {
    if (blocks.some(({ type }) => type === 'dynamic')) refuse('it depends on a data source with a `dynamic` block');
    const written = [...attributes].filter(([key]) => key !== '//');
    return {
      attributes: Object.fromEntries(written.map(([key, { value }]) => [key, print(this.rewrite(value, frame))])),
      blocks: blocks.map((block) => ({ type: block.type, ...this.body(block, frame) })),
    };
  }

  private managed(parent: BlockAt<Resource>, steps: readonly Step[], frame: Frame): Expression {
    const { block } = parent;
    const unknown = (): never => refuse(`it depends on \`${addressOf(parent)}\`, which is not known before apply`);
    const repetition = block.repetition?.kind === 'enabled' ? undefined : block.repetition;
    const [first, ...rest] = steps;
    if (repetition && first?.kind !== 'index') {
      const count = repetition.kind === 'count' ? this.definition(repetition.attribute.value, frame) : unknown();
      if (!first) return call('range', count);
      if (first.kind !== 'splat' || !isLiteral(count, 1)) unknown();
      // `.*.id[0]` indexes the list, and `[*].id[0]` each element.
      const inner = first.kind === 'splat' && first.legacy ? rest.slice(0, 1) : rest;
      const only = this.managed(parent, [{ ...first, kind: 'index', key: literal(0), legacy: false }, ...inner], frame);
      return withSteps(tupleOf(only), rest.slice(inner.length));
    }
    const key = repetition && first?.kind === 'index' ? first.key : undefined;
    const [step, ...after] = key ? rest : steps;
    const keys = new Map<object, Expression>(key ? [[block, key]] : []);
    for (let at = frame; at.caller; at = at.caller) {
      if (at.node.caller && at.caller.instance) keys.set(at.node.caller.block, at.caller.instance.key);
    }
    this.followed.push({ parent, keys });
    const argument = block.arguments.attributes.get(selectedName(step) ?? '');
    if (argument) {
      const instance = key && this.instanceOf(block, key, frame);
      return withSteps(this.definition(argument.value, { ...frame, instance }), after);
    }
    return selectedName(step) === 'id' ? name(this.declarations.existingId({ parent, keys })) : unknown();
  }
}

function isKnownEarly(source: Source, depth = 0): boolean {
  if (source.kind === 'call') return traitsAt(source.call).impure !== 'apply';
  return source.kind === 'block' ? isReadEarly(source, depth) : source.kind !== 'unreadable';
}

function isReadEarly({ node, block }: BlockAt<Resource>, depth = 0): boolean {
  const isFedEarly = ({ value }: { value: Expression }): boolean =>
    sourcesOf(node, value).every((source) => isKnownEarly(source, depth + 1));
  return (
    depth < 8 &&
    block.mode === 'data' &&
    block.dependsOn.length === 0 &&
    allAttributes(block.arguments).every(isFedEarly)
  );
}
