/** Undefined where it depends on what we do not know. */
export type Truth = boolean | undefined;

export function all(answers: readonly Truth[]): Truth {
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

export function any(answers: readonly Truth[]): Truth {
  return answers.includes(true) ? true : answers.includes(undefined) ? undefined : false;
}

export function not(answer: Truth): Truth {
  return answer === undefined ? undefined : !answer;
}
