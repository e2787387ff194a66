import type { Tint } from '../art/tints';
import type { Happening, Pool, Score, Side, Source, Step } from '../generated/protocol';
import type { Effect } from './effects/effect';
import type { Move } from './moves';

/** An animation at one spot of the screen: any of rising text, an effect and a movement. */
export interface Cue {
  spot: string;
  /** The other end of an effect or a movement that travels. */
  from?: string;
  text?: string;
  icon?: string;
  tone?: 'chips' | 'mult' | 'harm' | 'heal' | 'block' | 'gold' | 'hex' | 'text';
  /** 0 to 1: how large the text is drawn. */
  weight?: number;
  effect?: Effect;
  move?: Move;
}

/** A banner across the arena. */
export type ArenaBanner =
  { type: 'combo'; id: string } | { type: 'title'; title: string; above?: string; tint: Tint };

/** A hand being counted, step by step. */
export interface Count {
  by: Side;
  score: Score;
  steps: Step[];
  finished: boolean;
}

/** Something that is being shown just now: an event, or one step of a hand's count. */
export type Moment =
  { type: 'event'; event: Happening } | { type: 'step'; step: Step; index: number };

/** The names of the spots where cues appear. */
export const spots = {
  fighter: (side: Side): string => (side === 'hero' ? 'hero' : `enemy ${side.enemy}`),
  die: (position: number): string => `die ${position}`,
  source: (owner: Side, { kind, id }: Source): string =>
    `${owner === 'hero' ? 'own' : 'their'} ${kind} ${id}`,
  gold: 'gold',
  health: 'health',
  arena: 'arena',
  tray: 'tray',
  chips: 'chips',
  mult: 'mult',
  total: 'total',
  hands: 'hands',
  reroll: 'reroll',
  relics: 'relics',
};

/** Below this pace, text could not be read and effects could not be seen. */
const QUICKEST_CUE_PACE = 0.5;
export const CUE_MS = 900;
const CUE_ROWS = 3;

/** Relics stand so close together that their texts would cover each other. */
function isNear(spot: string, other: string): boolean {
  return spot === other || (spot.includes(' relic ') && other.includes(' relic '));
}

/** All that is shown only while events play. */
export class Stage {
  /** Each has a row, so that texts at one spot do not cover each other. */
  cues: (Cue & { row: number })[] = $state.raw([]);
  /** The spots of the fighters whose deaths have been shown. */
  fallen: string[] = $state.raw([]);
  banner: ArenaBanner | null = $state.raw(null);
  /** While a boss enters, the dice table is hidden. */
  isBossEntering = $state(false);
  count: Count | null = $state.raw(null);
  /** The Curse's dice, while they are shown in place of the player's. */
  curseThrow: { dice: Pool; held: number[] } | null = $state.raw(null);
  /** How often the die at each position has been thrown; a rise makes it tumble. */
  throws: Record<number, number | undefined> = $state({});

  #listeners: ((moment: Moment) => void)[] = [];

  constructor(readonly pace: () => number) {}

  /** Hears each moment as it is shown, and none that is skipped. Returns a function to stop. */
  listen(listener: (moment: Moment) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
    };
  }

  report(moment: Moment): void {
    for (const listener of this.#listeners) listener(moment);
  }

  get cuePace(): number {
    return Math.max(this.pace(), QUICKEST_CUE_PACE);
  }

  cue(cue: Cue): void {
    const before = this.cues.findLast(({ spot, text }) => text && isNear(spot, cue.spot));
    const placed = { ...cue, row: before ? (before.row + 1) % CUE_ROWS : 0 };
    this.cues = [...this.cues, placed];
    const remove = (): void => {
      this.cues = this.cues.filter((other) => other !== placed);
    };
    setTimeout(remove, CUE_MS * this.cuePace);
  }

  throwDice(positions: number[]): void {
    for (const position of positions) this.throws[position] = (this.throws[position] ?? 0) + 1;
  }

  /** Cues and tumbling dice are left to end by themselves. */
  clear(): void {
    this.fallen = [];
    this.banner = null;
    this.isBossEntering = false;
    this.count = null;
    this.curseThrow = null;
  }
}
