import * as core from '@actions/core';
import { cancelOnSignals } from '../check/cancel.ts';
import { run } from './run.ts';

process.exitCode = await run({ toolkit: core, env: process.env, signal: cancelOnSignals() });
