import type { Codex } from '../generated/protocol';
import { humanised } from '../ui/format';
import type { Tip } from '../ui/tooltip.svelte';

/** A term of the game, as the engine's glossary explains it. */
export function termTip(codex: Codex | null, id: string): Tip {
  const term = codex?.glossary.find((entry) => entry.id === id);
  return { title: term?.name ?? humanised(id), text: term?.text ?? '' };
}

export function handName(codex: Codex | null, id: string): string {
  return codex?.hands.find((hand) => hand.id === id)?.name ?? humanised(id);
}
