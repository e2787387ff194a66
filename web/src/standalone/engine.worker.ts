// Runs the engine off the page's thread. A message is a request, with a port for its outcome.
import init, { Game, RulesFiles, type Rules, type Storage } from 'virtual:engine';
import { Halted, haltOf, type Halt, type Outcome } from './halt';
import { fetchRules } from './rules-files';
import { Saves } from './saves';

/** This script is in `assets/`. */
const RULES_FOLDER = new URL('../rules/', location.href);
const RULESETS_FOLDER = new URL('../rulesets/', location.href);

/** Why an earlier ruleset did not arrive, which is no fault of the save. */
let missingRuleset: Error | undefined;

async function fetchRuleset(number: number): Promise<string> {
  const response = await fetch(new URL(`${number}.json`, RULESETS_FOLDER)).catch(() => null);
  if (response?.ok) return response.text();
  missingRuleset = new Error(`ruleset ${number} could not be fetched`);
  throw missingRuleset;
}

async function fetchTranslation(tag: string): Promise<string> {
  const response = await fetch(new URL(`../text/${tag}/engine.ftl`, location.href));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.text();
}

function storageOf(saves: Saves): Storage {
  return {
    read: (collection, first, last) => saves.read(collection, first, last),
    readEcho: () => saves.readEcho(),
    store: (changes) => saves.store(changes),
    fetchRuleset,
    fetchTranslation,
  };
}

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
  const files = RulesFiles.current();
  for (const [name, bytes] of replaced) files.replace(name, bytes);
  if (files.isBaseAssumed()) {
    // eslint-disable-next-line no-console -- It is for whoever runs the site, not for the player.
    console.info('The files in rules/ name no `base_ruleset`, so they lie over ruleset 1.');
  }
  const base = files.missingBase();
  if (base !== undefined) files.supply(base, await fetchRuleset(base));
  return files.load();
}

async function open(): Promise<{ game: Game; saves: Saves }> {
  const [rules, saves] = await Promise.all([
    loadRules().catch(haltFor('bad_rules')),
    Saves.open().catch(haltFor('no_storage')),
  ]);
  const game = await Game.open(rules, storageOf(saves)).catch((error) => {
    if (saves.halt) throw new Halted(saves.halt.reason);
    if (missingRuleset) throw new Halted('no_engine', missingRuleset.message);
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

let queue = Promise.resolve();

addEventListener('message', ({ data, ports: [port] }: MessageEvent<string>) => {
  queue = queue.then(async () => port?.postMessage(await answer(data)));
});
