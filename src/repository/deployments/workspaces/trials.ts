import { checkoutFiles } from '../../../eval/checkout-files.ts';
import type { Files } from '../../../eval/context.ts';
import { Evaluation } from '../../../eval/evaluation.ts';
import type { Root } from '../../../eval/root.ts';
import type { Value } from '../../../eval/value.ts';
import { type Variation, variationOf, WORKSPACE } from '../../../eval/variation.ts';
import type { Term } from '../../../flow/resolve.ts';
import { cached } from '../../../model/cache.ts';
import { DEFAULT_WORKSPACE } from '../../../model/deployment.ts';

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
    if (this.firstInFull) return this.firstInFull.varying(variation);
    return (this.firstInFull = Evaluation.under(this.root, { variation, files: filesForTrials(this.root) }));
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

/** An earlier step may supply a file that is missing here, but none does so for a workspace that nobody has named. */
function filesForTrials(root: Root): Files {
  const files = checkoutFiles(root.files);
  const isAbsent = (path: Value): boolean =>
    typeof path === 'string' && path.includes(DEFAULT_WORKSPACE) && root.files.kind(path) === 'missing';
  return {
    ...files,
    exists: (path, at) => (isAbsent(path) ? false : files.exists(path, at)),
    read: (path, at) => (isAbsent(path) ? 'missing' : files.read(path, at)),
  };
}

function variationFor(workspace: string): Variation {
  return variationOf([{ variable: WORKSPACE, path: [], value: workspace }]);
}
