import type { Page } from '@playwright/test';
import { expect, INVINCIBLE, test } from './fixtures';
import { openStudio, tapAudio } from './fixtures/audio';
import { controls } from './fixtures/controls';

const AUDIBLE = 0.005;

test.use({ sound: true });

function setVolumes(page: Page, volumes: { effects: number; music: number }) {
  return page.addInitScript(({ effects, music }) => {
    localStorage.setItem('bonecrown.effects-volume', String(effects));
    localStorage.setItem('bonecrown.music-volume', String(music));
  }, volumes);
}

function setVisibility(page: Page, state: DocumentVisibilityState) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);
}

test('music waits for a gesture, and sleeps while the tab is hidden', async ({ page, game }) => {
  const audio = await tapAudio(page);
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await setVolumes(page, { effects: 0, music: 0.5 });
  await game.open();
  expect(await audio.state()).toBe('unopened');
  expect(scripts.join()).not.toContain('Soundtrack');

  await controls(page).button('New run').click();
  await expect.poll(audio.peak).toBeGreaterThan(AUDIBLE);
  expect(scripts.join()).toContain('Soundtrack');

  await setVisibility(page, 'hidden');
  await expect.poll(audio.state).toBe('suspended');
  await setVisibility(page, 'visible');
  await expect.poll(audio.state).toBe('running');
});

test('each volume silences its own sounds, and both together put the device to sleep', async ({
  page,
  game,
}) => {
  const audio = await tapAudio(page);
  const slider = (name: string) => page.getByRole('slider', { name });
  await game.open();
  await page.keyboard.press(',');
  await expect.poll(audio.peak).toBeGreaterThan(AUDIBLE);

  await slider('Music').press('Home');
  await expect.poll(audio.peak).toBeLessThan(AUDIBLE / 100);
  await audio.record();
  await slider('Effects').press('End');
  await expect.poll(audio.recordedPeak).toBeGreaterThan(AUDIBLE);

  await slider('Effects').press('Home');
  await expect.poll(audio.state).toBe('suspended');
  const before = await audio.sources();
  await controls(page).button('Done').click();
  expect(await audio.sources()).toBe(before);
});

test('with both volumes at 0, no device is opened', async ({ page, game }) => {
  const audio = await tapAudio(page);
  await setVolumes(page, { effects: 0, music: 0 });
  await game.enterFirstRoom();
  await game.open();
  await controls(page).reroll.click();
  await game.settled();
  expect(await audio.state()).toBe('unopened');
});

test.describe('with the music off', () => {
  test.use({ rules: INVINCIBLE });

  for (const speed of ['1×', 'Instant'] as const) {
    test(`a winning blow is heard at ${speed} speed`, async ({ page, game }) => {
      const audio = await tapAudio(page);
      await setVolumes(page, { effects: 1, music: 0 });
      await game.enterFirstRoom();
      await game.open(speed);
      const { dice, strike } = controls(page);
      await expect(async () => {
        await dice.first().click();
        expect(await audio.sources()).toBeGreaterThan(0);
      }).toPass();
      await expect.poll(audio.peak).toBeLessThan(AUDIBLE / 100);

      const before = await audio.sources();
      await audio.record();
      await strike.click();
      await expect.poll(audio.recordedPeak).toBeGreaterThan(AUDIBLE);
      await game.settled();
      // A button's click alone is two sources.
      await expect.poll(audio.sources).toBeGreaterThan(before + 10);
    });
  }
});

test('at full volume, every sound can be heard and none clips', async ({ page }) => {
  await openStudio(page);
  const effects = await page.evaluate(() => studio.measureEffects());
  for (const [name, { peak, loudest }] of Object.entries(effects)) {
    expect(peak, name).toBeLessThan(-1);
    expect(loudest, name).toBeGreaterThan(-33);
  }
  expect(effects.graze.loudest).toBeLessThan(effects.blow.loudest);
  expect(effects.blow.loudest).toBeLessThan(effects.smash.loudest);

  for (const theme of await page.evaluate(() => studio.themes)) {
    const music = { mood: { theme, fighting: true, pitch: 0 }, bar: 0 };
    const { mean, quietest } = await page.evaluate(
      (music) => studio.measure({ music, seconds: 6 }),
      music,
    );
    expect(Math.abs(mean + 22), theme).toBeLessThan(3);
    expect(quietest, theme).toBeGreaterThan(-35);
  }

  const uproar = await page.evaluate(() =>
    studio.measure({
      music: { mood: { theme: 'curse', fighting: true, pitch: 0 }, bar: 0 },
      cues: studio.effects.map((effect, index) => [effect, index * 0.05]),
      seconds: 6,
    }),
  );
  expect(uproar.peak).toBeLessThan(0);
});
