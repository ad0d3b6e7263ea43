import { Evaluation } from '../../../eval/evaluation.ts';
import type { Root } from '../../../eval/root.ts';
import type { Value } from '../../../eval/value.ts';
import { type Variation, variationOf, WORKSPACE } from '../../../eval/variation.ts';
import type { Term } from '../../../flow/resolve.ts';
import { cached } from '../../../model/cache.ts';

/** One root, evaluated in any workspace. What does not depend on the workspace is computed once. */
export class Trials {
  private readonly base: Evaluation;
  private readonly tried = new Map<string, Evaluation>();
  private firstInFull: Evaluation | undefined;

  constructor(root: Root) {
    this.base = Evaluation.of(root);
  }

  get root(): Root {
    return this.base.root;
  }

  /** For evaluating much of the root. A variation takes over only what its base has computed, so the first is the base. */
  inFull(workspace: string): Evaluation {
    const variation = variationFor(workspace);
    return this.firstInFull?.varying(variation) ?? (this.firstInFull = Evaluation.under(this.root, { variation }));
  }

  /** Without a workspace, whatever depends on it is opaque. */
  valueOf({ node, expression }: Term, workspace?: string): Value {
    if (expression.kind === 'literal' && typeof expression.value === 'string') return expression.value;
    return (workspace === undefined ? this.base : this.in(workspace)).anyScopeAt(node).evaluate(expression).value;
  }

  private in(workspace: string): Evaluation {
    return cached(this.tried, workspace, () => this.base.varying(variationFor(workspace)));
  }
}

function variationFor(workspace: string): Variation {
  return variationOf([{ variable: WORKSPACE, path: [], value: workspace }]);
}
