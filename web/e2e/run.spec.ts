import type { Page } from '@playwright/test';
import { expect, INVINCIBLE, test } from './fixtures';
import { controls } from './fixtures/controls';
import type { Game } from './fixtures/game';
import { fixSeed } from './fixtures/journey';

async function clickThrough(page: Page, screen: string | null) {
  const { button, buttonsOf, strike, doors } = controls(page);
  const onward = button(/^(Continue|Leave|Skip for .*)$/);
  const relics = buttonsOf('Relics on offer');
  const hasRoom = async () =>
    (await page.getByRole('list', { name: /^Relics, (\d+) of \1$/ }).count()) === 0;
  switch (screen) {
    case 'map':
      return doors.first().click();
    case 'combat':
      return strike.click();
    case 'reward':
      return ((await hasRoom()) ? relics.or(onward) : onward).first().click();
    case 'rest':
      return buttonsOf('Tasks').first().click();
    case 'event':
      return buttonsOf('Options').or(onward).last().click();
    default:
      return onward.click();
  }
}

/** Plays by mouse alone until the given screen, and returns the screens that it passed. */
async function clickUntil(page: Page, game: Game, goal: string) {
  const skipCutscene = controls(page).dialog.getByRole('button', { name: /^Skip/ });
  const seen = new Set<string | null>();
  for (;;) {
    await game.settled();
    const screen = await page.locator('main').getAttribute('data-screen');
    if (screen === goal) return seen;
    seen.add(screen);
    // Or a click in the same place as the last would have to wait out the guard against haste.
    await page.mouse.move(0, 0);
    if (await skipCutscene.isVisible()) await skipCutscene.click();
    else await clickThrough(page, screen);
  }
}

async function descend(page: Page, game: Game, archetype: string) {
  const { button } = controls(page);
  await game.open();
  await button('New run').click();
  await button(archetype).click();
  await page.getByLabel('Name').fill('Tester');
  await page.getByLabel('Seed').fill('bones');
  await button('Descend').click();
  await game.expectScreen('map');
}

test('a run under the shipped rules is clicked from the title to its score', async ({
  page,
  game,
}) => {
  await descend(page, game, 'Bruiser');
  await clickUntil(page, game, 'run_over');

  const view = await game.look();
  expect(view).toMatchObject({
    profile: { name: 'Tester' },
    record: { seed: 'bones', archetype: { id: 'bruiser' }, ending: { kind: 'fell' } },
  });
  await expect(page.locator('main')).toContainText(
    view.run?.score.toLocaleString('en') ?? 'a score',
  );
});

test.describe('with a hero who cannot lose', () => {
  test.use({ rules: INVINCIBLE, sound: true });

  test('all 45 floors are clicked through, past The Curse to victory', async ({ page, game }) => {
    const { button } = controls(page);
    await descend(page, game, 'Gambler');
    const seen = await clickUntil(page, game, 'endless_prompt');
    expect([...seen]).toEqual(expect.arrayContaining(['map', 'combat', 'reward', 'rest', 'event']));

    await button(/^Skip/).click();
    await button('CLAIM VICTORY').click();
    await game.expectScreen('run_over');
    expect(await game.look()).toMatchObject({ record: { won: true, score: { floor: 45 } } });
  });

  test('a run is begun and a fight won by keyboard alone', async ({ page, game }) => {
    const press = async (key: string) => {
      await page.keyboard.press(key);
      await game.settled();
    };
    await game.open();
    await press('Enter');
    await fixSeed(page);
    for (const key of ['2', 'Enter']) await press(key);
    await game.expectScreen('map');
    await press('1');
    await game.expectScreen('combat');

    const before = await game.combat();
    for (const key of ['1', '3', 'r']) await press(key);
    expect(await game.combat()).toMatchObject({
      held: [0, 2],
      rerolls_left: before.rerolls_left - 1,
    });

    while ((await game.look()).screen === 'combat') await press('s');
    await game.expectScreen('reward');
    expect((await game.look()).run?.archetype.id).toBe('gambler');
  });
});

test('abandoning a run asks first', async ({ page, game }) => {
  const { button } = controls(page);
  await game.enterFirstRoom();
  await game.open();
  await button('Menu').click();
  await button('Abandon run').click();
  await button('Cancel').click();
  expect((await game.look()).screen).toBe('combat');

  await button('Abandon run').click();
  await button(/^Abandon$/).click();
  await game.expectScreen('run_over');
});
