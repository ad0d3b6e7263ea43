/** Each is far above what real repositories hold. Past one, the block is left unchecked, with a note. */
export const LIMITS = {
  instancesPerBlock: 10_000,
  moduleInstances: 20_000,
  /** References followed one from another: a local that reads a local that reads a module's output... */
  referenceDepth: 250,
  /** For one argument or local value. */
  stepsPerValue: 2_000_000,
  /** For one root, over all its variations and simulated applies. */
  stepsPerRoot: 20_000_000,
  valueSize: 1_000_000,
  stringLength: 5_000_000,
} as const;
