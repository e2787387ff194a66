/**
 * Brings a fixed element with the `popover` attribute in front of every dialog. A browser without
 * popovers draws it where it stands, by its `z-index`.
 */
export function showOnTop(element: HTMLElement): void {
  if (!('showPopover' in element)) return;
  // Of popovers and dialogs, the last to be shown is in front.
  if (element.matches(':popover-open')) element.hidePopover();
  element.showPopover();
}
