import type { Attachment } from 'svelte/attachments';
import { t } from '../text/messages';
import { glossary } from './terms.svelte';

export interface Tip {
  title: string;
  /** A word or two beside the title, such as a rarity. */
  kind?: string;
  text: string;
  /** A dimmer last line. */
  note?: string | null;
}

export const TOOLTIP_ID = 'tooltip';

/** The one tooltip of the page, which `TooltipLayer` draws. */
class ActiveTooltip {
  shown: { anchor: HTMLElement; tip: Tip } | null = $state.raw(null);

  show(anchor: HTMLElement, tip: Tip): void {
    this.shown = { anchor, tip };
  }

  hide(anchor?: HTMLElement): void {
    if (anchor === undefined || this.shown?.anchor === anchor) this.shown = null;
  }
}

export const activeTooltip = new ActiveTooltip();

export function hasVisibleFocus(element: Element): boolean {
  return element.matches(':focus-visible, [data-gamepad] :focus');
}

/** Explains the terms in a control's text to a keyboard or gamepad player, who cannot hover. */
export function explainTerms(control: HTMLElement, text: string): void {
  const [first, ...others] = glossary.footnotes(text);
  if (!first || !hasVisibleFocus(control)) return;
  const note = others
    .map((term) => t('labelled', { label: term.name, value: term.text }))
    .join('\n');
  activeTooltip.show(control, { title: first.name, text: first.text, note });
}

/** How a finger opens a tip. */
type Touch = 'tap' | 'press' | 'word';

export interface Anchor {
  element: HTMLElement;
  tip: () => Tip;
  touch: Touch;
}

/** Every element that has a tip. `followAnchors` listens for them all. */
export const anchors = new WeakMap<EventTarget, Anchor>();

/**
 * Explains an element on hover and on keyboard focus. A finger opens the tip with a tap, or, on a
 * control whose tap does something, with a long press that does not work the control. A `word` is
 * inside a control, and keeps a finger's tap from it.
 */
export function tooltip(tip: () => Tip, touch: Touch = 'press'): Attachment<HTMLElement> {
  return (element) => {
    anchors.set(element, { element, tip, touch });
    return () => {
      anchors.delete(element);
      // State read during teardown is stale, so the tip is closed just afterwards.
      queueMicrotask(() => activeTooltip.hide(element));
    };
  };
}
