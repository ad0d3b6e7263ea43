import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mergeReports } from '../../src/report/merge.ts';
import { BACKEND, based, block, call, change, fixIn, resource } from '../support/change.ts';
import { checkIn } from '../support/check.ts';
import { startMoto } from '../support/moto.ts';
import { realTofu } from '../support/tofu.ts';

const data = (name, input, ...more) => resource(`terraform_data.${name}`, `triggers_replace = ${input}`, ...more);
const PAIR = `variable "name" {}\n${data('first', '"${var.name}-1"')}${data('second', '"${var.name}-2"')}`;
const BASE = {
  'app/main.tf': [
    BACKEND,
    data('plain', '"plain"'),
    data('child', 'terraform_data.plain.id'),
    data('listed', '["y", "x"][count.index]', 'count = 2'),
    data('loose', '"inner-1"'),
    call('old', '../pair', 'name = "renamed"'),
    call('single', '../pair', 'name = "keyed"'),
    call('own', '../own'),
  ].join(''),
  'pair/main.tf': PAIR,
  'own/main.tf': data('this', '"own"'),
  '.gitignore': '.terraform*\n*.tfstate*\nplan*\n',
};
const HEAD = {
  'app/main.tf': [
    BACKEND,
    data('parent', '"plain"'),
    data('offspring', 'terraform_data.parent.id'),
    data('listed', 'each.key', 'for_each = toset(["x", "y"])'),
    call('inner', '../pair', 'name = "inner"'),
    call('new', '../pair', 'name = "renamed"'),
    call('single', '../pair', 'for_each = toset(["keyed"])', 'name = each.key'),
    call('own', '../own'),
  ].join(''),
  'own/main.tf': data('main', '"own"'),
};

async function applied(cwd, root, env) {
  const tofu = realTofu(join(cwd, root), { env });
  await tofu.init();
  expect((await tofu.apply()).errors).toEqual([]);
  return tofu;
}

const WAYS = {
  'the base and the head': async () => ({}),
  'a plan': async () => ({ plan: 'required', base: undefined }),
  'a ready-made plan': async (cwd, tofu) => {
    await tofu.run(['plan', '-out=plan']);
    writeFileSync(join(cwd, 'plan.json'), (await tofu.run(['show', '-json', 'plan'])).stdout);
    return { plan: 'auto', base: undefined, paths: ['app'], planJson: 'plan.json' };
  },
};

test.each(Object.entries(WAYS))('from %s, one fix leaves a plan that destroys nothing', async (_, optionsFor) => {
  const cwd = based(BASE);
  const tofu = await applied(cwd, 'app');
  change(cwd, HEAD);
  await tofu.init();
  const { skipped } = await fixIn(cwd, await optionsFor(cwd, tofu));
  expect(skipped.map(({ reason }) => reason)).toEqual([]);
  const { actions, errors } = await tofu.plan();
  expect([...errors, ...actions.filter((action) => !action.startsWith('move '))]).toEqual([
    'create module.inner.terraform_data.second',
  ]);
});

test('plans of separate jobs show a move without a base, and their reports hold no secret', async ({
  onTestFinished,
}) => {
  const { env, stop } = await startMoto();
  onTestFinished(stop);
  const secret = 'hunter2-in-a-name';
  const moving = [
    block('variable "secret"', 'sensitive = true'),
    resource('aws_ssm_parameter.open', 'name = "open"', 'type = "SecureString"', 'value = var.secret'),
    resource('aws_ssm_parameter.hidden', 'name = var.secret', 'type = "String"', 'value = "x"'),
  ].join('');
  const withSecret = { ...env, TF_VAR_secret: secret };
  const cwd = based({ 'old/main.tf': BACKEND + moving, 'new/main.tf': BACKEND });
  await applied(cwd, 'old', withSecret);
  const importing = block('import', 'to = aws_ssm_parameter.open', 'id = "open"');

  // The job of the old root is not given the secret, and has it only in its state.
  change(cwd, { 'old/main.tf': BACKEND });
  const withoutNewRoot = await checkIn(cwd, { env, paths: ['old'] });
  change(cwd, { 'new/main.tf': BACKEND + moving + importing });
  const [withNewRoot, ofNewRoot] = await Promise.all([
    checkIn(cwd, { env, paths: ['old'] }),
    checkIn(cwd, { env: withSecret, paths: ['new'], probe: false }),
  ]);
  expect([withoutNewRoot, withNewRoot, ofNewRoot].map(({ verdict }) => verdict)).toEqual(['pass', 'fail', 'pass']);

  for (const ofOldRoot of [withoutNewRoot, withNewRoot]) {
    const files = [ofOldRoot, ofNewRoot].map((report) => ({ name: 'report.json', text: JSON.stringify(report) }));
    const merged = mergeReports(files, ['old', 'new'], 'error');
    expect(merged).toMatchObject({
      verdict: 'fail',
      findings: [{ rule: 'destroy-recreate', root: 'old', file: 'new/main.tf', destroys: ['aws_ssm_parameter.open'] }],
    });
    const { diff, snippet } = merged.findings[0].fix;
    expect(diff ?? snippet).toContain('from = aws_ssm_parameter.open');
    expect(JSON.stringify([files, merged])).not.toContain(secret);
  }
});

test('the commands for a list that shifts leave a plan that deletes only the member that went', async () => {
  const files = (...names) => ({
    'app/main.tf':
      BACKEND +
      resource(
        'local_file.f',
        `count = ${names.length}`,
        `filename = ${JSON.stringify(names)}[count.index]`,
        'content = "x"',
      ),
  });
  const cwd = based({ ...files('a', 'b', 'c'), '.gitignore': '.terraform*\n*.tfstate*\napp/?\n' });
  const tofu = await applied(cwd, 'app');
  change(cwd, files('c', 'b'));
  const { findings } = await checkIn(cwd, { base: 'main', plan: 'off' });
  const commands = findings
    .find(({ rule }) => rule === 'destroy-recreate')
    .fix.snippet.split('\n')
    .slice(1);
  for (const command of commands) await tofu.run(command.replaceAll("'", '').split(' ').slice(1));
  expect((await tofu.plan()).actions).toEqual(['delete local_file.f_aside_0']);
});
