// Runs the engine off the page's thread. A message is a request, with a port for its outcome.
import init, { Game, RulesFiles, type Rules } from 'virtual:engine';
import { Halted, haltOf, type Halt, type Outcome } from './halt';
import { fetchRules } from './rules-files';
import { Saves } from './saves';

/** This script is in `assets/`. */
const RULES_FOLDER = new URL('../rules/', location.href);

function haltFor(reason: Halt['reason']): (error: unknown) => never {
  return (error) => {
    const halt = haltOf(error, reason);
    throw new Halted(halt.reason, halt.detail);
  };
}

async function loadRules(): Promise<Rules> {
  const [replaced] = await Promise.all([
    fetchRules(RULES_FOLDER, (address) => fetch(address, { cache: 'no-cache' })),
    init().catch(haltFor('no_engine')),
  ]);
  const files = new RulesFiles();
  for (const [name, bytes] of replaced) files.replace(name, bytes);
  return files.load();
}

async function open(): Promise<{ game: Game; saves: Saves }> {
  const [rules, saves] = await Promise.all([
    loadRules().catch(haltFor('bad_rules')),
    Saves.open().catch(haltFor('no_storage')),
  ]);
  const game = await Game.open(rules, saves).catch((error) => {
    if (saves.halt) throw new Halted(saves.halt.reason);
    // The advice for a damaged save would destroy one that is only newer.
    throw error.name === 'NewerSaveError' ? new Halted('newer_save') : error;
  });
  return { game, saves };
}

let opening: ReturnType<typeof open> | undefined;

async function answer(request: string): Promise<Outcome> {
  try {
    const { game, saves } = await (opening ??= open());
    const reply = await game.answer(request);
    return saves.halt ? { halt: saves.halt } : { reply };
  } catch (error) {
    return { halt: haltOf(error, 'bad_save') };
  }
}

let turn = Promise.resolve();

addEventListener('message', ({ data, ports: [port] }: MessageEvent<string>) => {
  turn = turn.then(async () => port?.postMessage(await answer(data)));
});
