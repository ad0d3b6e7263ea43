// Runs HashiCorp's parser, which sets globals and can hang or crash on odd input, away from the main thread.
import { parentPort } from 'node:worker_threads';

export interface WorkerRequest {
  readonly name: string;
  readonly text: string;
}

/** The error's text, or null for a file that converts. The first reply is sent unasked, once the parser has loaded. */
export type WorkerReply = string | null;

// Once bundled as a module, the package still looks for its wasm through `__dirname`. So it is imported afterwards.
Object.assign(globalThis, { __dirname: import.meta.dirname });
const { parse } = await import('@cdktf/hcl2json');

function reply({ name, text }: WorkerRequest): Promise<void> {
  return parse(name, text)
    .then(
      () => null,
      (error: unknown) => (error instanceof Error ? error.message : String(error)),
    )
    .then((message: WorkerReply) => parentPort?.postMessage(message));
}

await reply({ name: 'empty.tf', text: '' });
// Go writes the stack of a crash straight to the process's standard error.
Object.assign(globalThis, { fs: { writeSync: (_descriptor: number, bytes: Uint8Array) => bytes.length } });
parentPort?.on('message', (request: WorkerRequest) => void reply(request));
