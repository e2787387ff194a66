import { expect, facing, frozen, test, withStats } from './fixtures';
import { controls } from './fixtures/controls';
import { withEntries } from './fixtures/fights';
import { editSavedRun } from './fixtures/journey';

const { entries: HANDS } = frozen('hands');
const worth = ({ chips, mult }: { chips: number; mult: number }) =>
  new RegExp(`${chips}\\s+chips\\s+×\\s+${mult}\\s+mult`);

test.describe('in a fight', () => {
  test.use({
    rules: {
      ...facing(['crypt_spider']),
      ...withEntries('enemies', {
        crypt_spider: { base: { hp: 900, damage: 30, turn_limit: 2, gold: 1 } },
      }),
      ...withStats({ element_chance: 0 }),
    },
  });

  test.beforeEach(async ({ page, game }) => {
    await game.newRun();
    await game.open();
    await controls(page).doors.first().click();
    await game.expectScreen('combat');
  });

  test('the hand chart has every hand, and marks those in the dice', async ({ page, game }) => {
    const { dialog } = controls(page);
    await page.keyboard.press('a');
    const rows = dialog.getByRole('listitem');
    await expect(rows).toHaveText(HANDS.map(worth));
    await expect(rows.getByRole('img')).toHaveCount(19);
    const { offers } = (await game.combat()).enemies[0];
    await expect(rows.filter({ hasText: 'In your dice' })).toHaveCount(offers.length);
    await page.keyboard.press('a');
    await expect(dialog).toBeHidden();
  });

  test('the log and the live region tell a turn in the same words', async ({ page, game }) => {
    const { strike, dialog } = controls(page);
    const narration = page.getByRole('log', { name: 'Narration' });
    const { dice, enemies } = await game.combat();
    const [{ name, strike: played }] = enemies[0].offers;
    await expect(narration).toContainText(`You roll ${dice.map((die) => die?.face).join(', ')}.`);
    await expect(narration).toContainText(/Crypt Spider, 900 HP: .* Attacks in 2 turns\./);

    await strike.click();
    await game.settled();
    const { damage, pips } = played.score;
    await page.keyboard.press('j');
    for (const sentence of [
      `You score ${name} against Crypt Spider for ${damage} damage.`,
      `Crypt Spider loses ${damage} HP, leaving ${900 - damage}.`,
      `Crypt Spider uses ${enemies[0].intent?.name}.`,
    ]) {
      await expect(dialog).toContainText(sentence);
      await expect(page.locator('[role=log]')).toContainText(sentence);
    }
    await expect(dialog).toContainText(new RegExp(`chips \\+ ${pips} Pips.* = ${damage}\\.`));
    await expect(dialog.getByRole('heading', { level: 3 })).toHaveText(['Turn 1', 'Turn 2']);
  });

  test('help lists the keys that are live, under a dialog too', async ({ page }) => {
    const help = page.getByRole('dialog', { name: 'Help' });
    const line = (label: string | RegExp) =>
      help
        .locator('dl > div')
        .filter({ has: page.getByRole('definition').getByText(label) })
        .getByRole('term');
    await page.keyboard.press('?');
    await expect(line(/^Strike/)).toHaveText('S');
    await page.keyboard.press('?');
    await expect(help).toBeHidden();

    await page.keyboard.press('o');
    await page.keyboard.press('?');
    await expect(line('Resume')).toHaveText('O');
    await expect(line(/^Strike/)).toBeHidden();
  });
});

test('under Mirror Run the hand chart gives each hand the values of the opposite rank', async ({
  page,
  game,
}) => {
  await game.newRun();
  await editSavedRun(game, { modifiers: [{ id: 'mirror_run', times_taken: 1, in_force: 1 }] });
  await game.open();
  await page.keyboard.press('a');
  await expect(controls(page).dialog.getByRole('listitem')).toHaveText(
    HANDS.toReversed().map(worth),
  );
});

test('a term in rules text explains itself', async ({ page, game }) => {
  const { codex } = await game.request({ type: 'codex' });
  await game.open();
  await controls(page)
    .button(/^Codex/)
    .click();
  await page.getByRole('tab', { name: 'Combos' }).click();
  await page.getByText('Burn', { exact: true }).first().hover();
  const burn = codex?.glossary.find(({ id }) => id === 'burn');
  await expect(page.getByRole('tooltip')).toContainText(burn?.text ?? 'its text');
});
