import { tick } from 'svelte';
import type { Session } from '../../session/session.svelte';

/** Puts the relics in another order, and keeps the focus on the one that moved. */
export class RelicMoves {
  /** The slot of the relic that is being dragged. */
  dragged: number | null = $state(null);

  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get areAllowed(): boolean {
    const { view, isReplay } = this.#session;
    return !isReplay && view?.screen !== 'combat' && (view?.run?.relics_move ?? false);
  }

  async move(from: number, to: number): Promise<void> {
    const count = this.#session.view?.run?.relics.length ?? 0;
    if (!this.areAllowed || to === from || to < 0 || to >= count) return;
    const focused = document.activeElement;
    await this.#session.send({ type: 'move_relic', from, to });
    await tick();
    if (focused instanceof HTMLElement) focused.focus();
  }

  drop(slot: number): void {
    if (this.dragged !== null) void this.move(this.dragged, slot);
    this.dragged = null;
  }

  /** Shift and an arrow key move the relic that has the focus. */
  followKey(event: KeyboardEvent, slot: number): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!event.shiftKey || !step || !this.areAllowed) return;
    event.preventDefault();
    event.stopPropagation();
    void this.move(slot, slot + step);
  }
}
