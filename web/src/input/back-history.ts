import type { Layers } from './layers.svelte';

function depthOf(entry: unknown): number {
  return (entry as { depth?: number } | null)?.depth ?? 0;
}

/**
 * Gives the browser's history an entry for each layer, so that Back closes the top one.
 *
 * A layer that is closed on the page leaves its entry for the next one to use. Going back over it
 * at that moment would race with the next layer, or with a reload.
 */
export class BackHistory {
  #depth: number;

  constructor(
    private readonly history: History,
    private readonly layers: Layers,
  ) {
    this.#depth = depthOf(history.state);
  }

  /** Call it whenever a layer opens. */
  extend(): void {
    const { depth } = this.layers;
    while (this.#depth < depth) {
      this.#depth += 1;
      this.history.pushState({ depth: this.#depth }, '');
    }
  }

  /** Call it when the browser has gone back or forward. */
  follow(): void {
    const stepsBack = this.#depth - depthOf(this.history.state);
    this.#depth -= stepsBack;
    if (stepsBack <= 0) return;
    if (this.layers.depth > 0) this.layers.close(stepsBack);
    // With nothing to close, the player means to leave, past any entries that are left over.
    else this.history.back();
  }
}
