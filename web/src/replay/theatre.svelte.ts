import { createContext } from 'svelte';
import type { ReplayInput } from '../generated/protocol';
import type { Session } from '../session/session.svelte';
import { toasts } from '../ui/toasts.svelte';
import { Screening } from './screening.svelte';

/** Holds the replay that is being watched over the game, if there is one. */
export class Theatre {
  screening: Screening | null = $state.raw(null);

  constructor(private readonly game: Session) {}

  /** The player is told why, if it cannot be opened. */
  async open(source: ReplayInput, player?: string): Promise<void> {
    const refusal = await this.tryOpen(source, player);
    if (refusal) toasts.warn(refusal);
  }

  /** Like `open`, for a caller that shows the reason itself. */
  async tryOpen(source: ReplayInput, player?: string): Promise<string | null> {
    const reply = await this.game.consult({ type: 'open_replay', replay: source });
    if (!reply?.replay) return reply?.error?.message ?? null;
    const screening = new Screening(this.game, source, reply.replay, player);
    await screening.catchUp();
    this.game.playback.finish();
    // News of the player's own game would read as news of the replay.
    toasts.shown = [];
    this.screening ??= screening;
    return null;
  }

  close(): void {
    this.screening?.playback.finish();
    this.screening = null;
  }
}

export const [useTheatre, provideTheatre] = createContext<Theatre>();
