import type { Report } from '../model/report.ts';
import { listed } from '../model/listed.ts';
import { titleOf } from '../model/deployment.ts';
import { prose } from './markdown-escape.ts';
import { titledList, type Space } from './markdown-space.ts';

const MOST_NAMED = 10;

/** One line of prose for each step. */
export function orderLines({ applyOrder = [] }: Report): string[] {
  return applyOrder.map((step, at) => {
    const names = step.map(({ path, environment }) => titleOf({ root: path, environment }));
    return `${at === 0 ? 'first' : 'then'} ${listed(names, MOST_NAMED)}`;
  });
}

export function orderSection(report: Report, space: Space): string {
  return titledList('Apply in this order', orderLines(report).map(prose), space);
}
