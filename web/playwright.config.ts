import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ['chromium', 'chromium-browser'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.BONECROWN_CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set BONECROWN_CHROMIUM to its path.');
  return found;
}

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: true,
  workers: 1,
  reporter: 'list',
  // These only catch a hang; no test measures time.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    // Software rendering makes idle animation costly. Tests of motion turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
});
