import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Generous, because these only stop a hang: speed is the benchmark's business.
    testTimeout: 600_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    // Compiling the source takes longer than most test files do.
    experimental: { fsModuleCache: true },
  },
});
