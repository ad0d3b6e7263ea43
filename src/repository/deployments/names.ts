import { stagesIn, wordsOf } from '../../model/stages.ts';

const SHARED = /^(?:all|base|common|defaults?|general|globals?|shared)$/i;

/** Whether a name holds a usual word for a stage, as `weu-prod` does. */
export function namesStage(name: string): boolean {
  return stagesIn(name).length > 0;
}

/** Whether a file or a map's entry of this name is meant for every environment. */
export function namesShared(name: string): boolean {
  return SHARED.test(name.replace(/^[_\W]+/, ''));
}

/** The environment that a name such as `app-prod` stands for. The longest wins, so `pre-prod` is not one of `prod`. */
export function namedBy<Named extends { readonly environment: string }>(
  name: string | undefined,
  all: readonly Named[],
): Named | undefined {
  const spelt = (text = ''): string => `-${wordsOf(text).join('-')}-`;
  return all
    .filter(({ environment }) => spelt(name).includes(spelt(environment)))
    .sort((a, b) => b.environment.length - a.environment.length)[0];
}
