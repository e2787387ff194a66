import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, openingWith, test, withStats } from './fixtures';
import { viewerOf } from './fixtures/board';
import type { Game } from './fixtures/game';
import { plugInGamepad } from './fixtures/gamepad';
import { button, clearCycleOne, openLibrary } from './fixtures/journey';
import { writeRules } from './fixtures/rules';
import { keepToasts } from './fixtures/toasts';

test.use({
  rules: openingWith(['fight', 'treasure', 'shop', 'rest', 'event', 'fight'], {
    base_stats: { damage_dealt: 1000, damage_taken: 0 },
  }),
});

/** Step 1 is in a fight, about to reroll around the first and third dice. */
async function playShortRun(game: Game) {
  await game.enterFirstRoom();
  await game.send({ type: 'reroll', hold: [0, 2] });
  await game.playUntil(({ run }) => run.floor === 6);
  return (await game.send({ type: 'abandon' })).record;
}

async function watch(page: Page) {
  await button(page, 'Watch').click();
  const controls = viewerOf(page);
  await controls.rewind();
  return controls;
}

test('it plays by itself, pauses, and steps either way with the player’s holds', async ({
  game,
  page,
}) => {
  const record = await playShortRun(game);
  // At a higher speed the replay could end before it is paused.
  await game.open('1×');
  const { viewer, bar, timeline, press, settled } = await watch(page);

  await page.keyboard.press('k');
  await expect.poll(async () => Number(await timeline.inputValue())).toBeGreaterThan(2);
  await press('Pause');
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await expect(timeline).toHaveValue('1');
  const held = viewer.getByRole('group', { name: 'Dice' }).getByRole('button', { pressed: true });
  await expect(held).toHaveCount(2);
  await expect(held.last()).toHaveAccessibleName(/^Die 3/);
  await expect(bar).toContainText(/Holds \d and \d, and rerolls/);
  await page.keyboard.press('ArrowRight');
  await expect(bar).toContainText(/Strikes .+ with/);
  await page.keyboard.press('ArrowLeft');
  await settled();
  await expect(bar).toContainText('Holds');

  await page.keyboard.press('End');
  await expect(viewer).toContainText(record.epitaph);
  await expect(viewer).not.toContainText(/Date unknown|Earned/);
  await press('Watch again');
  await expect(viewer).not.toHaveAttribute('data-showing', 'run_over');
});

test('every choice is marked on its screen, and no control there does anything', async ({
  game,
  page,
}) => {
  await playShortRun(game);
  await page.addInitScript(() => localStorage.setItem('bonecrown.guide', 'true'));
  await game.open();
  const { revision } = await game.request({ type: 'look' });
  const { viewer, timeline, seek } = await watch(page);
  const screen = viewer.getByRole('group', { name: 'The recorded run' });

  const seen = new Set();
  // The last move is to abandon the run, which has no control on the screen.
  for (let step = 0; step < Number(await timeline.getAttribute('max')) - 1; step++) {
    await seek(step);
    await expect(screen.locator('[data-chosen]')).toHaveCount(1);
    seen.add(await viewer.getAttribute('data-showing'));
    await screen.locator('[data-chosen]').click({ force: true });
    for (const key of ['1', '2', 'r', 's', 'o', 'Enter']) await page.keyboard.press(key);
    await expect(timeline).toHaveValue(String(step));
    await expect(page.locator('dialog[open]')).toHaveCount(1);
  }
  expect(seen).toEqual(new Set(['map', 'combat', 'reward', 'shop', 'rest', 'event']));
  await expect(screen.getByRole('button', { disabled: false })).toHaveCount(0);
  expect((await game.request({ type: 'look' })).revision).toBe(revision);
});

test('leaving returns to the same place, and to the same holds in a fight', async ({
  game,
  page,
}) => {
  await playShortRun(game);
  await game.enterFirstRoom();
  await game.open();
  for (const key of ['2', 'o']) await page.keyboard.press(key);
  await button(page, 'History').click();
  await page.getByRole('tabpanel').getByRole('listitem').getByRole('button').first().click();
  const { viewer, seek } = await watch(page);
  await seek(1);
  // The game forgets which replay is open.
  await game.restart();
  await seek(2);
  await expect(viewer).toContainText(/Strikes .+ with/);

  await page.keyboard.press('Escape');
  await expect(button(page, 'Watch')).toBeFocused();
  await button(page, 'Close').click();
  await button(page, 'Back').click();
  await page.keyboard.press('r');
  await expect.poll(async () => (await game.combat()).held).toEqual([1]);
});

test('an Endless run opens from the leaderboard, and jumps to any floor', async ({
  game,
  page,
}) => {
  await clearCycleOne(game);
  await game.send({ type: 'end_run' });
  await game.send({ type: 'to_title' });
  await openLibrary(game, page, 'Leaderboard');
  await page.getByRole('table').getByRole('button').click();
  const { viewer, timeline, press } = await watch(page);

  await press('Jump to a floor');
  await page.getByLabel('Part of the run').selectOption('Cycle 1');
  await button(page, /^Floor 20:/).click();
  await expect(viewer.locator('header[data-top-bar]')).toContainText(/Cycle 1 ·\s+Floor 20/);
  await press('Previous floor');
  await expect(timeline).toHaveAttribute('aria-valuetext', /^Cycle 1, floor 19,/);

  await press('Jump to a floor');
  await button(page, /^Floor 1:/).click();
  for (const [screen, move] of [
    ['map', 'Goes on to'],
    ['modifier_choice', 'Goes deeper with'],
    ['endless_prompt', 'Continues into Endless Mode'],
  ]) {
    await press('Step back');
    await expect(viewer).toHaveAttribute('data-showing', screen);
    await expect(viewer).toContainText(move);
    await expect(viewer.locator('[data-chosen]')).toBeVisible();
  }
});

test('a replay is saved and opened as a file; under unknown rules only its summary', async ({
  game,
  page,
}) => {
  await keepToasts(page);
  const record = await playShortRun(game);
  await game.send({ type: 'to_title' });
  await openLibrary(game, page, 'History');
  await page.getByRole('tabpanel').getByRole('listitem').getByRole('button').first().click();
  const saved = page.waitForEvent('download');
  await button(page, 'Save replay').click();
  const buffer = readFileSync(await (await saved).path());
  await button(page, 'Close').click();

  async function open(buffer: Buffer) {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Watch a replay file').click();
    await (await chooser).setFiles({ name: 'run.json', mimeType: 'application/json', buffer });
  }
  const { viewer, timeline, press } = viewerOf(page);
  await open(Buffer.from('{"a": "shopping list"}'));
  await expect(page.getByRole('complementary', { name: 'Notices' })).toContainText(/replay/i);
  await open(buffer);
  await expect(timeline).toBeVisible();
  await press('Leave');

  await game.restart(() => writeRules(game.server.rulesDir, withStats({ damage_dealt: 2 })));
  await open(buffer);
  await expect(timeline).toBeVisible();
  await press('Leave');

  const foreign = JSON.parse(buffer.toString());
  foreign.rules.fingerprint = '0'.repeat(32);
  await open(Buffer.from(JSON.stringify(foreign)));
  await expect(viewer).toContainText(/cannot be stepped.+rules/s);
  await expect(viewer).toContainText(record.epitaph);
  await expect(timeline).toBeHidden();
});

test('a gamepad steps, pauses and leaves', async ({ game, page }) => {
  await playShortRun(game);
  const pad = await plugInGamepad(page);
  // At a higher speed the replay could end before it is paused.
  await game.open('1×');
  await pad.press('Down');
  await pad.steerTo(button(page, 'Watch'));
  await pad.press('A');
  const { viewer, bar, timeline } = viewerOf(page);
  await expect(button(bar, 'Pause')).toBeFocused();
  await pad.press('A');
  await expect(button(bar, 'Play')).toBeVisible();
  const step = Number(await timeline.inputValue());
  await pad.press('RB', 'RB', 'LB');
  await expect(timeline).toHaveValue(String(step + 1));
  await pad.press('B');
  await expect(viewer).toBeHidden();
  await game.expectScreen('run_over');
});

test('a phone has the combat log and the save button too', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await playShortRun(game);
  await game.open();
  const { bar } = await watch(page);
  for (const name of ['Combat log', 'Save as a file']) {
    await expect(button(bar, name)).toBeInViewport({ ratio: 1 });
  }
});
