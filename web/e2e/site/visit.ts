// These tests meet the site as a player does: with its own worker, and through the page alone.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { controls } from '../fixtures/controls';
import { pictureFailure } from '../fixtures/failure';
import { button } from '../fixtures/journey';
import { withStats, writeRules } from '../fixtures/rules';
import { StaticHost } from '../fixtures/static-host';
import { stored } from '../fixtures/stored';

export const test = base.extend<{ rulesDir: string; host: StaticHost }>({
  rulesDir: async ({ context }, use) => {
    await context.addInitScript(() => {
      localStorage.setItem('bonecrown.guide', 'false');
      localStorage.setItem('bonecrown.speed', 'Instant');
    });
    const folder = mkdtempSync(join(tmpdir(), 'bonecrown-'));
    // A fight that lasts, whatever the seed.
    writeRules(folder, withStats({ damage_dealt: 0.01, damage_taken: 0 }));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  host: async ({ rulesDir, page }, use) => {
    const host = new StaticHost(rulesDir);
    await host.start();
    await use(host);
    await pictureFailure(page);
    await host.stop();
  },
});

export function expectScreen(page: Page, screen: string) {
  return expect(page.locator('main[aria-busy=false]')).toHaveAttribute('data-screen', screen);
}

/** From the title. With an empty seed the game draws one, and the run can be ranked. */
export async function enterFight(page: Page, seed = 'bones') {
  await button(page, /^New run/).click();
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Seed').fill(seed);
  await button(page, /^Descend/).click();
  await controls(page).doors.first().click();
  await expectScreen(page, 'combat');
}

export function expectTurn(page: Page, turn: number) {
  return expect(page.getByRole('region', { name: `Fight, turn ${turn}` })).toBeVisible();
}

export async function strike(page: Page, nextTurn: number) {
  await controls(page).strike.click();
  await expectTurn(page, nextTurn);
}

export function expectHalt(page: Page, title: RegExp) {
  return expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

export function records(page: Page) {
  return stored(page, 'records', 'getAll');
}

/** Waits until the service worker has the whole site. */
export function keptForOffline(page: Page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
