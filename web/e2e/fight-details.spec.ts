import { expect, facing, INVINCIBLE, openingWith, test, withStats } from './fixtures';
import { controls } from './fixtures/controls';
import { alwaysDoing, enterFightWith, withEntries } from './fixtures/fights';
import { editSavedRun, reachThroneRoomDoor } from './fixtures/journey';
import { keepToasts } from './fixtures/toasts';

const usedOnce = (effect: unknown, amount = 1) => ({
  effects: [{ when: 'use', do: effect, amount, limit: { times: 1, per: 'fight' } }],
});

test.describe('usable relics', () => {
  test.use({
    rules: withEntries('relics', {
      two_faced_coin: usedOnce({ dice: { pick: 'chosen', change: 'flip' } }),
      pavise: usedOnce('block', 8),
    }),
  });

  test('each has a key, which it keeps once another is spent', async ({ page, game }) => {
    const { button, dice } = controls(page);
    await enterFightWith(game, ['adaptable', 'two_faced_coin', 'pavise']);
    const face = (await game.combat()).dice[1]?.face ?? NaN;
    await game.open();

    await page.keyboard.press('q');
    await expect(page.getByText('Two-Faced Coin: choose a die.')).toBeVisible();
    await page.keyboard.press('2');
    await expect(dice.nth(1)).toHaveAccessibleName(new RegExp(`^Die 2: ${7 - face}`));
    await expect(button('Use Two-Faced Coin')).toBeHidden();

    await page.keyboard.press('w');
    await expect(button('Use Pavise')).toBeHidden();
    expect((await game.combat()).block).toBe(8);
  });
});

test.describe('with a relic that counts elements', () => {
  const perFire = { when: 'scoring', do: 'chips', per: { dice: { element: 'fire' } } };
  test.use({ rules: withEntries('relics', { prism: { effects: [perFire] } }) });

  test('the odds and the Hint say that they are estimates, and why', async ({ page, game }) => {
    const { button } = controls(page);
    await enterFightWith(game, ['prism']);
    const caveat = (await game.request({ type: 'odds', target: 0 })).odds?.caveat ?? 'a caveat';
    await keepToasts(page);
    await game.open();

    await button(/^Reroll: [\d.]+ estimated/).hover();
    await expect(page.getByRole('tooltip')).toContainText(caveat);
    await page.keyboard.press('n');
    await expect(page.getByText(`This is an estimate. ${caveat}`).first()).toBeVisible();
  });
});

test('a hint goes away with the roll that it was for', async ({ page, game }) => {
  const hint = page.getByText('For the most damage');
  await keepToasts(page);
  await game.enterFirstRoom();
  await game.open();
  await page.keyboard.press('n');
  await expect(hint.first()).toBeVisible();

  await page.keyboard.press('r');
  await expect(hint).toHaveCount(0);
});

test.describe('against a move that deals damage', () => {
  const biting = alwaysDoing([{ do: 'damage', amount: 7 }]);
  test.use({
    rules: { ...facing(['crypt_spider']), ...withEntries('enemies', { crypt_spider: biting }) },
  });

  test('the intent shows its figure, and the attack still to come', async ({ page, game }) => {
    await game.enterFirstRoom();
    await game.open();
    const intent = page.locator('[data-part="intent"]').first();

    await expect(intent.locator('.deed')).toHaveText('7');
    await expect(intent).toContainText('in 9 turns');
  });
});

test.describe('with nothing to spend', () => {
  test.use({ rules: withStats({ rerolls: 0, parries: 0 }) });

  test('the keys for Reroll and Parry say why they do nothing', async ({ page, game }) => {
    await keepToasts(page);
    await game.enterFirstRoom();
    await game.open();
    await page.keyboard.press('r');
    await expect(page.getByText('No rerolls are left.').first()).toBeVisible();
    await page.keyboard.press('p');
    await expect(page.getByText('No Parry is left.').first()).toBeVisible();
  });
});

test.describe('under Echo Chamber', () => {
  const effects = [{ when: 'always', do: { rule: 'echo_chamber' } }];
  test.use({ rules: { ...INVINCIBLE, ...withEntries('archetypes', { wanderer: { effects } }) } });

  test('The Curse rises again, and must be beaten twice', async ({ page, game }) => {
    const { button, strike } = controls(page);
    await reachThroneRoomDoor(game);
    await editSavedRun(game, { cycle: 2, cycles_cleared: 1, has_won: true });
    await game.playUntil(({ screen }) => screen === 'combat');
    await game.open('4×');
    await expect(page.getByText('Phase 1 of 2')).toBeVisible();
    await expect(button(/^Target The Curse.*It will rise again/)).toBeVisible();

    await strike.click();
    await expect(page.getByText('Phase 2 of 2')).toBeVisible();
    await game.settled();
    await expect(button(/^Target The Curse.*You kill it/)).toBeVisible();
    await strike.click();
    await game.expectScreen('reward');
  });
});

test.describe('against a boss', () => {
  test.use({ rules: openingWith(['boss']) });

  test('it is named as it enters, and a key cuts that short', async ({ page, game }) => {
    await game.newRun();
    await page.clock.install({ time: 0 });
    await game.open('1×');
    await page.clock.pauseAt(3_600_000);
    await controls(page).doors.first().click();
    await game.expectScreen('combat');
    await page.clock.runFor(1000);

    const boss = (await game.combat()).enemies.find(({ rank }) => rank === 'boss');
    const banner = page.getByText(/^Guardian of/).locator('..');
    await expect(banner).toContainText(boss?.name ?? 'its name');
    await page.keyboard.press('ArrowDown');
    await game.settled();
    await expect(banner).toBeHidden();
  });
});

test.describe('against an enemy that interferes in every way', () => {
  const KINDS = 'lock steal jam hex crack douse chaos chain_lock corrupt seal silence'.split(' ');
  const tormentor = alwaysDoing(KINDS.map((kind) => ({ do: { interfere: kind } })));
  test.use({
    viewport: { width: 390, height: 844 },
    contextOptions: { reducedMotion: 'no-preference' },
    rules: {
      ...facing(['crypt_spider']),
      ...withStats({ dice: 8 }),
      ...withEntries('enemies', { crypt_spider: tormentor }),
    },
  });

  test('each is named within a phone’s screen, and the effects then end', async ({
    page,
    game,
  }) => {
    await game.enterFirstRoom();
    await game.open('2×');
    const seen = await page.locator('[data-cues]').evaluateHandle((layer) => {
      // Wound through its whole flight, since a frame may fall anywhere in it.
      function alwaysFits(words: Element) {
        const [flight] = words.getAnimations();
        if (!flight) return true;
        const now = flight.currentTime;
        const duration = Number(flight.effect?.getTiming().duration);
        const bounds = Array.from({ length: 10 }, (_, tenth) => {
          flight.currentTime = (duration * tenth) / 10;
          return words.getBoundingClientRect();
        });
        flight.currentTime = now;
        return bounds.every(({ left, right }) => left >= 0 && right <= innerWidth);
      }
      const texts: { text: string; fits: boolean }[] = [];
      new MutationObserver(() => {
        for (const words of layer.querySelectorAll('b')) {
          texts.push({ text: words.textContent.trim(), fits: alwaysFits(words) });
        }
      }).observe(layer, { childList: true });
      return texts;
    });
    await page.keyboard.press('s');
    await expect(page.getByRole('region', { name: 'Fight, turn 2' })).toBeVisible();
    await expect(page.locator('[data-cues] canvas')).toBeHidden();

    const texts = await seen.jsonValue();
    const named = texts.map(({ text }) => text.toLowerCase().replace(' ', '_'));
    expect(named).toEqual(expect.arrayContaining(KINDS));
    expect(texts.filter(({ fits }) => !fits)).toEqual([]);
  });
});
