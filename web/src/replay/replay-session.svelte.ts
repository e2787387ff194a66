import type { Query, ReplayFrame, ReplayInput, ReplayView, Reply } from '../generated/protocol';
import { Session } from '../session/session.svelte';
import type { Transport } from '../session/transport';
import { language } from '../text/language.svelte';
import { toasts } from '../ui/toasts.svelte';
import { floorAt } from './floors';

const NO_TRANSPORT: Transport = () =>
  Promise.reject(new Error('A replay sends nothing of its own.'));

/** A session that shows the frames of a replay, and can only ask the game questions. */
export class ReplaySession extends Session {
  override readonly isReplay = true;

  replay: ReplayView;
  frame: ReplayFrame | null = $state.raw(null);
  /** The step that is shown, or is on its way. */
  step = $state(0);
  /** Whether it steps forward by itself. */
  autoplay = $state(true);
  /** Counts the jumps to another floor, each of which remounts the screen. */
  floorJumps = $state(0);

  constructor(
    private readonly game: Session,
    readonly source: ReplayInput,
    replay: ReplayView,
    /** Whose run it is, if not the player's own. */
    readonly player?: string,
  ) {
    super(NO_TRANSPORT, game.preferences);
    this.replay = $state.raw(replay);
    this.codex = game.codex;
  }

  get isOver(): boolean {
    return this.step >= this.replay.steps;
  }

  override trySend(): Promise<null> {
    return Promise.resolve(null);
  }

  override async catchUp(): Promise<void> {
    if (!this.replay.unplayable) await this.seek(this.step);
  }

  override async retranslate(): Promise<void> {
    const opened = await this.game.tryAsk({ type: 'open_replay', replay: this.source });
    this.replay = opened?.replay ?? this.replay;
    if (this.replay.unplayable) {
      this.language = language.tag;
      return;
    }

    const reply = await this.#read({ type: 'replay_step', id: this.replay.id, step: this.step });
    if (reply?.frame?.step === this.step) this.#showFrame(reply.frame);
  }

  override ask(query: Query): Promise<Reply | null> {
    return this.game.ask(query);
  }

  override async peek(query: Query): Promise<Reply | null> {
    const { frame, replay } = this;
    if (query.type !== 'odds' || !frame) return null;
    const { target } = query;
    const reply = await this.#read({
      type: 'replay_odds',
      id: replay.id,
      step: frame.step,
      target,
    });
    return reply?.ok && this.frame === frame ? reply : null;
  }

  togglePause(): void {
    this.autoplay = this.isOver || !this.autoplay;
    if (this.isOver) void this.seek(0);
  }

  stepBy(steps: number): void {
    this.autoplay = false;
    void this.seek(this.step + steps);
  }

  /** Goes to a step: the next one is animated. Of several overlapping calls, the last wins. */
  async seek(step: number): Promise<void> {
    this.step = Math.max(0, Math.min(step, this.replay.steps));
    if (this.waiting) return;
    this.waiting = true;
    while (this.frame?.step !== this.step) {
      const reply = await this.#read({ type: 'replay_step', id: this.replay.id, step: this.step });
      if (!reply?.frame) {
        if (reply?.error) toasts.warn(reply.error.message);
        this.step = this.frame?.step ?? 0;
        this.autoplay = false;
        break;
      }
      this.#showFrame(reply.frame);
    }
    this.waiting = false;
    if (this.isOver) this.autoplay = false;
  }

  #showFrame(frame: ReplayFrame): void {
    const from = this.frame?.step ?? -1;
    const floors = this.replay.floor_starts;
    this.playback.finish();
    this.intent = null;
    this.frame = frame;
    if (frame.command && frame.step === from + 1) {
      this.playOut(frame.command, frame.step, frame.view, frame.events);
    } else {
      if (floorAt(floors, from) !== floorAt(floors, frame.step)) this.floorJumps += 1;
      this.jumpTo(frame.step, frame.view);
      this.playback.finish();
    }
  }

  /** The game forgets an open replay when it restarts, or when another tab opens one. */
  async #read(query: Query): Promise<Reply | null> {
    const reply = await this.game.tryAsk(query);
    if (reply?.error?.code !== 'replay_not_open') return reply;
    await this.game.tryAsk({ type: 'open_replay', replay: this.source });
    return this.game.tryAsk(query);
  }
}
