import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { spawn } from 'cross-spawn';
import { TofuError } from './error.ts';

export interface Output {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface Program {
  readonly path: string;
  /** For messages. */
  readonly name: string;
}

/** A runner kills a cancelled job after ten seconds, and the scratch copies must be gone by then. */
const GRACE_MS = 4000;
const WINDOWS = process.platform === 'win32';

/** Runs every child process. Its commands share one time limit, which does not run between them. */
export class ProcessRunner {
  private readonly timeoutMs: number;
  private readonly signal: AbortSignal | undefined;
  private spentMs = 0;

  constructor(timeoutMs: number, signal: AbortSignal | undefined) {
    this.timeoutMs = timeoutMs;
    this.signal = signal;
  }

  async run(
    program: Program,
    args: readonly string[],
    cwd: string,
    env: NodeJS.ProcessEnv,
    input = '',
  ): Promise<Output> {
    const command = `\`${program.name} ${args[0]}\``;
    const timedOut = new TofuError(
      `${command} did not finish within the time limit of ${this.timeoutMs / 1000} s, which \`timeout\` sets`,
    );
    this.signal?.throwIfAborted();
    if (this.spentMs >= this.timeoutMs) throw timedOut;

    const started = performance.now();
    // In a process group of its own, providers and scripts can be stopped with it.
    const child = spawn(program.path, args, { cwd, env: { ...env, PWD: cwd }, detached: !WINDOWS, windowsHide: true });
    child.stdin.on('error', () => undefined).end(input);
    let killTimer: NodeJS.Timeout | undefined;
    const stop = (): void => {
      signalTree(child.pid, 'SIGINT');
      killTimer ??= setTimeout(() => {
        signalTree(child.pid, 'SIGKILL');
        // A daemon that left the group may still hold the pipes.
        child.stdout.destroy();
        child.stderr.destroy();
      }, GRACE_MS);
    };
    const limitTimer = setTimeout(stop, this.timeoutMs - this.spentMs);
    this.signal?.addEventListener('abort', stop);

    const [stdout, stderr, end] = await Promise.allSettled([
      textOf(child.stdout),
      textOf(child.stderr),
      once(child, 'close'),
    ]);
    clearTimeout(limitTimer);
    clearTimeout(killTimer);
    this.signal?.removeEventListener('abort', stop);
    this.spentMs += performance.now() - started;

    if (killTimer) {
      if (!WINDOWS) signalTree(child.pid, 'SIGKILL');
      this.signal?.throwIfAborted();
      throw timedOut;
    }
    if (end.status === 'rejected') throw new TofuError(`${command} could not be started (${end.reason.code})`);
    if (stdout.status === 'rejected' || stderr.status === 'rejected')
      throw new TofuError(`${command} printed more than can be held in memory`);
    if (child.exitCode === null) throw new TofuError(`${command} was ended by ${child.signalCode}`);
    return { exitCode: child.exitCode, stdout: stdout.value, stderr: stderr.value };
  }
}

/** Keeps a byte order mark, which a file that git prints may have. */
async function textOf(stream: NodeJS.ReadableStream): Promise<string> {
  return (await buffer(stream)).toString();
}

function signalTree(pid: number | undefined, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (WINDOWS) return void spawn('taskkill', ['/pid', String(pid), '/t', '/f']).on('error', () => undefined);
  try {
    process.kill(-pid, signal);
  } catch {
    // The group has ended already.
  }
}
