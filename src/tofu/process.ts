import { execa } from 'execa';
import type { Binary } from './binary.ts';
import type { Environment } from './environment.ts';
import { TofuError } from './error.ts';

export interface Output {
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** A runner kills a cancelled job after ten seconds, and the scratch copies must be gone by then. */
const GRACE_MS = 4000;
/** Just under the longest string that Node can hold. */
const MAX_OUTPUT = 500_000_000;
const WINDOWS = process.platform === 'win32';

/** Runs one root's commands. They share one time limit, which does not run between them. */
export class Runner {
  private readonly binary: Binary;
  private readonly timeoutMs: number;
  private readonly signal: AbortSignal | undefined;
  private spentMs = 0;

  constructor(binary: Binary, timeoutMs: number, signal: AbortSignal | undefined) {
    this.binary = binary;
    this.timeoutMs = timeoutMs;
    this.signal = signal;
  }

  async run(args: readonly string[], cwd: string, env: Environment): Promise<Output> {
    const command = `\`${this.binary.name} ${args[0]}\``;
    const timedOut = new TofuError(`${command} did not finish within the time limit of ${this.timeoutMs / 1000} s`);
    this.signal?.throwIfAborted();
    if (this.spentMs >= this.timeoutMs) throw timedOut;

    const started = performance.now();
    const child = execa(this.binary.path, args, {
      cwd,
      env: { ...env, PWD: cwd },
      extendEnv: false,
      stdin: 'ignore',
      reject: false,
      maxBuffer: MAX_OUTPUT,
      // In a process group of its own, providers and scripts can be stopped with it.
      detached: !WINDOWS,
    });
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

    const result = await child;
    clearTimeout(limitTimer);
    clearTimeout(killTimer);
    this.signal?.removeEventListener('abort', stop);
    this.spentMs += performance.now() - started;

    if (killTimer) {
      if (!WINDOWS) signalTree(child.pid, 'SIGKILL');
      this.signal?.throwIfAborted();
      throw timedOut;
    }
    if (result.isMaxBuffer) throw new TofuError(`${command} printed more than ${MAX_OUTPUT / 1e6} MB`);
    if (result.signal) throw new TofuError(`${command} was ended by ${result.signal}`);
    if (result.exitCode === undefined) throw new TofuError(`${command} could not be started (${result.code})`);
    return { exitCode: result.exitCode, stdout: result.stdout, stderr: result.stderr };
  }
}

function signalTree(pid: number | undefined, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (WINDOWS) return void execa('taskkill', ['/pid', String(pid), '/t', '/f'], { reject: false });
  try {
    process.kill(-pid, signal);
  } catch {
    // The group has ended already.
  }
}
