import { expect, facing, only, test, withStats } from './fixtures';
import { controls } from './fixtures/controls';

const PACK = facing(['crypt_spider', 'wailing_shade']);

test.describe('against a pack', () => {
  test.use({ rules: PACK });

  test.beforeEach(async ({ game }) => {
    await game.enterFirstRoom();
    await game.open();
  });

  test('every hand on offer is listed with its exact damage and block', async ({ page, game }) => {
    const { hands } = controls(page);
    const offers = (await game.combat()).enemies[0].offers;
    await expect(hands).toHaveCount(offers.length);
    for (const [index, { name, strike }] of offers.entries()) {
      const { damage, block, chips, mult } = strike.score;
      await expect(hands.nth(index)).toHaveAccessibleName(
        new RegExp(`^${name}: ${damage} damage, ${block} block`),
      );
      await hands.nth(index).click();
      await expect(page.getByRole('button', { name: `${chips} chips`, exact: true })).toBeVisible();
      await expect(page.getByRole('button', { name: `${mult} mult`, exact: true })).toBeVisible();
    }
  });

  test('the chosen hand parries against the chosen enemy, as previewed', async ({ page, game }) => {
    const { button, hands, parry, strike } = controls(page);
    const [bystander, victim] = (await game.combat()).enemies;
    const preview = victim.offers.at(-1)?.parry;
    await button(`Target ${victim.name}`).click();
    await hands.last().click();
    await parry.click();
    await expect(strike).toHaveAccessibleName(`Strike ${preview?.score.damage}`);

    expect(await game.server.overhear('score', () => strike.click())).toMatchObject({
      hand: preview?.score.hand,
      target: 1,
      parry: true,
    });
    await expect(parry).toHaveAccessibleName('Parry 1');
    expect((await game.combat()).enemies[0].hp).toBe(bystander.hp);
  });

  test('a fifth hold is refused with the reason', async ({ page }) => {
    const { dice } = controls(page);
    for (const die of await dice.all()) await die.click();
    await expect(page.getByText('You can hold at most 4.')).toBeVisible();
    await expect(dice.last()).toHaveAttribute('aria-pressed', 'false');
  });

  test('a double click on Strike plays one turn', async ({ page, game }) => {
    await controls(page).strike.dblclick({ delay: 50 });
    await game.settled();
    expect((await game.combat()).turn).toBe(2);
  });

  test('an intent explains itself on hover and on focus', async ({ page, game }) => {
    const [first, second] = (await game.combat()).enemies;
    const intents = controls(page).button(/^Intent:/);
    await intents.first().hover();
    await expect(page.getByRole('tooltip')).toContainText(first.intent?.deeds[0].text ?? 'a deed');
    await page.keyboard.press('Tab');
    await intents.last().focus();
    await expect(page.getByRole('tooltip')).toContainText(second.intent?.deeds[0].text ?? 'a deed');
  });

  test('the debug overlay shows base figures and scaling', async ({ page, game }) => {
    const { base, scaled } = (await game.combat()).enemies[0].scaling;
    await page.keyboard.press('d');
    await expect(page.getByLabel('Scaling').first()).toContainText(
      `${base.hp} × 1 × 100% ≈  ${scaled.hp}`,
    );
  });
});

function carrying(consumable: string) {
  return {
    ...PACK,
    ...only('consumables', consumable),
    ...withStats({ consumable_drop_chance: 1, damage_taken: 0 }),
  };
}

test.describe('a consumable that needs a die', () => {
  test.use({ rules: carrying('ivory_pip') });

  test('waits for one, and can be put away again', async ({ page, game }) => {
    const { button, dice } = controls(page);
    await game.newRun();
    await game.playUntil(({ screen, run }) => screen === 'combat' && run?.consumables.length === 1);
    const low = (await game.combat()).dice.findIndex((die) => die && die.face < 6);
    await game.open();

    for (const key of ['z', 'Enter']) await page.keyboard.press(key);
    await button('Cancel').click();
    await button('Ivory Pip').click();
    await button(/^Use$/).click();
    await dice.nth(low).click();
    await expect(dice.nth(low)).toHaveAccessibleName(new RegExp(`^Die ${low + 1}: 6`));
    await expect(button('Ivory Pip')).toBeHidden();
  });
});

test.describe('a consumable that needs an enemy', () => {
  test.use({ rules: carrying('firebomb') });

  test('hits the one that is picked', async ({ page, game }) => {
    const { button } = controls(page);
    await game.newRun();
    await game.playUntil(({ screen, run }) => screen === 'combat' && run?.consumables.length === 1);
    await game.open();

    await button('Firebomb').click();
    await button(/^Use$/).click();
    await button(/^Target/)
      .last()
      .click();
    await expect(button('Firebomb')).toBeHidden();
    const burning = (await game.combat()).enemies.map(({ statuses }) =>
      statuses.some(({ status }) => status === 'burn'),
    );
    expect(burning).toEqual([false, true]);
  });
});
