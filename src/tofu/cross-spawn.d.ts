/** Node's `spawn`, which on Windows also starts the `.cmd` shims of version managers. */
declare module 'cross-spawn' {
  export { spawn } from 'node:child_process';
}
