import type { Page } from '@playwright/test';
import { expect, openingWith, test } from './fixtures';
import { controls } from './fixtures/controls';
import type { Game } from './fixtures/game';
import { plugInGamepad } from './fixtures/gamepad';
import { button, figure } from './fixtures/journey';
import { growth, withOwnDice } from './fixtures/rules';

const PLAIN = [1, 2, 3, 4, 5, 6];

function opening(rooms: string[], weights?: object) {
  const config = { ...growth({ damage_dealt: 1000, damage_taken: 0 }), starting_gold: 50 };
  return withOwnDice(openingWith(rooms, config), weights);
}

async function pool(game: Game) {
  return (await game.look()).run?.pool ?? [];
}

async function facesOf(game: Game, die: number) {
  return (await pool(game))[die].faces;
}

function face(page: Page, die: number, position: number) {
  return button(page, new RegExp(`^Die ${die}, face ${position}:`));
}

test.describe('at a rest site', () => {
  test.use({ rules: opening(['rest', 'fight']) });

  test.beforeEach(({ game }) => game.enterFirstRoom());

  test('two faces are carved to one value, each after seeing its odds', async ({ page, game }) => {
    const { dialog } = controls(page);
    await game.open();
    await button(page, /^Carve/).click();
    await expect(button(dialog, 'Carve')).toBeDisabled();

    await button(dialog, '5').click();
    await face(page, 3, 1).click();
    await expect(figure(dialog, 'Mean hand')).toContainText('becomes');
    expect(await facesOf(game, 2)).toEqual(PLAIN);
    await button(dialog, 'Carve').click();

    await expect(dialog).toHaveAccessibleName('Carve 1 face');
    await face(page, 3, 2).click();
    await button(dialog, 'Carve').click();
    await game.expectScreen('map');
    expect(await facesOf(game, 2)).toEqual([5, 5, 3, 4, 5, 6]);
  });

  test('keys choose the value, the die and the face', async ({ page, game }) => {
    await game.open();
    await page.keyboard.press('4');
    await expect(button(controls(page).dialog, '6')).toHaveAttribute('aria-pressed', 'true');
    for (const key of ['v', 'v', '4', '4', 'c']) await page.keyboard.press(key);
    await expect.poll(() => facesOf(game, 3)).toEqual([1, 2, 2, 4, 5, 6]);
  });

  test('a gamepad does the same', async ({ page, game }) => {
    const pad = await plugInGamepad(page);
    await game.send({ type: 'carve' });
    await game.open();
    await pad.steerTo(face(page, 2, 1));
    await pad.press('A');
    await pad.steerTo(button(controls(page).dialog, 'Carve'));
    await pad.press('A');
    await expect.poll(() => facesOf(game, 1)).toEqual([6, 2, 3, 4, 5, 6]);
  });

  test('Back from the pool loses nothing', async ({ page, game }) => {
    await game.send({ type: 'carve' });
    await game.open();
    await button(controls(page).dialog, 'Back').click();
    await button(page, /^Carving/).click();
    await expect(controls(page).dialog).toHaveAccessibleName('Carve 2 faces');
  });
});

test.describe('in a shop', () => {
  test.use({ rules: opening(['shop', 'fight']) });

  async function buyGlassForDieTwo(page: Page, game: Game) {
    await game.enterFirstRoom();
    await game.open();
    await button(page, /^Glass/).click();
    await button(page, /^Die 2:/).click();
    expect((await game.look()).run?.gold).toBe(50);
    await button(page, 'Change for 40 gold').click();
    await expect.poll(async () => (await pool(game))[1].made_of?.id).toBe('glass');
  }

  test('a material is paid for once its die is picked', async ({ page, game }) => {
    await buyGlassForDieTwo(page, game);
    await game.expectScreen('shop');
    expect((await game.look()).run?.gold).toBe(10);

    await game.settled();
    await page.keyboard.press(';');
    const dice = page.getByRole('list', { name: 'Your dice' }).getByRole('listitem');
    await expect(dice).toHaveText([
      /No material/,
      /Glass/,
      /No material/,
      /No material/,
      /No material/,
    ]);
  });

  test('the material is named in a fight, and in the run report', async ({ page, game }) => {
    await buyGlassForDieTwo(page, game);
    await game.playUntil(({ screen }) => screen === 'combat');
    await game.open();
    const { dice } = controls(page);
    await expect(dice.nth(1)).toHaveAccessibleName(/Glass/);
    await expect(dice.nth(0)).not.toHaveAccessibleName(/Glass/);
    await dice.nth(1).hover();
    await expect(page.getByRole('tooltip')).toContainText('Faces: 1, 2, 3, 4, 5, 6.');

    await game.send({ type: 'abandon' });
    await game.open();
    const listed = page.getByRole('list', { name: 'Dice of the pool' }).getByRole('listitem');
    await expect(listed.nth(1)).toContainText('Glass');
  });
});

test.describe('after a fight, on a phone', () => {
  test.use({
    rules: opening(['fight', 'fight'], { level: 0, carving: 1 }),
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });

  test('a carving is placed by touch', async ({ page, game }) => {
    await game.newRun();
    const view = await game.playUntil(({ screen }) => screen === 'reward');
    const offer = view.screen === 'reward' ? view.reward.upgrades.at(-1) : undefined;
    const value = offer?.kind === 'carving' ? offer.carving.value : NaN;
    const position = value === 1 ? 2 : 1;
    await game.open();

    await face(page, 5, position).tap();
    await button(controls(page).dialog, 'Carve').tap();
    await game.expectScreen('map');
    expect(await facesOf(game, 4)).toEqual(PLAIN.with(position - 1, value));
  });
});
