export * from '../flow/sources.ts';
