#!/usr/bin/env node
import module from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';

// Node 22 and later keep compiled code between runs, but only of what is loaded after this call.
const caching: Pick<typeof module, 'builtinModules'> & { enableCompileCache?(directory: string): unknown } = module;
caching.enableCompileCache?.(join(process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache'), 'tofu-converge'));
const { runProgram } = await import('./program.ts');

// The exit code is set and never forced, so that a large report reaches a slow pipe in full.
process.exitCode = await runProgram(process.argv);
