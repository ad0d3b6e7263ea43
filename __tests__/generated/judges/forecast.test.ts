import { expect, test } from 'vitest';
import { judgeForecast } from './forecast.ts';

const UPDATE = { address: 'module.a["x"].terraform_data.b[0]', action: 'update' };
const DELETE = { ...UPDATE, action: 'delete' };
const passes = (...changes) => ({ changes, errors: [] });
const STOPS = { changes: [], errors: ['Invalid index'] };
const forecast = (changes, undecided = []) => ({ roots: [{ path: 'app', forecast: { changes, undecided } }] });
const error = (rule) => ({ findings: [{ rule, severity: 'error', address: 'module.a.terraform_data.b' }] });

test.for([
  ['an equal forecast', forecast([UPDATE]), passes(UPDATE), []],
  ['`change` for an update', forecast([{ ...UPDATE, action: 'change' }]), passes(UPDATE), []],
  ['`change` for a delete', forecast([{ ...UPDATE, action: 'change' }]), passes(DELETE), ['contradiction']],
  ['a change that tofu lacks', forecast([UPDATE], ['module.a']), passes(), ['contradiction', 'inexact']],
  ['a move that is left out', forecast([UPDATE]), passes({ ...UPDATE, movedFrom: 'a.b' }), ['contradiction']],
  ['a change under `undecided`', forecast([], ['module.a.terraform_data.b']), passes(UPDATE), ['inexact']],
  ['a change beside `undecided`', forecast([], ['module.ab']), passes(UPDATE), ['contradiction', 'inexact']],
  ['a deployment that changes and is left out', {}, passes(UPDATE), ['contradiction']],
  ['a failure that is told', error('plan-error'), STOPS, []],
  ['a failure that passes', forecast([]), STOPS, ['missed failure', 'contradiction']],
  ['a failure that fails for another reason', error('data-loss'), STOPS, ['missed failure']],
  ['a failure that is not real', error('plan-error'), passes(), ['false alarm']],
  ['a true loss', { ...forecast([DELETE]), ...error('data-loss') }, passes(DELETE), []],
  ['a false loss', { ...forecast([UPDATE]), ...error('data-loss') }, passes(UPDATE), ['false alarm']],
])('the judge weighs %s', ([, report, app, kinds]) => {
  const misses = judgeForecast({ roots: [], findings: [], ...report }, { app });
  expect(misses.map(({ kind }) => kind)).toEqual(kinds);
});
