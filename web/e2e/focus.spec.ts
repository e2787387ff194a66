import { expect, INVINCIBLE, openingWith, test } from './fixtures';
import { controls } from './fixtures/controls';

test.describe('from room to room', () => {
  test.use({ rules: openingWith(['rest']) });

  test('each screen takes the focus at its heading, and announces itself', async ({
    page,
    game,
  }) => {
    const heading = page.getByRole('heading', { level: 1 });
    await game.newRun();
    await game.open();
    await expect(heading).toBeFocused();
    await page.keyboard.press('ArrowDown');
    await expect(controls(page).doors.first()).toBeFocused();
    await page.keyboard.press('Enter');

    await game.expectScreen('rest');
    await expect(heading).toBeFocused();
    await expect(page).toHaveTitle('Rest site · Bonecrown');
    await expect(page.getByRole('log')).toContainText(/Rest site\. .*, floor 1\./);
    await page.keyboard.press('Tab');
    await expect(controls(page).button(/^Rest/)).toBeFocused();
  });
});

test.describe('in a fight', () => {
  test.use({ rules: INVINCIBLE });

  test('the focus comes back from a dialog, and is not lost with the last reroll', async ({
    page,
    game,
  }) => {
    const { reroll, dialog } = controls(page);
    await game.enterFirstRoom();
    await game.open();
    await reroll.focus();
    await page.keyboard.press('a');
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await expect(reroll).toBeFocused();
    for (const left of [1, 0]) {
      await game.settled();
      await page.keyboard.press('Space');
      await expect(reroll).toHaveAccessibleName(`Reroll ${left}`);
    }
    await expect(reroll).toBeFocused();
  });
});
