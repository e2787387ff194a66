import { expect, INVINCIBLE, test } from './fixtures';
import { controls } from './fixtures/controls';
import { button, openLibrary, reachPrompt, win } from './fixtures/journey';
import { withCareer } from './fixtures/rules';

test.use({ rules: withCareer(INVINCIBLE) });

test('a run opens with a choice of boons, and the one taken stays in sight', async ({
  page,
  game,
}) => {
  await game.newRun();
  await game.open();
  await expect(controls(page).buttonsOf('Boons on offer')).toHaveCount(3);

  await button(page, /^Vigour/).click();

  await expect(button(page, /^Enter: /).first()).toBeVisible();
  await expect(button(page, 'Vigour')).toBeVisible();
  expect((await game.look()).run?.boon?.id).toBe('vigour');
});

test('the knack is used on a die from the keyboard, once a turn', async ({ page, game }) => {
  await game.enterFirstRoom();
  const face = (await game.combat()).dice[1]?.face ?? 0;
  await game.open();

  await page.keyboard.press('q');
  await expect(page.getByText('Nudge: choose a die.')).toBeVisible();
  await page.keyboard.press('2');

  await expect(button(page, new RegExp(`^Die 2: ${7 - face}`))).toBeVisible();
  await game.settled();
  await page.keyboard.press('q');
  await expect(page.getByText('Nudge: choose a die.')).toBeHidden();
});

test('a win names the next level, which one press begins', async ({ page, game }) => {
  await reachPrompt(game);
  await game.send({ type: 'claim_victory' });
  await game.open();
  const goal = page.getByRole('region', { name: 'Next goal' });
  await expect(goal).toContainText('Win as the Wanderer at difficulty 1');
  await expect(goal).toContainText('Descent is done, and unlocks A Secret.');

  await button(goal, 'Attempt it').click();

  await expect(button(page, 'Difficulty 1')).toBeVisible();
});

test('each hero has its own ladder, and the history filters by level', async ({ page, game }) => {
  await win(game);
  await game.open();
  await button(page, /^New run/).click();
  const ladder = page.getByRole('group', { name: 'Difficulty' });
  await expect(ladder).toContainText('Difficulty 1: Frail');
  await expect(button(ladder, 'Raise the difficulty')).toBeDisabled();
  await page.keyboard.press('2');
  await expect(ladder).toContainText('Win with this hero to open the next.');
  await page.keyboard.press('1');
  await button(page, /^Descend/).click();
  await game.expectScreen('map');
  await game.send({ type: 'abandon' });
  await game.send({ type: 'to_title' });

  await openLibrary(game, page, 'History');
  const runs = page.getByRole('list', { name: 'Past runs' }).getByRole('listitem');
  await expect(runs).toHaveCount(2);
  await page.getByLabel('Difficulty').selectOption('1');
  await expect(runs).toHaveText([/Run Abandoned.*Difficulty 1/]);
});

test('a challenge is begun from its list', async ({ page, game }) => {
  await game.open();
  await button(page, /^New run/).click();
  await page.keyboard.press('c');
  await button(page, 'The Trial').click();

  await game.expectScreen('map');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await game.look()).run?.archetype.id).toBe('gambler');
});

test('the codex shows a locked boon’s deed until the setting unlocks it', async ({
  page,
  game,
}) => {
  const secret = page.getByRole('listitem').filter({ hasText: 'A Secret' });
  await openLibrary(game, page, 'Codex');
  await page.getByRole('tab', { name: 'Boons' }).click();
  await expect(secret).toContainText('To unlock Reach floor 2.');

  await page.keyboard.press(',');
  await page.getByRole('checkbox', { name: 'Unlock everything' }).check();

  await expect(secret).not.toContainText('To unlock');
});

test('the codex marks relics, and shows Endless only after a win or when asked', async ({
  page,
  game,
}) => {
  const modifiers = page.getByRole('tab', { name: 'Modifiers' });
  await openLibrary(game, page, 'Codex');
  await expect(page.getByRole('tab', { name: 'Relics' })).toBeVisible();
  await expect(modifiers).toBeHidden();
  await button(page, 'Show Endless Mode too').click();
  await expect(modifiers).toBeVisible();

  const [kept] = (await win(game)).relics;
  await openLibrary(game, page, 'Codex');
  await expect(modifiers).toBeVisible();
  await page.getByRole('tab', { name: 'Relics' }).click();
  const heading = page.getByRole('heading', { name: kept.name, exact: true });
  await expect(page.getByRole('listitem').filter({ has: heading })).toContainText('Won with');
});
