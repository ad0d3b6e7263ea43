import { execa } from 'execa';
import { toolEnv } from './tools.ts';

/** The real binary in one directory, independent of the product's own runner. */
export function realTofu(cwd, { env = toolEnv(), binary = 'tofu' } = {}) {
  const run = (args, options = {}) => execa(binary, args, { cwd, env, extendEnv: false, reject: false, ...options });

  async function outcome(args) {
    const { stdout } = await run([...args, '-json']);
    const events = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
    return {
      actions: events
        .filter(({ type, change }) => type === 'planned_change' && !['read', 'noop'].includes(change.action))
        .map(({ change }) => `${change.action} ${change.resource.addr}`)
        .sort(),
      errors: events.filter(({ diagnostic }) => diagnostic?.severity === 'error').map((e) => e.diagnostic.summary),
    };
  }

  return {
    run,
    init: (...args) => run(['init', '-no-color', ...args], { reject: true }),
    /** Both give `{ actions: ['create aws_vpc.main[0]'], errors: [] }`. */
    plan: (...args) => outcome(['plan', ...args]),
    apply: (...args) => outcome(['apply', '-auto-approve', ...args]),
  };
}
