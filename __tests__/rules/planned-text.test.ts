import { expect, onTestFinished, test } from 'vitest';
import { renderText } from '../../src/report/text.ts';
import { checkIn, commit, repository } from '../support/check.ts';
import { resource } from '../support/hcl.ts';
import { startMoto } from '../support/moto.ts';
import { realTofu } from '../support/tofu.ts';
import { caseWorkspace, workspace } from '../support/workspace.ts';

// The full text of the rules that need a plan or a base. `pages.test.ts` has the others.

async function textOf(cwd, options) {
  return renderText(await checkIn(cwd, options), { colour: false });
}

test('plan-error', async () => {
  const cwd = workspace({ 'main.tf': resource('terraform_data.alerts', 'title = "alerts"') });
  expect(await textOf(cwd, { plan: 'required' })).toMatchSnapshot();
});

test('destroy-recreate', async () => {
  const cwd = repository({ 'main.tf': resource('random_password.db', 'length = 24') });
  commit(cwd, { 'main.tf': resource('random_password.database', 'length = 24') });
  expect(await textOf(cwd, { plan: 'off', base: 'main' })).toMatchSnapshot();
});

test('provider-unknown-value', async () => {
  expect(
    await textOf(caseWorkspace('provider-unknown-value/unknown-nested-object'), { plan: 'required' }),
  ).toMatchSnapshot();
});

test('import-existing', async () => {
  const { env, stop } = await startMoto();
  onTestFinished(stop);
  const name = 'import-existing/log-group-already-exists';
  const tofu = realTofu(caseWorkspace(`${name}/existing`), { env });
  await tofu.init();
  await tofu.apply();
  expect(await textOf(caseWorkspace(name), { plan: 'required', env })).toMatchSnapshot();
});
