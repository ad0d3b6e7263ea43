import { traitsOf } from '../../eval/functions/index.ts';
import type { Call, Expression, Step } from '../../hcl/ast.ts';
import type { BlockAt, ModuleNode } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { throughLocals } from '../../flow/follow.ts';
import { sourcesOf, type Source } from '../../flow/sources.ts';
import { everyBlock } from '../modules.ts';
import { call, EMPTY, FAILED, literal } from '../syntax/nodes.ts';
import { print } from '../syntax/print.ts';

const FILE_ANSWERS = { existence: literal(false), names: call('toset', EMPTY), content: FAILED };

/** Identifies the file that a call asks about. Undefined for other calls. */
export function fileAskedBy(node: ModuleNode, term: Call): string | undefined {
  return traitsOf(term.name).readsFiles
    ? `${node.module.directory} ${term.args.map((path) => print(throughLocals(node.module, path))).join()}`
    : undefined;
}

/** What the tests in a guard say when the object is not there. */
export class Absence {
  readonly lookups: ReadonlySet<Resource>;
  private readonly files: ReadonlySet<string>;
  /** What any result of a lookup is. */
  private readonly answer: Expression;
  /** A lookup with `count` or `for_each` is taken to lack the instance that is asked for. */
  readonly lacksInstances: boolean;

  constructor(lookups: Iterable<Resource>, files: Iterable<string> = [], answer = EMPTY, lacksInstances = false) {
    this.lookups = new Set(lookups);
    this.files = new Set(files);
    this.answer = answer;
    this.lacksInstances = lacksInstances;
  }

  answering(answer: Expression, lacksInstances = false): Absence {
    return new Absence(this.lookups, this.files, answer, lacksInstances);
  }

  including(lookups: readonly Resource[]): Absence {
    return new Absence([...this.lookups, ...lookups], this.files, this.answer);
  }

  withoutInstances(): Absence {
    return this.answering(this.answer, true);
  }

  get listsNothing(): boolean {
    return this.answer === EMPTY;
  }

  /** The lookups, in every module that has them. */
  lookupsIn(root: ModuleNode): BlockAt<Resource>[] {
    return everyBlock(root).flatMap(({ node, block }) =>
      block.mode === 'data' && this.lookups.has(block) ? { node, block } : [],
    );
  }

  private concerns(source: Source): boolean {
    if (source.kind === 'call') return this.ofCall(source.node, source.call) !== undefined;
    return source.kind === 'block' && this.lookups.has(source.block);
  }

  affects(node: ModuleNode, expression: Expression): boolean {
    return sourcesOf(node, expression).some((source) => this.concerns(source));
  }

  ofCall(node: ModuleNode, term: Call): Expression | undefined {
    return this.files.size > 0 && this.files.has(fileAskedBy(node, term) ?? '')
      ? FILE_ANSWERS[traitsOf(term.name).readsFiles ?? 'content']
      : undefined;
  }

  /** The answer, and the steps that are still to be applied to it. `steps` start at an instance of the lookup. */
  ofResult(steps: readonly Step[]): [Expression, readonly Step[]] {
    return [this.answer, this.listsNothing ? steps.slice(1) : []];
  }
}
