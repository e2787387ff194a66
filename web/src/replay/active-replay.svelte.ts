import { createContext } from 'svelte';
import type { ReplayInput } from '../generated/protocol';
import type { Session } from '../session/session.svelte';
import { toasts } from '../ui/toasts.svelte';
import { ReplaySession } from './replay-session.svelte';

/** Holds the replay that is being watched over the game, if there is one. */
export class ActiveReplay {
  session: ReplaySession | null = $state.raw(null);

  constructor(private readonly game: Session) {}

  /** The player is told why, if it cannot be opened. */
  async open(source: ReplayInput, player?: string): Promise<void> {
    const refusal = await this.tryOpen(source, player);
    if (refusal) toasts.warn(refusal);
  }

  /** Like `open`, for a caller that shows the reason itself. */
  async tryOpen(source: ReplayInput, player?: string): Promise<string | null> {
    const reply = await this.game.tryAsk({ type: 'open_replay', replay: source });
    if (!reply?.replay) return reply?.error?.message ?? null;
    const session = new ReplaySession(this.game, source, reply.replay, player);
    await session.catchUp();
    this.game.playback.finish();
    // The game's toasts would seem to be about the replay.
    toasts.shown = [];
    this.session ??= session;
    return null;
  }

  close(): void {
    this.session?.playback.finish();
    this.session = null;
  }
}

export const [useActiveReplay, provideActiveReplay] = createContext<ActiveReplay>();
