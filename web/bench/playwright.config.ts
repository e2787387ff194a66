import { defineConfig } from '@playwright/test';
import type { Options } from '../e2e/fixtures';
import tests from '../playwright.config';

export default defineConfig<Options>({
  ...tests,
  testDir: '.',
  outputDir: '../test-results',
  reporter: [['list'], ['./table.ts']],
  timeout: 3_600_000,
  use: { ...tests.use, sound: true, contextOptions: { reducedMotion: 'no-preference' } },
  projects: [
    { name: 'bench', testMatch: '*.bench.ts' },
    { name: 'screenshot', testMatch: 'screenshot.ts' },
  ],
});
