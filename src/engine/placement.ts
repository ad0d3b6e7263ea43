import type { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Attribute, Block } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import {
  repeatableBlocks,
  withoutAlias,
  type Module,
  type ModuleCall,
  type ModuleTree,
  type RepeatableBlock,
} from '../semantic/module.ts';
import { inModule, withoutKeys } from '../model/address.ts';
import type { DiagnosticPlace, PlanDiagnostic } from '../model/plan.ts';
import { encloses, lineStarts, textOf, type Range, type SourceFile } from '../model/range.ts';

/** A module as some chain of calls reaches it. */
export interface Reached {
  readonly tree: ModuleTree;
  /** Without instance keys. */
  readonly address: string;
  /** The call in the user's own code that brings in an installed module. */
  readonly installedBy: ModuleCall | undefined;
}

/** Where in the configuration a diagnostic points. */
export interface Placed {
  readonly range: Range;
  /** Of the block, or empty. */
  readonly address: string;
  readonly reached: Reached;
  readonly module: Module;
  readonly block: Block | undefined;
  readonly repeatable: RepeatableBlock | undefined;
  readonly attribute: Attribute | undefined;
  /** An instance of the module, if the source shows one. */
  readonly scope: ModuleScope | undefined;
}

const MOST_MODULE_PATHS = 20_000;

export function reachedModules(root: ModuleTree): Reached[] {
  const found: Reached[] = [{ tree: root, address: '', installedBy: undefined }];
  for (const { tree, address, installedBy } of found) {
    for (const [name, child] of found.length < MOST_MODULE_PATHS ? tree.children : []) {
      const call = child.installed ? tree.module.calls.get(name) : undefined;
      found.push({ tree: child, address: inModule(address, `module.${name}`), installedBy: installedBy ?? call });
    }
  }
  return found;
}

function offsetOf(source: SourceFile, line: number, column: number): number {
  const start = lineStarts(source)[line - 1] ?? source.text.length;
  return start + [...source.text.slice(start, start + 2 * column)].slice(0, column - 1).join('').length;
}

function rangeOf(place: DiagnosticPlace, source: SourceFile): Range {
  const start = offsetOf(source, place.line, place.column);
  return { source, start, end: Math.max(start, offsetOf(source, place.endLine, place.endColumn)) };
}

interface Declaration {
  readonly address: string;
  readonly block?: Block;
  readonly repeatable?: RepeatableBlock;
  readonly attributes: readonly Attribute[];
}

function declarationsIn(module: Module): Declaration[] {
  const of = (address: string, block: Block): Declaration => ({ address, block, attributes: allAttributes(block) });
  const target = ({ attributes }: Block): string => {
    const to = attributes.get('to');
    return to ? textOf(to.value).replace(/\[.*?\]+|"/g, '') : '';
  };
  return [
    ...repeatableBlocks(module).map((one) => ({
      ...of(one.address, one.block),
      repeatable: one,
    })),
    ...[...module.locals].map(([name, attribute]) => ({ address: `local.${name}`, attributes: [attribute] })),
    ...[...module.outputs].map(([name, block]) => of(`output.${name}`, block)),
    ...[...module.variables].map(([name, block]) => of(`var.${name}`, block)),
    ...[...module.providers].map(([name, block]) => of(`provider.${withoutAlias(name)}`, block)),
    ...module.imports.map((block) => of(target(block), block)),
  ];
}

/** Finds the places of one root's diagnostics. */
export class Placer {
  private readonly modules: readonly Reached[];
  private readonly scopes: readonly ModuleScope[];

  constructor(evaluation: Evaluation) {
    this.modules = reachedModules(evaluation.root.tree);
    this.scopes = evaluation.scopes();
  }

  /** Undefined where it names neither a place nor a block that we have read. */
  place({ place, address }: PlanDiagnostic): Placed | undefined {
    const named = withoutKeys(address ?? '');
    const candidates = this.modules.flatMap((reached) => {
      const { module } = reached.tree;
      const source = place && module.files.find(({ path }) => path === place.file);
      const own = place
        ? undefined
        : module.resources.get(named.slice(reached.address ? reached.address.length + 1 : 0));
      const range = source ? rangeOf(place, source) : named.startsWith(reached.address) ? own?.block.header : undefined;
      return range ? [this.within(reached, range)] : [];
    });
    // tofu does not say which call of a module failed. One whose instances the source decided is the least likely.
    const isOpen = ({ scope, repeatable }: Placed): boolean => !!scope && !!repeatable && !scope.instances(repeatable);
    return (
      candidates.find((candidate) => candidate.address === named) ??
      candidates.find(isOpen) ??
      candidates.find(({ scope }) => scope) ??
      candidates[0]
    );
  }

  private within(reached: Reached, range: Range): Placed {
    const { module } = reached.tree;
    const point = { ...range, end: range.start };
    const inside = (outer: Range | undefined): boolean => !!outer && encloses(outer, point);
    const found = declarationsIn(module).find(({ block, attributes }) => attributes.some(inside) || inside(block));
    return {
      range,
      address: found ? inModule(reached.address, found.address) : reached.address,
      reached,
      module,
      block: found?.block,
      repeatable: found?.repeatable,
      attribute: found?.attributes.find(inside),
      scope: this.scopes.find(({ configAddress }) => configAddress === reached.address),
    };
  }
}
