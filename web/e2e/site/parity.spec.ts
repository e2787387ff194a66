import type { View } from '../../src/generated/protocol';
import { expect, withStats } from '../fixtures';
import type { AnyRequest } from '../fixtures/backend';
import type { Game } from '../fixtures/game';
import { editSavedRun } from '../fixtures/journey';
import { test } from './both-builds';

/** The two games have clocks of their own. */
function timeless(value: unknown) {
  return JSON.stringify(value, (key, field) => (/_(ms|at|seconds)$/.test(key) ? undefined : field));
}

/** The same game in wasm and natively. */
class Twins {
  constructor(readonly games: [site: Game, native: Game]) {}

  /** Both must accept it, with the same events and the same view. */
  async send(request: AnyRequest) {
    const [site, native] = await Promise.all(this.games.map((game) => game.request(request)));
    if (timeless(site) !== timeless(native) || !site.ok) {
      expect(JSON.parse(timeless(site)), request.type).toEqual(JSON.parse(timeless(native)));
      throw new Error(`${request.type}: ${site.error?.message ?? 'the order of fields differs'}`);
    }
    return site;
  }

  /** The expert chooses, in wasm, where it is built for speed. */
  async playUntil(isThere: (view: View) => boolean) {
    let { view } = await this.send({ type: 'look' });
    while (!isThere(view) && view.screen !== 'run_over') {
      const { hint } = await this.games[0].request({ type: 'hint' });
      const command = view.screen === 'endless_prompt' ? { type: 'continue_endless' } : hint;
      ({ view } = await this.send(command));
    }
    return view;
  }

  /** The state of the run as each has stored it, digit for digit. */
  async expectSameSave() {
    const states: string[] = [];
    const note = (body: string) => {
      states.push(body.slice(0, body.lastIndexOf(',"log":')));
      return body;
    };
    for (const game of this.games) await game.restart(() => game.server.rewrite('run', note));
    expect(states[0]).toContain('"hero"');
    expect(states[0]).toBe(states[1]);
  }

  /** Each re-plays the other's file, and reaches the same last step. */
  async expectReplaysAgree() {
    const ends = [];
    for (const [watcher, player] of [this.games, this.games.toReversed()]) {
      const { text } = (await player.request({ type: 'export_replay', run: 1 })).file;
      const { replay } = await watcher.request({ type: 'open_replay', replay: { text } });
      expect(replay.unplayable).toBeNull();
      const last = await watcher.request({
        type: 'replay_step',
        id: replay.id,
        step: replay.steps,
      });
      expect(last.frame.view.screen).toBe('run_over');
      ends.push(timeless(last.frame));
    }
    expect(ends[0]).toBe(ends[1]);
  }
}

for (const archetype of ['wanderer', 'gambler']) {
  test(`wasm and native play a ${archetype}’s run alike, by the game’s own rules`, async ({
    game,
    native,
  }) => {
    const twins = new Twins([game, native.game]);
    await twins.send({ type: 'new_run', archetype, seed: `twin ${archetype}` });
    await twins.playUntil(({ screen }) => screen === 'combat');
    await twins.send({ type: 'odds' });
    const view = await twins.playUntil(({ screen }) => screen === 'endless_prompt');
    if (view.screen !== 'run_over') await twins.send({ type: 'claim_victory' });
    await twins.expectSameSave();
    await twins.expectReplaysAgree();
  });
}

test.describe('in Endless', () => {
  test.use({ rules: withStats({ damage_dealt: 40, damage_taken: 0 }) });

  test('wasm and native agree through a whole Cycle, and where the numbers are vast', async ({
    game,
    native,
  }) => {
    const twins = new Twins([game, native.game]);
    const endOfCycle = ({ screen }: View) => screen === 'cycle_complete';
    await twins.send({ type: 'new_run', archetype: 'bruiser', seed: 'twins' });
    expect((await twins.playUntil(endOfCycle)).screen).toBe('cycle_complete');
    await twins.playUntil(({ run }) => run.cycle === 2 && run.floor === 5);
    await twins.expectSameSave();
    await twins.send({ type: 'abandon' });
    await twins.expectReplaysAgree();

    await twins.send({ type: 'new_run', archetype: 'wanderer', seed: 'deep' });
    const deep = { cycle: 150, cycles_cleared: 149, has_won: true };
    for (const game of twins.games) await editSavedRun(game, deep);
    const view = await twins.playUntil((view) => view.screen === 'combat' && view.combat.turn > 3);
    expect(view.combat.enemies[0].max_hp).toBeGreaterThan(2 ** 32);
    await twins.expectSameSave();
  });
});
