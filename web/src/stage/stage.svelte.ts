import type { Pose } from '../art/Figure.svelte';
import type { Tint } from '../art/tints';
import type { Happening, Pool, Score, Side, Source, Step } from '../generated/protocol';

/** A flourish over one spot of the screen: rising text, a bursting icon, or both. */
export interface Cue {
  spot: string;
  text?: string;
  tone?: 'chips' | 'mult' | 'harm' | 'heal' | 'block' | 'gold' | 'hex' | 'text';
  burst?: { icon: string; tint: Tint };
  /** 0 to 1: how large it is drawn. */
  weight?: number;
}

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
};

const CUE_MS = 1100;
const CUE_ROWS = 3;

/** All that is shown only while events play. */
export class Stage {
  /** Each has a row, so that texts at one spot do not cover each other. */
  cues: (Cue & { row: number })[] = $state.raw([]);
  poses: Record<string, Pose | undefined> = $state({});
  count: Count | null = $state.raw(null);
  /** The Curse's dice, while they have the table. */
  curseThrow: { dice: Pool; held: number[] } | null = $state.raw(null);
  /** How often the die at each position has been thrown; a rise makes it tumble. */
  throws: Record<number, number | undefined> = $state({});
  /** A new object shakes the arena, by its strength from 0 to 1. */
  quake: { strength: number } | null = $state.raw(null);

  #listeners: ((moment: Moment) => void)[] = [];

  constructor(private readonly pace: () => number) {}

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

  cue(cue: Cue): void {
    const before = this.cues.findLast(({ spot, text }) => text && spot === cue.spot);
    const placed = { ...cue, row: before ? (before.row + 1) % CUE_ROWS : 0 };
    this.cues = [...this.cues, placed];
    const remove = (): void => {
      this.cues = this.cues.filter((other) => other !== placed);
    };
    setTimeout(remove, CUE_MS * Math.max(this.pace(), 0.5));
  }

  pose(side: Side, pose: Pose | undefined): void {
    this.poses[spots.fighter(side)] = pose;
  }

  throwDice(positions: number[]): void {
    for (const position of positions) this.throws[position] = (this.throws[position] ?? 0) + 1;
  }

  /** Cues and tumbling dice are left to end by themselves. */
  clear(): void {
    this.poses = {};
    this.count = null;
    this.curseThrow = null;
    this.quake = null;
  }
}
