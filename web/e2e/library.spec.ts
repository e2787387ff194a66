import { expect, INVINCIBLE, test, withStats } from './fixtures';
import { button, openLibrary, win } from './fixtures/journey';

test.describe('after a win', () => {
  test.use({ rules: INVINCIBLE });

  test('the skill tree is walked, learned, forgotten and reset by keyboard', async ({
    game,
    page,
  }) => {
    await win(game);
    const { available } = (await game.look()).profile.skill_points;
    await openLibrary(game, page, 'Skill tree');
    const learned = page
      .getByRole('group', { name: 'Skills' })
      .getByRole('button', { pressed: true });
    const points = page.getByRole('region', { name: 'Skill Points' });
    await expect(points).toContainText(`${available} to spend`);

    await page.keyboard.press('Tab');
    for (const [index, name] of ['First Breath', 'Steady Hand', 'Thick Skin'].entries()) {
      await expect(button(page, name)).toBeFocused();
      await page.keyboard.press('Enter');
      await expect(learned).toHaveCount(index + 1);
      await page.keyboard.press('ArrowUp');
    }
    await expect(points).toContainText(`${available - 3} to spend`);

    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(learned).toHaveCount(1);

    await game.settled();
    await button(page, 'Respec').press('Enter');
    await page.keyboard.press('y');
    await expect(learned).toHaveCount(0);
    await expect(points).toContainText(`${available} to spend`);
  });

  test.describe('on a phone', () => {
    test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

    test('a skill is learned by touch', async ({ game, page }) => {
      await win(game);
      await game.send({ type: 'learn_skill', skill: 'first_breath' });
      await openLibrary(game, page, 'Skill tree');
      await button(page, 'Steady Hand').tap();
      await button(page, /^Learn/).tap();
      await expect(button(page, 'Steady Hand')).toHaveAttribute('aria-pressed', 'true');
    });
  });

  test('achievements show what is earned and how near the rest are', async ({ game, page }) => {
    await win(game);
    await openLibrary(game, page, 'Achievements');
    const tile = (name: string) => page.getByRole('listitem').filter({ hasText: name });
    await expect(tile('Laid to Rest')).toContainText('Earned');
    await expect(tile('Many Lives').getByRole('progressbar')).toHaveText('1 / 5');
  });
});

test('the skill tree is dragged and zoomed, and follows the keyboard', async ({ game, page }) => {
  await openLibrary(game, page, 'Skill tree');
  const keystone = button(page, 'Pyromaniac');
  await keystone.click();
  await expect(page.getByRole('region', { name: 'Pyromaniac' })).toContainText('Excludes');
  await expect(button(page, /^Learn/)).toBeDisabled();

  const left = async () => (await keystone.boundingBox())?.x ?? NaN;
  const before = await left();
  await page.mouse.move(480, 690);
  await page.mouse.down();
  await page.mouse.move(580, 690, { steps: 3 });
  await page.mouse.up();
  await expect.poll(left).toBeCloseTo(before + 100, 0);

  for (let press = 0; press < 4; press++) await page.keyboard.press('+');
  await expect(keystone).not.toBeInViewport();
  await keystone.press('ArrowRight');
  await expect(page.locator('[data-skill]:focus')).toBeInViewport();
});

test('the codex charts the hands, and one search covers every chapter', async ({ game, page }) => {
  await openLibrary(game, page, 'Codex');
  const entries = (name: string) => page.getByRole('list', { name }).getByRole('listitem');
  await expect(entries('Hands')).toHaveCount(19);
  await page.getByRole('tab', { name: 'Relics' }).click();
  await expect(entries('Relics')).toHaveCount(100);

  await page.keyboard.press('/');
  await page.keyboard.type('loaded DICE');
  await expect(entries('Relics').first()).toContainText(/Loaded Dice.*Tempered.*As The Curse/s);
  await expect(entries('Archetypes')).toContainText(['Gambler']);
  await page.keyboard.type(' of nowhere');
  await expect(page.getByText('Nothing is written of that')).toBeVisible();
});

test('a locked board can be tried on but not worn', async ({ game, page }) => {
  await openLibrary(game, page, 'Wardrobe');
  const cloth = () =>
    page.locator('figure .board').evaluate((board) => getComputedStyle(board).backgroundImage);
  const felt = await cloth();
  await button(page, /^Ember Forge/).press('Enter');
  await expect.poll(cloth).not.toBe(felt);
  await expect(button(page, /^Crimson Felt/)).toHaveAttribute('aria-pressed', 'true');
});

test.describe('after a death', () => {
  test.use({ rules: withStats({ damage_dealt: 0.01, damage_taken: 50 }) });

  test('the defeat screen and the history give its cause, build and route', async ({
    game,
    page,
  }) => {
    await openLibrary(game, page, 'History');
    await expect(page.getByText('Nothing is written yet')).toBeVisible();
    await game.newRun('gambler');
    await game.playUntil(({ screen }) => screen === 'run_over');
    const cause = page.getByText(/^Slain by .* on floor 1\.$/);

    await game.open();
    await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    await expect(cause).toBeVisible();
    await button(page, 'Title').click();
    await button(page, /^History/).click();
    await button(page, 'Defeat · Gambler').click();

    const report = page.getByRole('dialog');
    await expect(report.locator(cause)).toBeVisible();
    await expect(button(report, 'Loaded Dice')).toBeVisible();
    const route = report.getByRole('region', { name: 'Route' }).getByRole('button');
    await expect(route).toHaveAccessibleName('Floor 1: fight');
  });
});
