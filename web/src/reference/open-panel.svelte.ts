export type PanelName = 'settings' | 'help' | 'hands' | 'log';

/** The dialogs that can be called up over any screen, which `Panels` draws. */
class Panels {
  /** The last is on top. */
  shown: PanelName[] = $state.raw([]);

  open(panel: PanelName): void {
    if (!this.shown.includes(panel)) this.shown = [...this.shown, panel];
  }

  close(panel: PanelName): void {
    this.shown = this.shown.filter((other) => other !== panel);
  }
}

export const panels = new Panels();
