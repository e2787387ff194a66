import type { Codex, Source } from '../generated/protocol';
import type { Tip } from './tooltip.svelte';

/** A term of the game, as the engine's glossary explains it. */
export function termTip(codex: Codex | null, id: string): Tip {
  const term = codex?.glossary.find((entry) => entry.id === id);
  return { title: term?.name ?? id, text: term?.text ?? '' };
}

export function handName(codex: Codex | null, id: string): string {
  return codex?.hands.find((hand) => hand.id === id)?.name ?? id;
}

export function sourceName(codex: Codex | null, { kind, id }: Source): string {
  if (kind === 'knack') {
    return codex?.archetypes.find((it) => it.id === id)?.knack?.name ?? id;
  }
  const entries = codex && {
    archetype: codex.archetypes,
    skill: codex.skills,
    modifier: codex.modifiers,
    relic: codex.relics,
    material: codex.materials,
    consumable: codex.consumables,
    combo: codex.combos,
    enemy: codex.enemies,
    event: codex.events,
    term: codex.glossary,
    boon: codex.boons,
    difficulty: codex.difficulties,
    challenge: codex.challenges,
  };
  return entries?.[kind].find((entry) => entry.id === id)?.name ?? id;
}
