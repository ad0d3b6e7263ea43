import { not, type Truth } from '../../../model/truth.ts';
import type { ScriptCall } from './program.ts';

/** A place where a script tests something. */
interface Branch {
  /** Whether the test holds when the object exists. Undefined where we cannot tell. */
  readonly holdsIfFound: Truth;
  readonly whenTrue: string;
  readonly whenFalse: string;
}

function senseOfShellTest(written: string): Truth {
  const test = written.trim();
  if (test.startsWith('!')) return not(senseOfShellTest(test.slice(1)));
  const inBrackets = /^(?:\[\[?|test)\s(.*?)[\s\]]*$/.exec(test)?.[1]?.trim();
  // A command succeeds when it finds its object, unless it is searching an error message.
  if (inBrackets === undefined) return /&&|\|\||grep\s+-\w*v|2>&1\s*\|(?!\|)/.test(test) ? undefined : true;
  if (inBrackets.startsWith('!')) return not(senseOfShellTest(`[ ${inBrackets.slice(1)} ]`));
  if (/\s(-a|-o|&&|\|\|)\s/.test(inBrackets)) return undefined;
  if (/^-[defnLrs]\s|^"?\$\?"?\s+(-eq|==?)\s+"?0"?$/.test(inBrackets)) return true;
  return /^-z\s|^"?\$\?"?\s+(-ne|!=|-gt)\s+"?0"?$/.test(inBrackets) ? false : undefined;
}

function senseOfPythonTest(written: string): Truth {
  const test = written.trim();
  if (/^not\s/.test(test)) return not(senseOfPythonTest(test.slice(4)));
  if (/^any\(/.test(test) && !/\bnot\b|!=/.test(test)) return true;
  if (/\s(and|or|if)\s/.test(test)) return undefined;
  if (/\snot in\s|\sis None$/.test(test)) return false;
  return /\b(exists|is_?file|is_?dir)\(|\sin\s|\sis not None$|returncode\s*==\s*0$/.test(test) || undefined;
}

/** Without an `else`, the other answer is a default that stands elsewhere in the script. */
function branchesIn(code: string, pattern: RegExp, senseOf: (test: string) => Truth): Branch[] {
  return [...code.matchAll(pattern)].map((match) => {
    const { test = '', yes = '', no = code.replace(match[0], '') } = match.groups ?? {};
    return { holdsIfFound: senseOf(test), whenTrue: yes, whenFalse: no };
  });
}

function shellBranches(code: string): Branch[] {
  const conditional = /\bif\s(?<test>[^\n]*?)[;\n]\s*then\b(?<yes>[^]*?)(?:\belse\b(?<no>[^]*?))?\bfi\b/g;
  const chain = /(?:^|;)(?!\s*(?:el)?if\s)(?<test>[^\n;]+?)&&(?<yes>[^\n;]+?)(?:\|\|(?<no>[^\n;]+))?(?=;|$)/gm;
  return [conditional, chain].flatMap((pattern) => branchesIn(code, pattern, senseOfShellTest));
}

function pythonBranches(code: string): Branch[] {
  const valueOf = (name: string): string => new RegExp(`^\\s*${name} = (.*)`, 'm').exec(code)?.[1] ?? '';
  const senseOf = (test: string): Truth => senseOfPythonTest(/^\w+$/.test(test) ? valueOf(test) : test);
  const inline = /(?<yes>"[^"]*"|'[^']*')\s+if\s+(?<test>.+?)\s+else\s+(?<no>"[^"]*"|'[^']*')/g;
  const block =
    /^(?<indent> *)if (?<test>.+):\n(?<yes>(?:\k<indent> .*\n?)+)(?:\k<indent>else:\n(?<no>(?:\k<indent> .*\n?)+))?/gm;
  const attempt = /^(?<indent> *)try:\n(?<yes>(?:\k<indent> .*\n)+)\k<indent>except.*:\n(?<no>(?:\k<indent> .*\n?)+)/gm;
  const spelt = branchesIn(code, /\bstr\((?<test>.+?)\)\.lower\(\)/g, senseOf);
  return [
    ...[inline, block].flatMap((pattern) => branchesIn(code, pattern, senseOf)),
    ...branchesIn(code.toLowerCase(), attempt, () => true),
    ...spelt.map((branch) => ({ ...branch, whenTrue: 'true', whenFalse: 'false' })),
  ];
}

function writes(code: string, answer: string): boolean {
  return code.split(/[\s"'\\:=,;{}()]+/).includes(answer);
}

/** Whether a script gives this answer when it finds its object, or when it does not. Undefined unless its own tests show it. */
export function meansFound(program: ScriptCall, answer: string): Truth {
  if (!program.language || answer === '') return undefined;
  const branches = (program.language === 'shell' ? shellBranches : pythonBranches)(program.code);
  const [first, ...others] = branches
    .filter(({ whenTrue, whenFalse }) => writes(whenTrue, answer) !== writes(whenFalse, answer))
    .map(({ holdsIfFound, whenTrue }) => (writes(whenTrue, answer) ? holdsIfFound : not(holdsIfFound)));
  return others.every((other) => other === first) ? first : undefined;
}
