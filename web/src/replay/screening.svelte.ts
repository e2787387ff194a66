import type { Query, ReplayFrame, ReplayInput, ReplayView, Reply } from '../generated/protocol';
import { Session } from '../session/session.svelte';
import type { Transport } from '../session/transport';
import { toasts } from '../ui/toasts.svelte';
import { floorAt } from './floors';

const NOWHERE: Transport = () => Promise.reject(new Error('A replay sends nothing of its own.'));

/** A session that shows the frames of a replay, and can only ask the game questions. */
export class Screening extends Session {
  override readonly isReplay = true;

  frame: ReplayFrame | null = $state.raw(null);
  /** The step that is shown, or is on its way. */
  step = $state(0);
  /** Whether it moves on by itself. */
  rolling = $state(true);
  /** Counts the jumps to another floor, after which nothing of the old screen may linger. */
  cuts = $state(0);

  constructor(
    private readonly game: Session,
    readonly source: ReplayInput,
    readonly replay: ReplayView,
    /** Whose run it is, if not the player's own. */
    readonly player?: string,
  ) {
    super(NOWHERE, game.preferences);
    this.codex = game.codex;
  }

  get isOver(): boolean {
    return this.step >= this.replay.steps;
  }

  override attempt(): Promise<null> {
    return Promise.resolve(null);
  }

  override async catchUp(): Promise<void> {
    if (!this.replay.unplayable) await this.seek(this.step);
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
    this.rolling = this.isOver || !this.rolling;
    if (this.isOver) void this.seek(0);
  }

  stepBy(steps: number): void {
    this.rolling = false;
    void this.seek(this.step + steps);
  }

  /** Goes to a step: the next one is animated. Of several asked for in a hurry, the last is shown. */
  async seek(step: number): Promise<void> {
    this.step = Math.max(0, Math.min(step, this.replay.steps));
    if (this.waiting) return;
    this.waiting = true;
    while (this.frame?.step !== this.step) {
      const reply = await this.#read({ type: 'replay_step', id: this.replay.id, step: this.step });
      if (!reply?.frame) {
        if (reply?.error) toasts.warn(reply.error.message);
        this.step = this.frame?.step ?? 0;
        this.rolling = false;
        break;
      }
      this.#project(reply.frame);
    }
    this.waiting = false;
    if (this.isOver) this.rolling = false;
  }

  #project(frame: ReplayFrame): void {
    const from = this.frame?.step ?? -1;
    const floors = this.replay.floor_starts;
    this.playback.finish();
    this.intent = null;
    this.frame = frame;
    if (frame.command && frame.step === from + 1) {
      this.playOut(frame.command, frame.step, frame.view, frame.events);
    } else {
      if (floorAt(floors, from) !== floorAt(floors, frame.step)) this.cuts += 1;
      this.jumpTo(frame.step, frame.view);
      this.playback.finish();
    }
  }

  /** The game forgets an open replay when it restarts, or when another tab opens one. */
  async #read(query: Query): Promise<Reply | null> {
    const reply = await this.game.consult(query);
    if (reply?.error?.code !== 'replay_not_open') return reply;
    await this.game.consult({ type: 'open_replay', replay: this.source });
    return this.game.consult(query);
  }
}
