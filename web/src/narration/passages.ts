import type { GameEvent } from '../generated/protocol';
import { t } from '../text/messages';
import type { Sentence } from './sentences';

/** An action's sentence, followed by those of its effects. */
export interface Passage {
  lead: Sentence;
  sequel: string;
}

const DEEDS: GameEvent['type'][] = [
  'turn_started',
  'rolled',
  'hand_scored',
  'combo_triggered',
  'enemy_acted',
  'relic_used',
  'knack_used',
  'consumable_used',
  'phase_started',
  'fight_won',
];

function beginsPassage({ event }: Sentence): boolean {
  return DEEDS.includes(event.type) || (event.type === 'damaged' && event.harm === 'burn');
}

export function passages(log: Sentence[]): Passage[] {
  const written: Passage[] = [];
  for (const sentence of log) {
    const last = written.at(-1);
    // A turn's heading stands alone.
    const isSequel = last && last.lead.event.type !== 'turn_started' && !beginsPassage(sentence);
    if (isSequel) last.sequel += t('sentence-separator') + sentence.text;
    else written.push({ lead: sentence, sequel: '' });
  }
  return written;
}
