const STAGE =
  /^(?:(?:pre|non)?prod(?:uction)?|prd|live|dev(?:el|elop|elopment)?|stag(?:e|ing)|stg|test(?:ing)?|tst|qa|uat|sit|int|integration|acc|acceptance|sandbox|sbx|demo|perf|preview|review)\d*$/i;

/** `pre-prod` is one word, as it must never pass for `prod`. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/(?<!\p{L})(pre|non)[-_](?=prod)/giu, '$1')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** The usual words for a stage that a name holds, as `weu-prod` does. */
export function stagesIn(name: string): string[] {
  return wordsOf(name.toLowerCase()).filter((word) => STAGE.test(word));
}
