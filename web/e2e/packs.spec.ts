import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { button } from './fixtures/journey';
import { drop, EXAMPLE_PACK, startingGold, zipped } from './fixtures/packs';

const SHIPPED_RULES = join(import.meta.dirname, '../../assets/data');

test('a dropped archetype is played, with its pictures, beside another pack', async ({
  page,
  game,
}) => {
  await game.restart(() => cpSync(SHIPPED_RULES, game.server.rulesDir, { recursive: true }));
  await game.open();

  await drop(page, {
    'necromancer.zip': zipped(EXAMPLE_PACK),
    'rich.zip': startingGold('Rich', 777),
  });
  await expect(page.getByRole('switch', { checked: true })).toHaveCount(2);
  await button(page, 'Close').click();
  await button(page, /^New run/).click();
  const hero = button(page, /^Necromancer/);
  await expect(hero.locator('image')).toHaveAttribute('href', /^data:image\/svg\+xml,/);
  await hero.click();
  await button(page, /^Descend/).click();

  await game.expectScreen('map');
  await game.open();
  await expect(button(page, 'Soul Lantern').locator('image')).toBeVisible();
  await expect(button(page, /777/)).toBeVisible();
});

test('the settings order, switch and remove packs, and name a conflict', async ({ page, game }) => {
  await game.open();
  await page.keyboard.press(',');
  await button(page, 'Packs').click();
  const zips = [startingGold('Poor', 1), startingGold('Rich', 777)];
  const files = zips.map((buffer, index) => ({
    name: `${index}.zip`,
    mimeType: 'application/zip',
    buffer,
  }));
  await page.locator('input[accept=".zip"]').setInputFiles(files);
  await expect(page.getByText('Poor and Rich both change it. Rich is later')).toBeVisible();

  await button(page, 'Apply Rich earlier').click();
  await expect(page.getByText('Poor is later, and wins.')).toBeVisible();
  await page.getByRole('switch', { name: 'Poor' }).click();
  await expect(page.getByText('both change it')).toBeHidden();
  await button(page, 'Remove Poor').click();
  await page.keyboard.press('y');

  await expect(page.getByRole('switch')).toHaveCount(1);
  expect((await game.newRun()).run?.gold).toBe(777);
});

test('a pack’s text stays text, its picture runs nothing, and a bad zip is refused', async ({
  page,
  game,
}) => {
  const script = 'document.title = "run"';
  const hostile = zipped({
    'pack.json': { id: 'hostile', name: '<img src=x onerror=alert(1)>', version: '1' },
    'icons/cowled.svg': `<svg xmlns="http://www.w3.org/2000/svg" onload='${script}'><script>${script}</script></svg>`,
  });
  await game.open();

  await drop(page, { 'hostile.zip': hostile, 'broken.zip': hostile.subarray(0, 40) });

  await expect(page.getByText('<img src=x onerror=alert(1)>', { exact: true })).toBeVisible();
  await expect(page.getByText('broken.zip: It is not a zip')).toBeVisible();
  await expect(page.locator('main image').first()).toBeAttached();
  await expect(page).toHaveTitle('Bonecrown');
});

test('a sandbox begins in the chosen fight with the chosen relic', async ({ page, game }) => {
  await game.open();
  await button(page, /^New run/).click();
  await page.keyboard.press('x');
  await page.getByLabel('The relic to add').selectOption('cairn');
  await button(page, 'Add relic').click();
  await page.getByLabel('The enemy to add').selectOption('grave_rat');
  await button(page, 'Add enemy').click();

  await button(page, 'Begin').click();

  await game.expectScreen('combat');
  await expect(button(page, 'Cairn')).toBeVisible();
  expect((await game.combat()).enemies.map(({ id }) => id)).toEqual(['grave_rat']);
});
