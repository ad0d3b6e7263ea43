// Whether a change to data files can matter to a deployment. By its text, `file("${dir}/${name}")` may read any of them.
import { isDeepStrictEqual } from 'node:util';
import type { Evaluation } from '../eval/evaluation.ts';
import { functionsWith } from '../eval/functions/index.ts';
import { LIMITS } from '../eval/limits.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { oncePer } from '../model/cache.ts';
import { encloses } from '../model/range.ts';
import { isPlain } from '../objects/text-match.ts';
import { callsIn, type CallSite } from '../semantic/declarations.ts';
import { modulesOf } from '../semantic/graph.ts';
import type { FileReader, Module, ModuleTree } from '../semantic/module.ts';
import { argumentOf } from './edits.ts';
import { instancesOf } from './state.ts';

const FILE_FUNCTIONS = functionsWith(({ readsFiles }) => readsFiles);

const fileCallsIn = oncePer((module: Module) => FILE_FUNCTIONS.flatMap((name) => callsIn(module).get(name) ?? []));

const readsFiles = oncePer((tree: ModuleTree) => modulesOf(tree).some((module) => fileCallsIn(module).length > 0));

/** Whether a function of the applied configuration asks about a file or a directory that is otherwise `now`. */
export function asksAboutChangedFile(applied: Evaluation, now: FileReader): boolean {
  const scopes = [applied.rootScope];
  for (const scope of scopes) {
    if (scopes.length > LIMITS.moduleInstances) return true;
    for (const site of fileCallsIn(scope.module)) evaluateAround(site, scope);
    for (const call of scope.module.calls.values()) {
      const tree = scope.tree.children.get(call.name);
      if (tree && readsFiles(tree)) scopes.push(...instancesOf(scope, call).flatMap(({ child }) => child ?? []));
    }
  }
  const { paths, directories } = applied.fileQuestions;
  const differ = (asked: ReadonlySet<string>, answerOf: (files: FileReader, path: string) => unknown): boolean =>
    [...asked].some(
      (path) => isPlain(path) && !isDeepStrictEqual(answerOf(applied.root.files, path), answerOf(now, path)),
    );
  return (
    applied.budget.exhausted ||
    differ(paths, (files, path) => [files.kind(path), files.read(path)]) ||
    differ(directories, (files, path) => files.list(path))
  );
}

/** The value that holds a call, since only that has the names which its loops bind. */
function evaluateAround({ call, declaration }: CallSite, scope: ModuleScope): void {
  const { kind, attributes, repeatable } = declaration;
  const attribute = attributes.find((one) => encloses(one, call));
  if (!attribute) return;
  if (kind === 'local') return void scope.local(attribute.name);
  const names = argumentOf(declaration, attribute);
  for (const instance of repeatable ? instancesOf(scope, repeatable) : [undefined]) {
    const isArgument = names !== 'all' && names.some((name) => instance?.argument(name));
    if (!isArgument) scope.evaluate(attribute.value, instance);
  }
}
