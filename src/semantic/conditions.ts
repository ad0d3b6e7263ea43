export * from '../flow/identity.ts';
