import assert from 'node:assert/strict';
import { until } from './until.js';

const MOST_TURNS = 20;

const keyed = (key) => `[aria-keyshortcuts="${key}"]`;

/** In the page: notes what goes wrong from now on. */
function collectFaults() {
  window.faults = [];
  const note = (fault) => window.faults.push(String(fault));
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
}

/** In the page: the middle of a control, once a click there would reach it. */
function middleOf(selector) {
  const control = document.querySelector(selector);
  if (!control) return null;
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return control.contains(document.elementFromPoint(...middle)) ? middle : null;
}

class Player {
  constructor(browser) {
    this.browser = browser;
  }

  has(selector) {
    return this.browser.evaluate((it) => document.querySelector(it) !== null, selector);
  }

  see(selector) {
    return until(selector, () => this.has(selector));
  }

  /** Waits for the game to be at rest, on this screen if one is named. */
  settled(screen) {
    return this.see(`main[aria-busy="false"]${screen ? `[data-screen="${screen}"]` : ''}`);
  }

  async click(selector) {
    const middle = await until(selector, () => this.browser.evaluate(middleOf, selector));
    await this.browser.click(...middle);
  }

  async open(url) {
    await this.browser.goto(url);
    await this.browser.evaluate(collectFaults);
  }

  async expectNoFaults() {
    assert.deepEqual(await this.browser.evaluate(() => window.faults), []);
  }
}

async function setOut(player) {
  await player.settled('title');
  await player.click(keyed('Enter'));
  await player.click('[placeholder="Random"]');
  for (const letter of 'bones') await player.browser.press(letter);
  await player.click('[type="submit"]');
  // With this seed, the first boon opens no further choice.
  await player.click('[aria-label="Boons on offer"] button');
  await player.see('main:not(:has([aria-label="Boons on offer"]))');
  await player.settled('map');
  await player.browser.press('1');
  await player.settled('combat');
}

/** At normal speed, so that the animations run too. */
async function playFirstTurn(player) {
  await player.see('[aria-label="Lesson: Hold dice"]');
  await player.browser.press('k');
  await player.click('[aria-label="Dice"] button');
  await player.see('[aria-label="Dice"] [aria-pressed="true"]');
  await player.click(keyed('r'));
  await player.settled();
  await player.click('[aria-label^="Intent"]');
  await player.see('[role="tooltip"]');
  await player.click(keyed('s'));
  await player.see('main:not(:has([aria-label="Fight, turn 1"]))');
  await player.settled();
}

async function goBackFromMenu(player) {
  await player.browser.press('o');
  await player.see('dialog[open]');
  await player.browser.evaluate(() => history.back());
  await player.see('body:not(:has(dialog))');
}

async function finishFight(player) {
  for (let turn = 0; turn < MOST_TURNS && (await player.has('[data-screen="combat"]')); turn++) {
    await player.browser.press('s');
    await player.settled();
  }
  await player.settled('reward');
}

/** From the title through the first fight, with a reload on the way, and out to the score. */
export async function playShortRun(browser, url) {
  const player = new Player(browser);
  await player.open(url);
  await setOut(player);
  await playFirstTurn(player);
  await goBackFromMenu(player);
  await player.expectNoFaults();

  await browser.evaluate(() => localStorage.setItem('bonecrown.speed', 'Instant'));
  await player.open(`${url}index.html`);
  await player.settled();
  await finishFight(player);

  await browser.press('o');
  await player.click('dialog .danger');
  await player.see(`dialog ${keyed('y')}`);
  await browser.press('y');
  await player.settled('run_over');
  await player.expectNoFaults();
}
