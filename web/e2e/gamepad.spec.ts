import { expect, facing, INVINCIBLE, test } from './fixtures';
import { controls } from './fixtures/controls';
import { alwaysDoing, withEnemies } from './fixtures/fights';
import { plugInGamepad } from './fixtures/gamepad';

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
      ...withEnemies({ crypt_spider: alwaysDoing([{ do: 'block', amount: 1 }]) }),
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
