import { Evaluation } from '../../../eval/evaluation.ts';
import type { Root } from '../../../eval/root.ts';
import type { Value } from '../../../eval/value.ts';
import { variationOf, WORKSPACE } from '../../../eval/variation.ts';
import type { ExpressionAt } from '../../../semantic/resolve.ts';

/** One root, evaluated in any workspace. What does not depend on the workspace is computed once. */
export class Trials {
  private readonly base: Evaluation;
  private readonly tried = new Map<string, Evaluation>();

  constructor(root: Root) {
    this.base = new Evaluation(root);
  }

  get root(): Root {
    return this.base.root;
  }

  in(workspace: string): Evaluation {
    const evaluation =
      this.tried.get(workspace) ??
      this.base.varying(variationOf([{ variable: WORKSPACE, path: [], value: workspace }]));
    this.tried.set(workspace, evaluation);
    return evaluation;
  }

  /** Without a workspace, whatever depends on it is opaque. */
  valueOf({ node, expression }: ExpressionAt, workspace?: string): Value {
    if (expression.kind === 'literal' && typeof expression.value === 'string') return expression.value;
    return (workspace === undefined ? this.base : this.in(workspace)).anyScopeAt(node).evaluate(expression).value;
  }
}
