import { resolve } from 'node:path';
import { declaredMarks, isSecret } from '../../eval/marks.ts';
import type { Root } from '../../eval/root.ts';
import type { Expression } from '../../hcl/ast.ts';
import { childrenOf, someNode } from '../../hcl/walk.ts';
import { UNDECIDED } from '../../repository/deployments/terragrunt/expressions.ts';
import { isInside } from '../../repository/paths.ts';
import { holdsSecrets } from '../../repository/var-files.ts';
import { isVarFile } from '../../semantic/file-names.ts';
import { modulesOf } from '../../semantic/graph.ts';
import type { Assignment, Module } from '../../semantic/module.ts';
import { piecesOf } from './redact.ts';

/** The values that reach a deployment from outside its source. */
export class OutsideValues {
  private readonly root: Root;
  private readonly isPrivateFile: (path: string) => boolean;
  private shown: readonly string[] | undefined;

  /** `isPrivateFile` tells a var file that readers of the repository cannot see. */
  constructor(root: Root, isPrivateFile: (path: string) => boolean) {
    this.root = root;
    this.isPrivateFile = isPrivateFile;
  }

  /** The values of the variables that are marked as sensitive or ephemeral, from any source. */
  get sensitiveValues(): string[] {
    const { tree, assignments } = this.root;
    const defaults = modulesOf(tree, ({ installed }) => !installed).flatMap((module) =>
      [...module.variables].flatMap(
        ([name, { attributes }]) => (isMarked(module, name) && attributes.get('default')) || [],
      ),
    );
    return [...assignments.filter(({ name }) => isMarked(tree.module, name)), ...defaults].flatMap(valuesOf);
  }

  /** The other values that the repository does not hold. */
  get outsideValues(): string[] {
    return this.root.assignments.filter((one) => this.isFromOutside(one)).flatMap(valuesOf);
  }

  /** The variables of the root whose values, or any part of them, may be secret. */
  get secretVariables(): Set<string> {
    const { tree, assignments } = this.root;
    const isSecretValue = (assignment: Assignment): boolean =>
      isMarked(tree.module, assignment.name) ||
      isUndecided(assignment) ||
      (this.isFromOutside(assignment) &&
        valuesOf(assignment)
          .flatMap(piecesOf)
          .some((one) => !this.isPublic(one)));
    const declared = assignments.filter(({ name }) => tree.module.variables.has(name));
    return new Set(declared.filter(isSecretValue).map(({ name }) => name));
  }

  /** Whether the repository shows this text anyway. */
  isPublic(text: string): boolean {
    const { deployment, tree, assignments } = this.root;
    const isShown = (one: Assignment): boolean => !this.isFromOutside(one) && !isMarked(tree.module, one.name);
    this.shown ??= [
      [deployment.root, deployment.environment, deployment.workspace, ...deployment.varFiles].join('\n'),
      ...modulesOf(tree).flatMap(({ files }) => files.map((file) => file.text)),
      assignments
        .flatMap((one) => (isShown(one) && typeof one.value !== 'string' ? literalsIn(one.value, true) : []))
        .join('\n'),
    ];
    return this.shown.some((shown) => shown.includes(text));
  }

  private isFromOutside({ value }: Assignment): boolean {
    return typeof value === 'string' || (isVarFile(value.source.path) && this.isPrivateFile(value.source.path));
  }
}

/** What can be told without asking git: it lies outside the repository, or its name says so. */
export function looksPrivate(path: string, cwd: string, top: string): boolean {
  return holdsSecrets(path) || !isInside(top, resolve(cwd, path));
}

function isMarked({ variables }: Module, name: string): boolean {
  return isSecret({ marks: declaredMarks(variables.get(name)) });
}

/** It comes from an encrypted file, the environment, a command or another unit's state. */
function isUndecided({ value }: Assignment): boolean {
  return typeof value !== 'string' && someNode(value, (node) => node.kind === 'call' && node.name === UNDECIDED);
}

function valuesOf({ value }: Assignment): string[] {
  return typeof value === 'string' ? [value] : literalsIn(value, false);
}

function literalsIn(expression: Expression, withKeys: boolean): string[] {
  if (expression.kind === 'literal') return [String(expression.value)];
  if (expression.kind === 'call' && expression.name === UNDECIDED) return [];
  const skipsKeys = expression.kind === 'object' && !withKeys;
  const parts = skipsKeys ? expression.items.map(({ value }) => value) : childrenOf(expression);
  return parts.flatMap((part) => literalsIn(part, withKeys));
}
