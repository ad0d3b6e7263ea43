import { stagesIn, wordsOf } from '../../model/stages.ts';

const SHARED = /^(?:all|base|common|defaults?|general|globals?|shared)$/i;
const LONGEST_NAME = 32;
/** Stands between the parts of a name until it is final. No file's name has it. */
export const NAME_BREAK = '\0';

/** Whether a name holds a usual word for a stage, as `weu-prod` does. */
export function namesStage(name: string): boolean {
  return stagesIn(name).length > 0;
}

/** Whether a file or a map's entry of this name is meant for every environment. */
export function namesShared(name: string): boolean {
  return SHARED.test(name.replace(/^[_\W]+/, ''));
}

/** The environment that a name such as `app-prod` stands for. The longest wins, so `prod-eu` is not one of `prod`. */
export function namedBy<Named extends { readonly environment: string }>(
  name: string | undefined,
  all: readonly Named[],
): Named | undefined {
  const spelt = (text = ''): string => `-${wordsOf(text).join('-')}-`;
  return all
    .filter(({ environment }) => spelt(name).includes(spelt(environment)))
    .sort((a, b) => b.environment.length - a.environment.length)[0];
}

/** A name may have parts, with the most general part first. A long one keeps only the end that tells it from the others. */
export function withShortNames<Named extends { readonly environment: string }>(
  environments: readonly Named[],
): Named[] {
  const paths = environments.map(({ environment }) => environment.split(NAME_BREAK));
  const taken = new Map<string, number>();
  return environments.map((one) => {
    const own = one.environment.split(NAME_BREAK);
    const endOf = (path: readonly string[], length: number): string => path.slice(-length).join('-');
    const isUnique = (length: number): boolean =>
      paths.filter((other) => endOf(other, length) === endOf(own, length)).length === 1;
    let length = own.length;
    while (length > 1 && endOf(own, length).length > LONGEST_NAME && isUnique(length - 1)) length--;
    const name = endOf(own, length);
    const count = (taken.get(name) ?? 0) + 1;
    taken.set(name, count);
    return { ...one, environment: count === 1 ? name : `${name}-${count}` };
  });
}
