import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { assetPath } from './assets.ts';
import type { WorkerReply, WorkerRequest } from './hcl2json-worker.ts';

/** Columns count characters as a reader sees them. */
export interface Diagnostic {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly summary: string;
  readonly detail: string;
}

export type SyntaxVerdict = 'valid' | 'no answer' | Diagnostic;

/** It takes seconds and a gigabyte on a file ten times this size. */
const MAX_LENGTH = 512 * 1024;
const START_TIMEOUT_MS = 30_000;
const FILE_TIMEOUT_MS = 5_000;
/** After this many crashes or time-outs, no more files are tried. */
const MAX_FAILURES = 3;

/** Each diagnostic starts with the file's name, so this one marks where the second begins. */
const NAME = '\u0001';
const FIRST_DIAGNOSTIC = /^parse config: \[.:(\d+),(\d+)-(?:(\d+),)?(\d+): ([^;]*); (.*)/s;

/** hcl2json in a worker thread, which starts on first use and never keeps the process alive. */
export class ReferenceParser {
  private readonly timeoutMs: number;
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private failures = 0;

  constructor(timeoutMs = FILE_TIMEOUT_MS) {
    this.timeoutMs = timeoutMs;
  }

  /** Never rejects. */
  judge(text: string): Promise<SyntaxVerdict> {
    const verdict = this.queue.then(() => this.ask(text));
    this.queue = verdict;
    return verdict;
  }

  private async ask(text: string): Promise<SyntaxVerdict> {
    if (text.length > MAX_LENGTH || this.failures >= MAX_FAILURES) return 'no answer';
    try {
      if (!this.worker) await nextReply((this.worker = startWorker()), START_TIMEOUT_MS);
      this.worker.postMessage({ name: NAME, text } satisfies WorkerRequest);
      return toVerdict(await nextReply(this.worker, this.timeoutMs));
    } catch {
      this.failures++;
      void this.worker?.terminate();
      this.worker = undefined;
      return 'no answer';
    }
  }
}

function startWorker(): Worker {
  const here = fileURLToPath(import.meta.url);
  const runsSource = here.endsWith('.ts') && Boolean((process.features as { typescript?: unknown }).typescript);
  const script = runsSource ? here.replace(/[\w-]+\.ts$/, 'hcl2json-worker.ts') : assetPath('hcl2json', 'index.js');
  // Its output is captured and never read, as ours may be JSON.
  const worker = new Worker(script, { stdout: true, stderr: true, execArgv: [], env: {} });
  // An error between two requests would otherwise end the process.
  worker.on('error', () => undefined).unref();
  return worker;
}

function nextReply(worker: Worker, timeoutMs: number): Promise<WorkerReply> {
  let timer: NodeJS.Timeout;
  return new Promise<WorkerReply>((resolve, reject) => {
    // If our own thread was busy meanwhile, the reply is waiting: let it in first.
    timer = setTimeout(() => setImmediate(reject, new Error('hcl2json timed out')), timeoutMs);
    worker.once('message', resolve).once('exit', reject);
  }).finally(() => {
    clearTimeout(timer);
    worker.removeAllListeners('message').removeAllListeners('exit').unref();
  });
}

function toVerdict(reply: WorkerReply): SyntaxVerdict {
  // These come after parsing, from valid code that has no JSON form.
  if (reply === null || reply.startsWith('convert to HCL:')) return 'valid';
  const match = FIRST_DIAGNOSTIC.exec(reply);
  if (!match) throw new Error(reply);
  const [, line, column, endLine = line, endColumn, summary = '', rest = ''] = match;
  const [detail = ''] = rest.slice(0, -1).split(new RegExp(` ${NAME}:\\d+,\\d+-[\\d,]+: `));
  return {
    line: Number(line),
    column: Number(column),
    endLine: Number(endLine),
    endColumn: Number(endColumn),
    summary,
    detail: detail.replace(new RegExp(`${NAME}:(\\d+)[\\d,-]*\\d`, 'g'), 'line $1'),
  };
}
