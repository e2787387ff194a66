import { defineConfig } from '@playwright/test';
import { onPath } from './e2e/browsers/on-path.js';
import type { Options } from './e2e/fixtures';

function findChromium(): string {
  const found = process.env.BONECROWN_CHROMIUM ?? onPath('chromium');
  if (!found) throw new Error('Install Chromium, or set BONECROWN_CHROMIUM to its path.');
  return found;
}

const LAUNCH = {
  executablePath: findChromium(),
  // A name for loopback that the browser does not trust, to stand for a host with plain http.
  args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP plain.test 127.0.0.1'],
};

/** A tile that is redrawn in part comes out a shade off, and a still screen would seem to move. */
const ACCESS = {
  name: 'access',
  testMatch: 'access.spec.ts',
  use: { launchOptions: { ...LAUNCH, args: [...LAUNCH.args, '--disable-partial-raster'] } },
};
const PROGRAM = { name: 'program', testIgnore: ['site/**', ACCESS.testMatch] };
/**
 * The screens are the same in both builds, so the site runs its own tests, and those of the others
 * that lean on its storage or on how it starts. `site/tour.spec.ts` visits every screen.
 */
const SITE = {
  name: 'site',
  testMatch: ['site/*.spec.ts', '{outage,packs,profile,rulesets,session}.spec.ts'],
  use: { build: 'site' as const },
};

export default defineConfig<Options>({
  testDir: 'e2e',
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  // These only catch a hang; no test measures time.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    // Software rendering makes idle animation costly. Tests of motion turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: LAUNCH,
  },
  // The two tours are the longest tests. Begun last, one would leave the other worker idle.
  projects: process.env.BONECROWN_SITE ? [ACCESS, SITE, PROGRAM] : [ACCESS, PROGRAM],
});
