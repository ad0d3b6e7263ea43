// Asks a mirrored provider what a change of each argument does, for scripts/generate/replacements.ts.
// Usage: node scripts/generate/ask-providers.ts DIRECTORY PROVIDER [TYPE...]
// It adds a line for each type to DIRECTORY/PROVIDER.jsonl, commonest first, and goes on where it was stopped.
import { appendFileSync } from 'node:fs';
import { readAnswers, answersPath, blocksByType } from './replacements/answers.ts';
import { withPlugin } from './replacements/launch.ts';
import type { Member } from './replacements/members.ts';
import { probe } from './replacements/probe.ts';
import { Subject } from './replacements/subject.ts';

/** A plan's cost follows the size of the type's schema, so `work` is a number of plans times members. */
const EFFORT = { common: { work: 250_000, rounds: 5 }, rare: { work: 30_000, rounds: 2 } };
const FEWEST_PLANS = 8;

function sizeOf(members: readonly Member[]): number {
  return members.reduce((sum, member) => sum + 1 + sizeOf(member.members), 0);
}

const [directory, provider, ...only] = process.argv.slice(2);
if (!directory || !provider) throw new Error('usage: DIRECTORY PROVIDER [TYPE...]');
const answered = readAnswers(directory, provider);
const blocks = blocksByType();

await withPlugin(provider, async (plugin) => {
  const types = [...(await plugin.resourceTypes())]
    .filter(([type]) => (only.length > 0 ? only.includes(type) : !answered.has(type)))
    .sort(([a], [b]) => (blocks.get(b) ?? 0) - (blocks.get(a) ?? 0) || a.localeCompare(b));
  for (const [type, readMembers] of types) {
    const started = Date.now();
    const { work, rounds } = blocks.has(type) ? EFFORT.common : EFFORT.rare;
    const members = readMembers();
    const subject = new Subject(plugin, type, members, Math.max(FEWEST_PLANS, Math.floor(work / sizeOf(members))));
    const seen = await probe(subject, rounds);
    appendFileSync(answersPath(directory, provider), `${JSON.stringify([type, seen])}\n`);
    const answers = subject.leaves.filter(({ path }) => path.join('.') in seen.edits).length;
    console.log(`${type}: ${answers} of ${subject.leaves.length} in ${Date.now() - started} ms ${seen.gaveUp ?? ''}`);
  }
});
