/**
 * The rest of the page, which is fetched while the title screen is already in use. It comes in one
 * piece, so that no later screen has to wait, or can fail because the game has stopped.
 */
class Late {
  parts: typeof import('./parts') | null = $state.raw(null);
  failed = $state(false);

  async load(): Promise<void> {
    try {
      this.parts = await import('./parts');
    } catch {
      this.failed = true;
    }
  }
}

export const late = new Late();
