const STAGE =
  /^(?:(?:pre|non)?prod(?:uction)?|prd|live|dev(?:el|elop|elopment)?|stag(?:e|ing)|stg|test(?:ing)?|tst|qa|uat|sit|int|integration|acc|acceptance|sandbox|sbx|demo|perf|preview|review)\d*$/i;
const SHARED = /^(?:all|base|common|defaults?|general|globals?|shared)$/i;

export function wordsOf(name: string): string[] {
  return name.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

export function stagesIn(name: string): string[] {
  return wordsOf(name.toLowerCase()).filter((word) => STAGE.test(word));
}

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
