import type { Page } from '@playwright/test';
import { expect, INVINCIBLE, test } from './fixtures';
import {
  button,
  clearCycleOne,
  digits,
  editSavedRun,
  figure,
  openLibrary,
  reachPrompt,
  reachThroneRoomDoor,
  shortened,
} from './fixtures/journey';

test.use({ rules: INVINCIBLE });

function offered(page: Page) {
  return page.getByRole('group', { name: 'Modifiers on offer' }).getByRole('button');
}

test('beating the last boss shows the prompt, not the victory screen', async ({ game, page }) => {
  await reachThroneRoomDoor(game);
  await game.playUntil(({ screen }) => screen === 'combat');
  await game.open();
  await button(page, /^Strike/).click();

  const ceremony = page.getByRole('dialog', { name: 'The ceremony' });
  await expect(ceremony).toContainText('The curse is broken… for now.');
  await button(ceremony, 'Next').click();
  await expect(ceremony).toContainText('The cycle begins.');
  await button(ceremony, 'Continue').click();

  const prompt = page.getByRole('dialog', { name: 'THE DUNGEON DOES NOT END.' });
  await expect(prompt).toContainText('You have shattered the Arch Demon. The Cycle begins again.');
  await expect(prompt).toContainText('Further in, the darkness grows. Rewards grow with it.');
  await expect(button(prompt, 'CLAIM VICTORY')).toBeFocused();
  await expect(button(prompt, 'CONTINUE INTO CYCLE 1')).toHaveAccessibleDescription(
    'Endless Mode awards no additional Skill Points. Score is tracked on a separate leaderboard.',
  );
  await page.keyboard.press('Escape');
  await expect(prompt).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeHidden();
});

test('CLAIM VICTORY shows the victory screen with its Skill Points, and ranks nothing', async ({
  game,
  page,
}) => {
  await reachPrompt(game);
  await game.open();
  await button(page, 'Skip').click();
  await button(page, 'CLAIM VICTORY').click();

  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  const earned = page.getByRole('region', { name: 'Earned' });
  await expect(earned).toContainText('15 Skill Points');
  await expect(earned).toContainText('Bonecrowned');
  const chart = page.getByRole('slider', { name: 'Floor' });
  await expect(chart).toHaveAttribute('aria-valuetext', /^Floor 45 · Curse/);
  await chart.press('Home');
  await expect(chart).toHaveAttribute('aria-valuetext', /^Floor 1 · Fight/);

  await button(page, 'Leaderboard').click();
  await expect(page.getByText('No one has gone deeper yet')).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Title').click();
  await game.expectScreen('title');
});

test('CONTINUE keeps HP, relics, consumables and gold, and Cycle 1 cannot be declined', async ({
  game,
  page,
}) => {
  const { hp, max_hp, gold, relics, consumables } = (await reachPrompt(game)).run;
  expect(relics.length).toBeGreaterThan(1);
  expect(consumables.length).toBeGreaterThan(0);
  await game.open();
  await button(page, 'Skip').click();
  await button(page, 'CONTINUE INTO CYCLE 1').click();

  await expect(page.getByRole('heading', { name: 'CYCLE 1 MODIFIER SELECTION' })).toBeVisible();
  expect((await game.look()).run).toMatchObject({ hp, max_hp, gold, relics, consumables });
  await expect(button(page, new RegExp(`^${hp} of ${max_hp} HP`))).toBeVisible();
  for (const { name } of relics) await expect(button(page, name)).toBeVisible();
  await expect(offered(page)).toHaveCount(3);
  await expect(button(page, /END RUN/)).toBeHidden();

  await expect(button(page, 'CONTINUE TO CYCLE 1')).toBeDisabled();
  await offered(page).first().click();
  await button(page, 'CONTINUE TO CYCLE 1').click();
  await game.expectScreen('map');
});

test('a cleared Cycle shows its figures and three distinct modifiers, and the chosen one is taken', async ({
  game,
  page,
}) => {
  const { summary, choice } = await clearCycleOne(game);
  await game.open();

  await expect(page.getByRole('heading', { name: 'CYCLE 1 COMPLETE' })).toBeVisible();
  for (const [name, amount] of Object.entries({
    'Damage Dealt This Cycle': summary.this_cycle.damage,
    'Total Damage (All Cycles)': summary.total_damage,
    'Enemies Defeated': summary.this_cycle.enemies,
    'Combos Triggered': summary.this_cycle.combos,
    'Score if you stop': summary.score_for_stopping.total,
    'If you fall on floor 1': summary.score_for_falling.total,
  })) {
    await expect(figure(page, name)).toHaveText(digits(amount));
  }
  await expect(figure(page, 'Enemy HP')).toHaveText('144%');
  await expect(page.getByRole('heading', { name: 'CYCLE 2 MODIFIER SELECTION' })).toBeVisible();
  await expect(page.getByText('Choose one modifier for the next Cycle:')).toBeVisible();

  const names = choice.options.map(({ name }) => name);
  expect(new Set(names).size).toBe(3);
  await expect(offered(page)).toHaveText(names.map((name) => new RegExp(name)));
  await page.keyboard.press('3');
  await button(page, 'CONTINUE TO CYCLE 2').click();
  await game.expectScreen('map');
  const { run } = await game.look();
  expect(run?.cycle).toBe(2);
  expect(run?.modifiers.map(({ name }) => name)).toContain(names[2]);
});

test('END RUN asks first, scores floor 45, and makes an entry that opens on its modifiers', async ({
  game,
  page,
}) => {
  await game.send({ type: 'set_name', name: '<i>Ash</i>' });
  const { summary, run } = await clearCycleOne(game, 'bruiser');
  const total = 1000 + 45 * 50 + Math.floor(summary.total_damage / 100);
  await game.open();

  await button(page, 'END RUN — CLAIM SCORE').click();
  await button(page, 'Cancel').click();
  expect((await game.look()).screen).toBe('cycle_complete');
  await button(page, 'END RUN — CLAIM SCORE').click();
  await button(page, 'Claim score').click();
  await expect(figure(page, '1 Cycle cleared × 1,000')).toHaveText('1,000');
  await expect(figure(page, 'Floor 45 × 50')).toHaveText('2,250');
  await expect(page.getByRole('group', { name: 'Total score' })).toContainText(digits(total));

  await button(page, 'Leaderboard').click();
  const { leaderboard } = await game.request({ type: 'leaderboard' });
  const bestHand = leaderboard?.entries[0]?.best_hand ?? NaN;
  await expect(page.getByRole('cell')).toContainText([
    '1',
    'Bruiser',
    digits(total),
    '1',
    shortened(summary.total_damage),
    shortened(bestHand),
    '1 ›',
  ]);
  await button(page, '<i>Ash</i>').click();
  await expect(figure(page, 'Highest hand')).toHaveText(digits(bestHand));
  const stack = page.getByRole('dialog').getByRole('list', { name: 'Modifier stack' });
  await expect(stack.getByRole('listitem')).toContainText([run?.modifiers[0]?.name ?? '?']);
});

test('the leaderboard marks a force-quit, and sorts and filters', async ({ game, page }) => {
  await game.send({ type: 'set_name', name: 'Ash' });
  await clearCycleOne(game, 'bruiser');
  await game.send({ type: 'end_run' });
  await game.send({ type: 'set_name', name: 'Birch' });
  await reachPrompt(game, 'gambler');
  await game.send({ type: 'continue_endless' });
  await game.playUntil(({ screen }) => screen === 'combat');
  await game.restart();
  await game.open();
  await button(page, 'Menu').click();
  await button(page, 'Leaderboard').click();

  const players = page.getByRole('rowheader');
  await expect(players).toHaveText([/Ash\s+Claimed/, /Birch\s+Interrupted\s+· Cycle 1, floor 1/]);
  await page.getByLabel('Sort by').selectOption('Newest');
  await expect(players).toHaveText([/Birch/, /Ash/]);
  await page.getByRole('combobox', { name: 'Archetype' }).selectOption('Bruiser');
  await expect(players).toHaveText([/Ash/]);
  await page.getByRole('searchbox', { name: 'Player' }).fill('bir');
  await expect(page.getByText('No run matches')).toBeVisible();
});

test('Worn Stone is unlocked by Cycle 1, changes the dice in a fight, and outlasts a restart', async ({
  game,
  page,
}) => {
  const stoneOf = (selector: string) =>
    page
      .locator(`${selector} .die:not([data-die-element])`)
      .first()
      .evaluate((die) => getComputedStyle(die).getPropertyValue('--die-body'));

  await clearCycleOne(game);
  await game.open();
  await expect(page.getByRole('list', { name: 'Unlocks' })).toContainText('Worn Stone');
  await game.send({ type: 'end_run' });
  await game.send({ type: 'to_title' });

  await openLibrary(game, page, 'Wardrobe');
  const bone = await stoneOf('figure');
  await expect(button(page, /^Obsidian/)).toBeDisabled();
  await button(page, /^Worn Stone/).click();
  await expect(button(page, /^Worn Stone/)).toHaveAttribute('aria-pressed', 'true');
  const stone = await stoneOf('figure');
  expect(stone).not.toBe(bone);

  await game.restart();
  await game.enterFirstRoom();
  await game.open();
  await game.expectScreen('combat');
  expect(await stoneOf('main')).toBe(stone);
});

test('The Purge shows which relics it took', async ({ game, page }) => {
  const { run } = await reachPrompt(game);
  await game.send({ type: 'continue_endless' });
  await editSavedRun(game, { 'stage.first_modifier': ['the_purge'] });
  await game.open();
  await offered(page).click();
  await button(page, 'CONTINUE TO CYCLE 1').click();

  const dialog = page.getByRole('dialog', { name: /^The Purge took/ });
  await expect(dialog).toBeVisible();
  const kept = (await game.look()).run.relics.map(({ id }) => id);
  const lost = run.relics.filter(({ id }) => !kept.includes(id));
  await expect(dialog.getByRole('listitem')).toContainText(lost.map(({ name }) => name));
  await expect(dialog.getByRole('listitem')).toHaveCount(lost.length);
  await button(dialog, 'Go on').click();
  await game.expectScreen('map');
});
