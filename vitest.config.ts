import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The pull requests take about as long as all other tests together, so they must not start last. */
class PullRequestsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isFirst = ({ moduleId }: TestSpecification): number => Number(moduleId.endsWith('/repos.test.ts'));
    return (await super.sort(files)).sort((a, b) => isFirst(b) - isFirst(a));
  }
}

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Generous, because these only stop a hang: speed is the benchmark's business.
    testTimeout: 600_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    sequence: { sequencer: PullRequestsFirst },
    // Compiling the source takes longer than most test files do.
    experimental: { fsModuleCache: true },
  },
});
