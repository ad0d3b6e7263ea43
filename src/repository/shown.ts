import { declaredMarks } from '../eval/marks.ts';
import type { Root } from '../eval/root.ts';
import type { Expression } from '../hcl/ast.ts';
import { childrenOf } from '../hcl/walk.ts';
import { stagesIn } from '../model/stages.ts';
import { modulesOf } from '../semantic/graph.ts';

/** A keyword or a region, as pipelines often pass them. */
const COMMON_WORD = /^(true|false|null|[a-z]{2,12}(-gov)?-(north|south|east|west|central){1,2}-?\d)$/;

/** Tells the texts that a deployment's committed files show anyway, and the words that tell nobody anything. */
export function shownBy({
  deployment,
  tree,
  assignments,
}: Pick<Root, 'deployment' | 'tree' | 'assignments'>): (text: string) => boolean {
  const committed = (): string[] => [
    [deployment.root, deployment.environment, deployment.workspace, ...deployment.varFiles].join('\n'),
    ...modulesOf(tree).flatMap(({ files }) => files.map((file) => file.text)),
    assignments
      .filter(({ name, isOutside }) => !isOutside && !declaredMarks(tree.module.variables.get(name)))
      .flatMap(({ value }) => (typeof value === 'string' ? value : literalsIn(value)))
      .join('\n'),
  ];
  let texts: string[] | undefined;
  return (text) =>
    COMMON_WORD.test(text) || stagesIn(text)[0] === text || (texts ??= committed()).some((one) => one.includes(text));
}

function literalsIn(expression: Expression): string[] {
  return expression.kind === 'literal' ? [String(expression.value)] : childrenOf(expression).flatMap(literalsIn);
}
