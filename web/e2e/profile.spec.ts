import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import type { Game } from './fixtures/game';
import { button } from './fixtures/journey';
import { choose, openProfile } from './fixtures/profile';
import { keepToasts } from './fixtures/toasts';

/** Exports Ada in the middle of a run, and goes on as Bo with none. */
async function exportAdaAndMoveOn(page: Page, game: Game) {
  await game.send({ type: 'set_name', name: 'Ada' });
  await game.newRun();
  await game.open();
  await openProfile(page);
  await expect(page.getByText('It holds your secret key')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const path = await (await download).path();

  await game.send({ type: 'abandon' });
  await game.send({ type: 'to_title' });
  await game.send({ type: 'set_name', name: 'Bo' });
  await game.open();
  return path;
}

test('an import asks first, reaches other tabs, and can be undone', async ({
  page,
  game,
  build,
}) => {
  test.skip(build === 'site', 'Only the program serves two tabs at once.');
  await keepToasts(page);
  const path = await exportAdaAndMoveOn(page, game);
  // So that it goes in several parts.
  appendFileSync(path, '\r\n'.repeat(1 << 20));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(other.locator('main')).toHaveAttribute('data-screen', 'title');

  await openProfile(page);
  await choose(page, readFileSync(path));
  await expect(page.getByText(/Ada \(1 run, 0 wins\).*takes the place of Bo/)).toBeVisible();
  expect((await game.look()).profile.name).toBe('Bo');
  await button(page, /^Replace/).click();
  await expect(page.getByText('The imported profile is in place.')).toBeVisible();
  // The import has reloaded the page, whose keys are bound only once all of it has loaded.
  await game.settled();
  await game.expectScreen('map');

  await other.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(other.locator('main')).toHaveAttribute('data-screen', 'map');
  await other.close();

  await openProfile(page);
  await button(page, /^Bring back Bo/).click();
  await button(page, /^Replace/).click();
  await game.expectScreen('title');
  expect((await game.look()).profile.name).toBe('Bo');
});

test('a file that is cut short, or not confirmed, changes nothing', async ({ page, game }) => {
  const file = readFileSync(await exportAdaAndMoveOn(page, game));
  const before = await game.request({ type: 'look' });
  await openProfile(page);

  await choose(page, file.subarray(0, -10));
  await expect(page.getByRole('alert')).toContainText(/profile\.json: .*cut short.*line 1/);
  await choose(page, file);
  await button(page, 'Cancel').click();
  expect(await game.request({ type: 'look' })).toEqual(before);
});

test('a damaged save is restored and explained, once', async ({ page, game, build }) => {
  test.skip(build === 'site', 'It damages the program’s SQLite database.');
  await game.newRun();
  await game.open();
  await game.restart(() => {
    // A game that ends in good order leaves its backup up to date, and no log to mend from.
    const folders = ['--data-dir', game.dataDir, '--rules', game.server.rulesDir];
    const input = JSON.stringify({ type: 'set_name', name: 'Ada' });
    execFileSync(process.env.BONECROWN_BIN ?? '', ['pipe', ...folders], { input });
    writeFileSync(join(game.dataDir, 'profile.sqlite3'), 'not a database '.repeat(99));
  });

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const dialog = page.getByRole('dialog', { name: 'About your save' });
  await expect(dialog).toContainText(/profile\.damaged-1\.sqlite3.*backup has taken its place/);
  await button(page, 'Go on').click();
  await expect(dialog).toBeHidden();

  await game.open();
  await game.expectScreen('map');
  await expect(dialog).toBeHidden();
});
