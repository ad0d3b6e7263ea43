import type { Root } from '../../eval/root.ts';
import { cached } from '../../model/cache.ts';
import { positionAt } from '../../model/range.ts';
import { graphOf } from '../../semantic/graph.ts';
import { blockAt } from '../../semantic/module.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import type { CheckOptions } from '../options.ts';
import { type AttributeAt, attributesAt, secretBehind } from './dependence.ts';
import { OutsideValues, looksPrivate } from './inputs.ts';
import { argumentsOn } from './places.ts';
import { type Redact, redactor, withoutQuoted } from './redact.ts';

const CREDENTIAL_NAME = /SECRET|TOKEN|PASSWORD|CREDENTIALS$|(?<!^INPUT)_KEY$/i;
const SHORTEST_CREDENTIAL = 8;
/** A block's address within its module, and an instance's key. */
const KEYED_ADDRESS = /(?<![\w-])((?:data\.)?[\w-]+\.[\w-]+)(\["(?:[^"\\\n]|\\.)*"\])/g;

/** For text that concerns no single root. */
export function runRedactor(options: CheckOptions): Redact {
  return redactor({ secret: credentialsOf(options), plain: [] });
}

/** Hides what reaches a root from outside its source, its sensitive values, and what is computed from either. */
export function rootRedactor({ options, repository }: Run, { deployment, root }: LoadedDeployment): Redact {
  const inputs = new OutsideValues(root, (path) => looksPrivate(path, options.cwd, repository.topOf(deployment.root)));
  const isPublic = (text: string): boolean => inputs.isPublic(text);
  const backend = deployment.backendConfig.flatMap((setting) => /=([^]*)/.exec(setting)?.slice(1) ?? []);
  const withoutValues = redactor({
    secret: [...credentialsOf(options), ...inputs.sensitiveValues],
    plain: [...inputs.outsideValues, ...backend],
    isPublic,
  });
  const variables = inputs.secretVariables;
  if (variables.size === 0) return withoutValues;

  // A key or a quoted value may be any part or transform of a secret, so no search would find it.
  const dependsOnSecret = (starts: readonly AttributeAt[] | undefined): boolean =>
    !starts || secretBehind(root, starts, { variables, marked: false }) !== undefined;
  const secretKeys = new Map<string, boolean>();
  const hasSecretKeys = (address: string): boolean =>
    cached(secretKeys, address, () => dependsOnSecret(repetitionsAt(root, address)));
  return (text, about) => {
    const line = about && text.includes('"') && { file: about.source.path, ...positionAt(about.source, about.start) };
    if (line && dependsOnSecret(argumentsOn(root, line, true))) return withoutQuoted(withoutValues(text), isPublic);
    return withoutValues(text).replace(KEYED_ADDRESS, (whole, address: string, key: string) =>
      hasSecretKeys(address) ? address + withoutQuoted(key, isPublic) : whole,
    );
  };
}

/** Undefined where no module that we read has such a block. */
function repetitionsAt(root: Root, address: string): AttributeAt[] | undefined {
  const nodes = graphOf(root.tree)
    .all()
    .filter(({ module }) => blockAt(module, address));
  const found = nodes.flatMap((node) => attributesAt(node, [blockAt(node.module, address)?.repetition?.attribute]));
  return nodes.length > 0 ? found : undefined;
}

function credentialsOf({ secrets, env }: CheckOptions): string[] {
  const fromEnvironment = Object.entries(env).flatMap(([name, value = '']) =>
    CREDENTIAL_NAME.test(name) && value.length >= SHORTEST_CREDENTIAL ? [value] : [],
  );
  return [...secrets, ...fromEnvironment];
}
