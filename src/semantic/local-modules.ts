export { localModulesOf } from './graph.ts';
