// Plans the creation of every resource type of the named providers, and compares what is unknown with
// isUnknownOnCreate. Exits 1 where that is sure and the plan disagrees. Takes a few minutes for each large provider.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { planEveryType } from '../../__tests__/providers/support/plan-every-type.ts';

const verbose = process.argv.includes('--misses');
for (const provider of process.argv.slice(2).filter((word) => !word.startsWith('--'))) {
  for (const optional of [false, true]) {
    const directory = mkdtempSync(join(tmpdir(), 'tofu-converge-sweep-'));
    try {
      const { asked, planned, right, wrong, missed } = await planEveryType(directory, [provider], { optional });
      console.log(
        `${provider}, ${optional ? 'optional' : 'required'} arguments: ${planned.length} of ${asked} types planned;`,
        `attributes: ${right} rightly unknown, ${wrong.length} wrongly unknown, ${missed.length} missed`,
      );
      for (const name of wrong) console.log(`  wrong  ${name}`);
      if (verbose) for (const name of missed) console.log(`  missed ${name}`);
      if (wrong.length > 0) process.exitCode = 1;
    } finally {
      rmSync(directory, { recursive: true, force: true });
    }
  }
}
