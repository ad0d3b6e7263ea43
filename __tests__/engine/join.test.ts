import { expect, test, vi } from 'vitest';
import { collectFacts } from '../../src/engine/join.ts';
import { mergeReports } from '../../src/report/merge.ts';
import { RULES } from '../../src/rules/index.ts';
import { BACKEND, block, changed, resource } from '../support/change.ts';
import { checkIn } from '../support/check.ts';
import { workspace } from '../support/workspace.ts';

const SOURCE = { base: 'main', plan: 'off' };
const TABLE = resource('aws_dynamodb_table.carts', 'name = "carts"');
const IMPORT = block('import', 'to = aws_dynamodb_table.carts', 'id = "carts"');
const bucket = (name, comment = '') => BACKEND + comment + resource('aws_s3_bucket.b', `bucket = "${name}"`);
const ruleNamed = (name) => RULES.find((rule) => rule.name === name);

test('unchecked deployments are asked only about what is new, and then about what they answer', () => {
  const member = (root, on, fact) => ({ deployment: { root }, topics: [fact.topic], open: () => ({ on, fact }) });
  const join = { collect: ({ on, fact }, elsewhere) => (elsewhere.has(on) ? [fact] : []) };
  const others = [member('c', 'b', { topic: 'c' }), member('b', 'a', { topic: 'b' }), member('d', 'e', { topic: 'd' })];
  const rootsFor = (fact) => collectFacts(join, [member('a', 'b', fact)], others).map(({ root }) => root);
  expect(rootsFor({ topic: 'a' })).toEqual(['a', 'b', 'c']);
  expect(rootsFor({ topic: 'a', isOld: true })).toEqual(['a']);
});

test('facts survive being written as JSON', async ({ onTestFinished }) => {
  const spies = ['destroy-recreate', 'ownership-conflict'].map((name) => vi.spyOn(ruleNamed(name).join, 'findings'));
  onTestFinished(() => vi.restoreAllMocks());
  const base = { 'old/main.tf': bucket('x') + TABLE, 'new/main.tf': BACKEND };
  await checkIn(changed(base, { 'old/main.tf': bucket('x'), 'new/main.tf': bucket('x') + TABLE }), SOURCE);
  for (const [facts] of spies.map((spy) => spy.mock.calls[0])) {
    expect(facts).toHaveLength(2);
    expect(JSON.parse(JSON.stringify(facts))).toEqual(facts);
  }
});

test('a job sees that a move is ambiguous, although it checks only one of the roots that could take it', async () => {
  const base = { 'old/main.tf': BACKEND + TABLE, 'a/main.tf': BACKEND, 'b/main.tf': BACKEND };
  const cwd = changed(base, { 'old/main.tf': BACKEND, 'a/main.tf': BACKEND + TABLE, 'b/main.tf': BACKEND + TABLE });
  const { findings } = await checkIn(cwd, { ...SOURCE, onlyRoot: 'a' });
  expect(findings).toMatchObject([
    { root: 'a', fix: { safety: 'advice', notes: [expect.stringContaining('ambiguous')] } },
  ]);
});

test('a joined finding that the base has too is old', async () => {
  const both = (name) => ({ 'a/main.tf': bucket(name), 'b/main.tf': bucket(name) });
  const { findings } = await checkIn(changed(both('x'), both('y')), SOURCE);
  expect(findings.filter(({ rule }) => rule === 'ownership-conflict')).toMatchObject([{ old: true }]);
});

test('a new claim meets one that another checked root has in a block which the change does not reach', async () => {
  const base = { 'a/main.tf': bucket('x'), 'b/main.tf': BACKEND };
  const cwd = changed(base, { 'a/main.tf': bucket('x') + TABLE, 'b/main.tf': bucket('x') });
  const { findings } = await checkIn(cwd, SOURCE);
  expect(findings).toMatchObject([{ rule: 'ownership-conflict', root: 'b', old: false }]);
});

test('an ignore comment counts in the root that a joined finding points at', async () => {
  const head = {
    'old/main.tf': BACKEND,
    'new/main.tf': `${BACKEND + IMPORT}# tofu-converge:ignore destroy-recreate\n${TABLE}`,
  };
  const { findings, ignored } = await checkIn(changed({ 'old/main.tf': BACKEND + TABLE }, head), SOURCE);
  expect([findings.map(({ rule }) => rule), ignored.length]).toEqual([['data-loss'], 1]);
});

test('a rule that is off does not run', async ({ onTestFinished }) => {
  const rule = ruleNamed('ownership-conflict');
  const spies = [vi.spyOn(rule, 'check'), vi.spyOn(rule, 'watches'), vi.spyOn(rule.join, 'topics')];
  onTestFinished(() => vi.restoreAllMocks());
  const settings = { '.tofu-converge.yml': 'rules:\n  ownership-conflict: off\n' };
  const report = await checkIn(workspace({ ...settings, 'a/main.tf': bucket('x'), 'b/main.tf': bucket('x') }), {
    plan: 'off',
  });
  expect(report).toMatchObject({ findings: [], rulesOff: ['ownership-conflict'] });
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});

test('merge joins the handovers of stored reports', () => {
  const table = {
    type: 'aws_dynamodb_table',
    address: 'aws_dynamodb_table.carts',
    ids: ['5f2c'],
    names: {},
    place: {},
  };
  const at = {
    file: 'new/main.tf',
    line: 4,
    column: 1,
    endLine: 4,
    endColumn: 38,
    text: '',
    source: TABLE.split('\n')[0],
  };
  const file = (path, handover) => {
    const roots = [{ path, planned: true, notes: [], handovers: [{ ...table, ...handover }] }];
    return { name: path, text: JSON.stringify({ formatVersion: 1, verdict: 'pass', roots, findings: [], notes: [] }) };
  };
  const files = [
    file('old', { action: 'destroy', importId: 'carts', isDeclared: false }),
    file('new', { action: 'import', at }),
  ];
  const { verdict, findings } = mergeReports(files, ['old', 'new'], 'error');
  expect(verdict).toBe('fail');
  expect(findings).toMatchObject([
    {
      rule: 'destroy-recreate',
      root: 'old',
      fingerprint: 'e1d471ce0fd8a9adbfe6b0eac0f31585',
      labels: [{ ...at, text: expect.stringContaining('`old` has this object') }],
      fix: { safety: 'advice', snippet: expect.stringContaining('from = aws_dynamodb_table.carts') },
    },
  ]);
});
