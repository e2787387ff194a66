import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '.',
  projects: [{ name: 'gallery', testMatch: 'gallery.ts' }],
  timeout: 1_200_000,
});
