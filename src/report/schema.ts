export { reportSchema } from '../model/report.ts';
