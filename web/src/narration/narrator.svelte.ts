import type { Codex, View } from '../generated/protocol';
import { language } from '../text/language.svelte';
import { plain } from '../text/marks';
import { paragraph } from '../text/messages';
import { sentences, type Sentence } from './sentences';
import { arrival, overview, prospects, threats } from './situation';

/** An accepted command's events, with the views on either side of them. */
interface Accepted {
  events: Sentence['event'][];
  before: View;
  after: View;
}

/** Enough that a screen reader which is still speaking loses nothing. */
const MOST_KEPT = 3;

function aftermath({ events, before, after }: Accepted): string[] {
  if (after.screen !== 'combat') return before.screen === after.screen ? [] : [arrival(after)];
  const isNewTurn = events.some(({ type }) => type === 'turn_started');
  return [...(isNewTurn ? threats(after.combat) : []), prospects(after.combat)];
}

/** Puts each reply into words: once for the combat log, and once for a screen reader. */
export class Narrator {
  /** The latest fight, from its start or from when the page was opened. */
  log: Sentence[] = $state.raw([]);
  /** What the live region holds, all in one language. */
  spoken: { text: string; tag: string }[] = $state.raw([]);

  say(...parts: string[]): void {
    const text = plain(paragraph(parts));
    if (!text) return;

    const { tag } = language;
    const kept = this.spoken.filter((speech) => speech.tag === tag);
    this.spoken = [...kept, { text, tag }].slice(-MOST_KEPT);
  }

  /** Starts from a view with no events, as after a page load. */
  resume(view: View): void {
    this.log = [];
    this.say(...overview(view));
  }

  tell(outcome: Accepted, codex: Codex | null): void {
    const { events, before, after } = outcome;
    const beginsFight = events.some(({ type }) => type === 'fight_started');
    const stage: View = beginsFight ? after : before;
    const told = sentences(events, stage, codex);

    if (beginsFight) this.log = told;
    else if (before.screen === 'combat') this.log = [...this.log, ...told];

    const opening = beginsFight && after.screen === 'combat' ? [arrival(after)] : [];
    this.say(...opening, ...told.map(({ text }) => text), ...aftermath(outcome));
  }
}
