import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { controls } from '../fixtures/controls';
import { withStats, writeRules } from '../fixtures/rules';
import { siteDir, type StaticHost } from '../fixtures/static-host';
import { keepToasts } from '../fixtures/toasts';
import { enterFight, expectScreen, expectTurn, keptForOffline, strike, test } from './visit';

const built = (file: string) => readFileSync(join(siteDir(), file), 'utf8');
const isNext = (page: Page) => page.locator('html[data-next]');

/** Puts up another version, whose page is marked. */
function publishNext(host: StaticHost) {
  const script = built('service-worker.js').replace('"version":"', '"version":"next-');
  host.replaced.set('service-worker.js', script);
  host.replaced.set('index.html', built('index.html').replace('<html', '<html data-next'));
}

/** Has the browser look for a version, as it does after each visit. Resolves to what became of it. */
function lookForUpdate(page: Page) {
  return page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
    return (installing ?? waiting)?.state;
  });
}

test.beforeEach(async ({ page, host }) => {
  await page.goto(host.url);
  await expectScreen(page, 'title');
  await keptForOffline(page);
});

test('after one visit it starts, plays and resumes with no host, by the same rules', async ({
  page,
  host,
}) => {
  const failed: string[] = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await host.stop();

  await page.goto(`${host.url}?from=a-link`);
  await enterFight(page);
  await expect(controls(page).strike).toHaveAccessibleName(/^Strike \d$/);
  await strike(page, 2);
  await page.reload();
  await expectTurn(page, 2);
  expect(failed).toEqual([]);

  const scripts = host.assets().filter((file) => file.endsWith('.js'));
  const statuses = await page.evaluate(
    (files) => Promise.all(files.map(async (file) => (await fetch(file)).status)),
    scripts,
  );
  expect(new Set(statuses)).toEqual(new Set([200]));
});

test('changed rules are used at the next load, and kept', async ({ page, host, rulesDir }) => {
  writeRules(rulesDir, withStats({ dice: 7 }));
  await page.reload();
  await expectScreen(page, 'title');
  await host.stop();
  await page.reload();
  await enterFight(page);
  await expect(controls(page).dice).toHaveCount(7);
});

test('a new version waits for the next load, and then replaces the old', async ({ page, host }) => {
  await keepToasts(page);
  await page.reload();
  await enterFight(page);
  publishNext(host);
  expect(await lookForUpdate(page)).toBe('installed');
  await expect(page.getByText('A new version is ready').first()).toBeVisible();
  await strike(page, 2);
  await expect(isNext(page)).toHaveCount(0);

  await host.stop();
  await page.reload({ waitUntil: 'commit' });
  await expect(isNext(page)).toHaveCount(1);
  await expectTurn(page, 2);
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('next-')]);
});

test('a version that is only partly uploaded is not taken', async ({ page, host }) => {
  publishNext(host);
  host.replaced.set(host.asset(/\.wasm$/), null);
  expect(await lookForUpdate(page)).toBe('redundant');
  await page.reload();
  await expectScreen(page, 'title');
  await expect(isNext(page)).toHaveCount(0);
});

test('a language is fetched when it is first chosen, and then works with no host', async ({
  page,
  host,
}) => {
  const keptTexts = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(({ url }) => url.split('/text/')[1]).filter(Boolean);
    });
  expect(await keptTexts()).toEqual([]);

  await page.keyboard.press(',');
  await page.getByLabel('Language').selectOption('简体中文');
  const files = readdirSync(join(siteDir(), 'text/zh-CN')).map((name) => `zh-CN/${name}`);
  await expect.poll(async () => (await keptTexts()).sort()).toEqual(files.sort());

  await host.stop();
  await page.reload();
  await expect(page.locator('main')).toHaveAttribute('lang', 'zh-CN');
  // The echo's name is the engine's to write.
  await expect(page.locator('main')).not.toContainText('Fallen Hero');
  const loaded = await page.evaluate(async () => {
    await document.fonts.ready;
    return [...document.fonts].filter(({ status }) => status === 'loaded').map((it) => it.family);
  });
  expect(loaded.join()).toContain('Noto');
});
