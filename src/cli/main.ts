#!/usr/bin/env node
import { UserError } from '../model/user-error.ts';
import { printMessage } from './output.ts';
import { runProgram } from './program.ts';

// The exit code is set and never forced, so that a large report reaches a slow pipe in full.
try {
  process.exitCode = await runProgram(process.argv);
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  printMessage(error instanceof UserError ? `error: ${message}` : `unexpected error: ${message}`);
  process.exitCode = 2;
}
