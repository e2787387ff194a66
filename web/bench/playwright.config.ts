import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  outputDir: '../test-results',
  reporter: [['list'], ['./table.ts']],
  timeout: 3_600_000,
  use: { ...tests.use, contextOptions: { reducedMotion: 'no-preference' } },
  projects: [
    { name: 'bench', testMatch: '*.bench.ts' },
    { name: 'screenshot', testMatch: 'screenshot.ts' },
  ],
});
