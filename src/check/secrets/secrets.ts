import type { Expression } from '../../hcl/ast.ts';
import { childrenOf, ungroup } from '../../hcl/walk.ts';
import type { Module } from '../../semantic/module.ts';
import type { LoadedDeployment } from '../load.ts';
import type { CheckOptions } from '../options.ts';
import { type Redact, redactor } from './redact.ts';

const CREDENTIAL_NAME = /SECRET|TOKEN|PASSWORD|CREDENTIALS$|(?<!^INPUT)_KEY$/i;
const SHORTEST_CREDENTIAL = 8;

/** For text that concerns no single root. */
export function runRedactor(options: CheckOptions): Redact {
  return redactor({ secret: credentialsOf(options), plain: [] });
}

/** Hides what reaches a root from outside its source, and the values of its sensitive variables. */
export function rootRedactor(options: CheckOptions, { deployment, root, modules }: LoadedDeployment): Redact {
  const secret = credentialsOf(options);
  const plain = [...options.vars, ...deployment.backendConfig].flatMap(
    (setting) => /=([^]*)/.exec(setting)?.slice(1) ?? [],
  );
  for (const [name, value] of Object.entries(options.env)) if (name.startsWith('TF_VAR_') && value) plain.push(value);

  for (const { name, value } of root.assignments) {
    if (isSensitive(root.tree.module, name)) secret.push(...(typeof value === 'string' ? [value] : literalsIn(value)));
  }
  for (const module of modules) {
    for (const [name, { attributes }] of module.variables) {
      const fallback = attributes.get('default');
      if (fallback && isSensitive(module, name)) secret.push(...literalsIn(fallback.value));
    }
  }

  const names = [deployment.root, deployment.environment, deployment.workspace].join(' ');
  const isPublic = (word: string): boolean =>
    names.includes(word) || modules.some(({ files }) => files.some(({ text }) => text.includes(word)));
  return redactor({ secret, plain, isPublic });
}

function credentialsOf({ secrets, env }: CheckOptions): string[] {
  const fromEnvironment = Object.entries(env).flatMap(([name, value = '']) =>
    CREDENTIAL_NAME.test(name) && value.length >= SHORTEST_CREDENTIAL ? [value] : [],
  );
  return [...secrets, ...fromEnvironment];
}

function isSensitive(module: Module, variable: string): boolean {
  return ['sensitive', 'ephemeral'].some((name) => {
    const flag = module.variables.get(variable)?.attributes.get(name);
    const value = flag && ungroup(flag.value);
    return value?.kind === 'literal' && String(value.value) === 'true';
  });
}

function literalsIn(expression: Expression): string[] {
  if (expression.kind === 'literal') return [String(expression.value)];
  const parts = expression.kind === 'object' ? expression.items.map(({ value }) => value) : childrenOf(expression);
  return parts.flatMap(literalsIn);
}
