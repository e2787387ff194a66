import type { Page } from '@playwright/test';
import { expect, INVINCIBLE, only, openingWith, test, withStats } from './fixtures';
import { controls } from './fixtures/controls';
import { enterFightWith } from './fixtures/fights';
import { middleOf, stopGuardClock } from './fixtures/haste';
import { button, openLibrary, reachPrompt } from './fixtures/journey';

/** Collects the names of the controls that are worked from now on. */
function controlsWorked(page: Page) {
  return page.evaluateHandle(() => {
    const names: string[] = [];
    document.addEventListener('click', ({ target }) => {
      const control = target instanceof Element && target.closest('button, dialog');
      if (control) names.push(control.ariaLabel ?? control.textContent.trim());
    });
    return names;
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test.describe('before a shop', () => {
    test.use({
      rules: {
        ...openingWith(['shop'], { starting_gold: 1000 }),
        ...only('consumables', 'firebomb'),
      },
    });

    test('a second tap on a room, or in a dialog that opens, picks nothing', async ({
      page,
      game,
    }) => {
      await game.newRun();
      await game.open();
      await stopGuardClock(page);

      const door = await middleOf(controls(page).doors.first());
      await page.touchscreen.tap(...door);
      await game.expectScreen('shop');
      const worked = await controlsWorked(page);
      await page.touchscreen.tap(door[0] + 8, door[1] - 8);
      expect(await worked.jsonValue()).toEqual([]);

      await page.keyboard.press('Shift');
      const tempering = await middleOf(controls(page).button(/^Tempering/));
      await page.touchscreen.tap(...tempering);
      await expect(page.getByRole('dialog')).toBeVisible();
      await page.touchscreen.tap(...tempering);
      expect(await worked.jsonValue()).toEqual([expect.stringMatching(/^Tempering/)]);
    });

    test('a tap on a dotted term explains it, and does not buy the ware', async ({
      page,
      game,
    }) => {
      await game.enterFirstRoom();
      await game.open();
      const worked = await controlsWorked(page);
      const ware = controls(page).button(/^Firebomb/);
      await ware.first().getByText('Burn', { exact: true }).tap();
      await expect(page.getByRole('tooltip')).toContainText('Burn');
      expect(await worked.jsonValue()).toEqual([]);
    });
  });

  test('a tap on Pavise shows what it does, and asks', async ({ page, game }) => {
    await enterFightWith(game, ['pavise']);
    await game.open();
    await button(page, 'Use Pavise').tap();
    await expect(page.getByRole('dialog', { name: 'Pavise' })).toContainText('block');
    expect((await game.combat()).block).toBe(0);
    await button(page, 'Use').tap();
    await expect.poll(async () => (await game.combat()).block).toBe(10);
  });
});

test.describe('before a rest site', () => {
  test.use({ rules: openingWith(['rest']) });

  test('a key pressed twice enters, and does not rest', async ({ page, game }) => {
    await game.newRun();
    await game.open();
    await stopGuardClock(page);
    await page.keyboard.press('1');
    await game.expectScreen('rest');
    const worked = await controlsWorked(page);
    for (const key of ['1', '2', '2']) await page.keyboard.press(key);
    expect(await worked.jsonValue()).toEqual([expect.stringMatching(/^Temper/)]);
  });
});

test.describe('with a hero who cannot lose', () => {
  test.use({ rules: INVINCIBLE });

  test('one Enter too many after the ceremony claims nothing', async ({ page, game }) => {
    const { prompt } = await reachPrompt(game);
    await game.open();
    await stopGuardClock(page);
    const claim = button(page, prompt.claim_label);
    for (let panel = 0; panel < prompt.ceremony.panels.length; panel++) {
      await page.keyboard.press('Enter');
    }
    await expect(claim).toBeFocused();
    const worked = await controlsWorked(page);
    await page.keyboard.press('Enter');
    expect(await worked.jsonValue()).toEqual([]);
  });

  test('a double click learns a skill, and does not forget it', async ({ page, game }) => {
    await game.newRun();
    await game.playUntil(({ run }) => run?.floor === 11);
    await game.send({ type: 'abandon' });
    await game.send({ type: 'to_title' });
    await openLibrary(game, page, 'Skill tree');

    await page.mouse.click(...(await middleOf(button(page, /^Learn/))));
    await expect(button(page, 'Forget')).toBeVisible();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await button(page, 'First Breath').dblclick();
    await game.settled();
    await expect(button(page, 'First Breath')).toHaveAttribute('aria-pressed', 'true');
  });
});

test.describe('with Quicksilver', () => {
  test.use({
    rules: {
      ...only('consumables', 'quicksilver'),
      ...withStats({ consumable_drop_chance: 1, damage_taken: 0 }),
    },
  });

  test('the dice that were held stay held', async ({ page, game }) => {
    const { dice, reroll } = controls(page);
    await game.newRun();
    await game.playUntil(({ screen, run }) => screen === 'combat' && run?.consumables.length === 1);
    await game.open();
    for (const key of ['2', 'z', 'Enter']) await page.keyboard.press(key);
    await expect(reroll).toHaveAccessibleName('Reroll 4');
    await expect(dice.nth(1)).toHaveAttribute('aria-pressed', 'true');
  });
});
