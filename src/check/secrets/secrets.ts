import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { parseAddress } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import { positionAt, type Range } from '../../model/range.ts';
import { graphOf } from '../../semantic/graph.ts';
import { blockAt } from '../../semantic/module.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import type { CheckOptions } from '../options.ts';
import { attributesAt, secretBehind } from './dependence.ts';
import { outsideValues, secretVariables, sensitiveValues } from './inputs.ts';
import { argumentsOn } from './places.ts';
import { MASK, type Redact, redactor, withoutQuoted } from './redact.ts';

const CREDENTIAL_NAME = /SECRET|TOKEN|PASSWORD|CREDENTIALS$|(?<!^INPUT)_KEY$/i;
const SHORTEST_CREDENTIAL = 8;
/** A block's address within its module, with an instance's key. */
const KEYED_ADDRESS = /(?<![\w-])((?:data\.)?[\w-]+\.[\w-]+)\["(?:[^"\\\n]|\\.)*"\]/g;

/** For text that concerns no single root. */
export function runRedactor(options: CheckOptions): Redact {
  return redactor({ secret: credentialsOf(options), plain: [] });
}

/** Hides what reaches a root from outside its source, its sensitive values, and what is computed from either. */
export function rootRedactor(run: Run, { deployment, root }: LoadedDeployment): Redact {
  const { secrets } = root;
  let revisions: Root[] | undefined;
  const withFormer = (): Root[] => (revisions ??= [root, run.former?.load(deployment)?.root ?? []].flat());
  const isPublic = (text: string): boolean => root.isShown(text) || withFormer().some((one) => one.isShown(text));
  const backend = deployment.backendConfig.flatMap((setting) => /=([^]*)/.exec(setting)?.slice(1) ?? []);
  const withoutValues = redactor({
    secret: [...credentialsOf(run.options), ...sensitiveValues(root)],
    plain: [...outsideValues(root), ...backend],
    isPublic: root.isShown,
  });
  const withoutComputed = (text: string): string =>
    redactor({ secret: secrets.within(text).filter((one) => !isPublic(one)), plain: [] })(text);

  const linked = (one: Root): Root => run.links?.linked(deployment, one, one === root ? 'head' : 'base') ?? one;
  const keyTests = new Map<string, (key: string) => boolean>();
  const withoutKey = (address: string, block: string): string => {
    const key = String(parseAddress(address)[0]?.key);
    if (isPublic(key)) return address;
    const mayBeSecret = cached(keyTests, block, () => keyTest(withFormer(), block, linked));
    return mayBeSecret(key) || secrets.has(key) ? `${block}["${MASK}"]` : address;
  };
  return (text, about) => {
    const masked = withoutValues(withoutComputed(text.replace(KEYED_ADDRESS, withoutKey)));
    // A failure quotes its operands, which no cell holds.
    const unquoted = about ? withoutQuoted(masked, (one) => one === MASK || isPublic(one)) : masked;
    return about && unquoted !== masked && dependsOnSecret(root, about) ? unquoted : masked;
  };
}

/** A real plan also has keys that we could not compute. Those count as secret if the block's `for_each` can read one. */
function keyTest(revisions: readonly Root[], address: string, linked: (root: Root) => Root): (key: string) => boolean {
  const places = revisions.flatMap((root) =>
    graphOf(root.tree)
      .all()
      .flatMap((node) => [blockAt(node.module, address) ?? []].flat().map((block) => ({ root, node, block }))),
  );
  if (places.length === 0) return () => revisions.some((root) => secretVariables(root).size > 0);
  const suspects = places.filter(({ root, node, block }) =>
    secretBehind(root, attributesAt(node, [block.repetition?.attribute]), { marked: false }),
  );
  const computed = new Set(
    (suspects.length > 0 ? places : []).flatMap(({ root, node, block }) =>
      Evaluation.of(linked(root))
        .scopesAt(node)
        .flatMap((scope) => scope.instances(block)?.map(({ key }) => key) ?? []),
    ),
  );
  return (key) => suspects.length > 0 && !computed.has(key);
}

function dependsOnSecret(root: Root, { source, start }: Range): boolean {
  const starts = argumentsOn(root, { file: source.path, ...positionAt(source, start) }, true);
  return starts ? secretBehind(root, starts, { marked: false }) !== undefined : secretVariables(root).size > 0;
}

function credentialsOf({ secrets, env }: CheckOptions): string[] {
  const fromEnvironment = Object.entries(env).flatMap(([name, value = '']) =>
    CREDENTIAL_NAME.test(name) && value.length >= SHORTEST_CREDENTIAL ? [value] : [],
  );
  return [...secrets, ...fromEnvironment];
}
