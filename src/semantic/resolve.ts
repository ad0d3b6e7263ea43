export { follow, throughLocals } from '../flow/follow.ts';
