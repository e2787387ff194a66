import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, INVINCIBLE, test } from './fixtures';
import { button, openLibrary, win } from './fixtures/journey';

test.use({ rules: INVINCIBLE });

const ECHO = {
  version: 1,
  timestamp: 1712500000,
  archetype_id: 'gambler',
  display_name: 'Old Six-Eyes',
  dice_count: 6,
  relic_ids: ['loaded_dice', 'lucky_streak'],
  keystone_ids: ['glass_cannon'],
  skill_points_spent: 67,
  floor_reached: 45,
  run_duration_sec: 2340.5,
};

const throne = (page: Page) => page.getByRole('region', { name: 'On the throne' });
const generations = (page: Page) =>
  page.getByRole('list', { name: 'Generations' }).getByRole('listitem');

async function paste(page: Page, text: string) {
  await button(page, 'Import an echo').click();
  await page.getByLabel('Paste a share code').fill(text);
}

async function chooseFile(page: Page, buffer: Buffer) {
  await button(page, 'Import an echo').click();
  const file = { name: 'echo.json', mimeType: 'application/json', buffer };
  await page.getByLabel('Or choose a file').setInputFiles(file);
}

test('a refused import lists every fault and changes nothing', async ({ game, page }) => {
  await openLibrary(game, page, 'Hall of Echoes');
  const faulty = {
    archetype_id: 'jester',
    relic_ids: ['rubber_duck'],
    keystone_ids: ['juggler'],
    dice_count: 9,
    skill_points_spent: 101,
  };
  await paste(page, JSON.stringify({ ...ECHO, ...faulty }));
  await button(page, 'Import').click();

  const faults = page.getByRole('alert').getByRole('listitem');
  await expect(faults).toHaveCount(5);
  for (const value of Object.values(faulty)) {
    await expect(faults.filter({ hasText: String(value) })).toHaveCount(1);
  }
  await button(page, 'Close').click();
  await expect(throne(page)).toContainText('The Fallen Hero');
  expect(await game.server.readEcho()).toBeUndefined();
});

test('a file over 1 MiB is refused as soon as it is chosen', async ({ game, page }) => {
  await openLibrary(game, page, 'Hall of Echoes');
  await chooseFile(page, Buffer.alloc(1024 * 1024 + 1, ' '));
  await expect(page.getByRole('alert')).toContainText('over 1 MiB');
  await expect(button(page, 'Import')).toBeDisabled();
});

test('a UTF-16 file is shown and imported, and markup in its name stays text', async ({
  game,
  page,
}) => {
  const name = '<b id="x">Grím</b>';
  const json = JSON.stringify({ ...ECHO, display_name: name });
  await openLibrary(game, page, 'Hall of Echoes');
  await chooseFile(page, Buffer.from(`\uFEFF${json}`, 'utf16le'));
  await button(page, 'Show').click();
  await expect(page.getByRole('dialog')).toContainText('Gambler — 2 relics — 1 keystone — 6 dice');
  await expect(throne(page)).toContainText('The Fallen Hero');

  await button(page, 'Import').click();
  await expect(throne(page).getByRole('heading')).toHaveText(`The Curse — ${name}`);
  await expect(generations(page)).toContainText([name]);
  await expect(page.locator('#x')).toHaveCount(0);
});

test('an echo is exported as its file, and its share code puts it back on the throne', async ({
  game,
  page,
}) => {
  await win(game, 'bruiser');
  const saved = JSON.parse(await game.server.readEcho());
  await openLibrary(game, page, 'Hall of Echoes');
  await button(page, 'Export').click();
  const code = await page.getByLabel('Share code').inputValue();
  const download = page.waitForEvent('download');
  await button(page, 'Save file').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(saved);
  await button(page, 'Close').click();

  await paste(page, JSON.stringify(ECHO));
  await button(page, 'Import').click();
  await expect(throne(page)).toContainText('Old Six-Eyes');
  await expect(generations(page)).toContainText(['Old Six-Eyes', 'Fallen Bruiser']);
  await paste(page, code);
  await button(page, 'Import').click();
  await expect(throne(page)).toContainText('Fallen Bruiser');
  await expect(generations(page)).toContainText([/A copy of your Generation 1.*Holds the throne/s]);

  await button(page, 'Old Six-Eyes').click();
  await button(page, 'Put back on the throne').click();
  await expect(throne(page)).toContainText('Old Six-Eyes');
});

test('a preview says what is wrong with a code, and an import what to know of it', async ({
  game,
  page,
}) => {
  await game.newRun();
  await game.open();
  await page.keyboard.press('o');
  await button(page, 'Hall of Echoes').click();
  await paste(page, 'Try my echo: BC1.eyJ2ZXJzaW9u');
  await button(page, 'Show').click();
  await expect(page.getByRole('alert')).toContainText('The share code is cut off');
  await expect(page.getByRole('dialog')).not.toContainText(/corrupted|Fallen Hero/);

  await page.getByLabel('Paste a share code').fill(JSON.stringify({ ...ECHO, rellics: [] }));
  await button(page, 'Import').click();
  await expect(throne(page)).toContainText('“rellics” is not a field');
  await expect(throne(page)).toContainText('applies from the next run');
});

test('a past generation, or a shared echo, can be duelled without changing progress', async ({
  game,
  page,
}) => {
  await win(game, 'bruiser');
  await win(game, 'alchemist');
  const { profile } = await game.look();
  await openLibrary(game, page, 'Hall of Echoes');
  await expect(generations(page)).toContainText([
    /Generation 2.*Beat Fallen Bruiser.*Holds the throne/s,
    /Generation 1.*Beat The Fallen Hero.*Beaten by Fallen Alchemist/s,
  ]);

  async function duel(opponent: string) {
    await button(page.getByRole('dialog'), /^Alchemist/).click();
    await button(page, 'Skip').click();
    await expect(page.getByText(`The Curse — ${opponent}`).first()).toBeVisible();
    await button(page, /^Strike/).click();
    await expect(page.getByRole('heading', { name: 'Duel Won' })).toBeVisible();
    await button(page, 'Hall of Echoes').click();
  }

  await button(page, 'Fallen Bruiser').click();
  await button(page, 'Duel').click();
  await duel('Fallen Bruiser');
  await paste(page, JSON.stringify(ECHO));
  await button(page.getByRole('dialog'), 'Duel').click();
  await duel('Old Six-Eyes');

  await expect(throne(page)).toContainText('Fallen Alchemist');
  await expect(generations(page)).toHaveCount(2);
  expect((await game.look()).profile).toEqual(profile);
});
