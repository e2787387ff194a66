import { expect, facing, INVINCIBLE, openingWith, test } from './fixtures';
import { controls } from './fixtures/controls';
import { alwaysDoing, withEntries } from './fixtures/fights';
import { plugInGamepad } from './fixtures/gamepad';
import { fixSeed, reachPrompt } from './fixtures/journey';

test.describe('from the title', () => {
  test.use({ rules: { ...INVINCIBLE, ...facing(['crypt_spider']) } });

  test('a gamepad alone starts a run, wins a fight and gives the run up', async ({
    page,
    game,
  }) => {
    const { button, doors, dice, dialog } = controls(page);
    const pad = await plugInGamepad(page);
    await game.open();
    await pad.press('Down');
    await pad.steerTo(button(/^New run/));
    await pad.press('A');
    await fixSeed(page);
    await pad.steerTo(button(/^Descend/));
    await pad.press('A');
    await expect(doors.first()).toBeFocused();
    await pad.press('A');
    await expect(dice.first()).toBeFocused();
    await pad.press('Y');
    await game.expectScreen('reward');

    await pad.press('Start', 'B');
    await expect(dialog).toBeHidden();
    await pad.press('Start');
    await pad.steerTo(button('Abandon run'));
    await pad.press('A');
    await expect(button('Cancel')).toBeFocused();
    await pad.press('Right', 'A');
    await game.expectScreen('run_over');
  });

  test('a gamepad works the settings and the library', async ({ page, game }) => {
    const { button } = controls(page);
    const pad = await plugInGamepad(page);
    await game.open();
    await pad.press('Start');
    const music = page.getByRole('slider', { name: 'Music' });
    await pad.steerTo(music);
    const before = Number(await music.inputValue());
    await pad.press('Right', 'Right');
    await expect(music).toHaveValue(String(before + 2));
    await pad.press('B');

    await pad.steerTo(button(/^Codex/));
    await pad.press('A', 'RB');
    await expect(page.getByRole('tab', { name: 'Achievements' })).toHaveAttribute(
      'aria-selected',
      'true',
    );
    const first = page.getByRole('tabpanel').getByRole('listitem').first();
    await expect(first).toBeInViewport();
    await pad.press('Down', 'Down', 'Down');
    await expect(first).not.toBeInViewport();
    await pad.press('B');
    await expect(button(/^Codex/)).toBeFocused();
  });
});

test.describe('in a fight', () => {
  test.use({
    rules: {
      ...facing(['crypt_spider', 'crypt_spider']),
      ...withEntries('enemies', { crypt_spider: alwaysDoing([{ do: 'block', amount: 1 }]) }),
    },
  });

  test('each main action has a button of its own, which help lists', async ({ page, game }) => {
    const { dice, reroll, parry, dialog } = controls(page);
    const pad = await plugInGamepad(page);
    const parries = (await game.enterFirstRoom()).run?.parries ?? NaN;
    await game.open();

    await pad.press('Right', 'Right', 'A');
    await expect(dice.nth(1)).toHaveAttribute('aria-pressed', 'true');
    await expect(dice.nth(1)).toHaveCSS('outline-style', 'solid');
    await expect(reroll.locator('kbd')).toHaveText('X');
    await pad.press('X');
    await expect(reroll).toHaveAccessibleName('Reroll 1');
    expect((await game.combat()).held).toEqual([1]);

    await pad.press('RB', 'LB');
    await expect(parry).toHaveAttribute('aria-pressed', 'true');
    await pad.press('Y');
    await expect(parry).toHaveAccessibleName(`Parry ${parries - 1}`);
    const hurt = (await game.combat()).enemies.map(({ hp, max_hp }) => hp < max_hp);
    expect(hurt[1]).toBe(true);

    await pad.press('Select');
    await expect(dialog.getByRole('tabpanel', { name: 'Gamepad' })).toContainText(/Y\s*Strike/);
  });
});

test.describe('beyond the fights', () => {
  test.use({
    rules: openingWith(['shop', 'rest', 'event'], {
      starting_gold: 1000,
      base_stats: { damage_dealt: 1000, damage_taken: 0 },
    }),
  });

  test('a gamepad buys, tempers and chooses', async ({ page, game }) => {
    const { button, doors, dialog } = controls(page);
    const pad = await plugInGamepad(page);
    await game.enterFirstRoom();
    await game.open();
    async function enterNextRoom(screen: 'rest' | 'event') {
      await expect(doors.first()).toBeFocused();
      await pad.press('A');
      await game.expectScreen(screen);
    }

    await pad.press('Down', 'A');
    await expect(button(/Sold$/)).toBeVisible();
    await pad.steerTo(button(/^Leave/));
    await pad.press('A');

    await enterNextRoom('rest');
    await pad.steerTo(button(/^Temper/));
    await pad.press('A');
    await expect(dialog.getByRole('button').first()).toBeFocused();
    await pad.press('A');

    await enterNextRoom('event');
    await expect(page.locator('button:focus')).toBeVisible();
    const { revision } = await game.request({ type: 'look' });
    await pad.press('A');
    await expect
      .poll(async () => (await game.request({ type: 'look' })).revision)
      .toBe(revision + 1);
  });

  test('a gamepad watches the ceremony, enters Endless Mode and learns a skill', async ({
    page,
    game,
  }) => {
    const { button, buttonsOf, dialog } = controls(page);
    const pad = await plugInGamepad(page);
    const { prompt } = await reachPrompt(game);
    await game.open();
    await pad.press('A', 'B');
    await pad.steerTo(dialog.getByRole('button', { name: prompt.continue_label }));
    await pad.press('A');
    await expect(buttonsOf('Modifiers on offer').first()).toBeFocused();
    await pad.press('A');
    await pad.steerTo(button(/^CONTINUE TO CYCLE/));
    await pad.press('A');
    await game.expectScreen('map');

    await game.send({ type: 'abandon' });
    await game.open();
    await pad.press('Y');
    await pad.steerTo(page.locator('[data-skill]').first());
    await pad.press('A');
    await expect(button('Forget')).toBeVisible();
  });
});
