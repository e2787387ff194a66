import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { device } from '../input/device.svelte';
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
const LONG_PRESS_MS = 400;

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

/** Explains the terms in a control's text to a player who has no pointer to rest on them. */
export function explainTerms(control: HTMLElement, text: string): void {
  const [first, ...others] = glossary.footnotes(text);
  if (!first || !hasVisibleFocus(control)) return;
  const note = others.map((term) => `${term.name}: ${term.text}`).join('\n');
  activeTooltip.show(control, { title: first.name, text: first.text, note });
}

/**
 * Explains an element on hover and on keyboard focus. A finger opens the tip with a tap, or, on a
 * control whose tap does something, with a long press that does not work the control. A `word` is
 * inside a control, and keeps a finger's tap from it.
 */
export function tooltip(
  tip: () => Tip,
  touch: 'tap' | 'press' | 'word' = 'press',
): Attachment<HTMLElement> {
  return (anchor) => {
    let press: number | undefined;
    let pressedLong = false;
    const show = (): void => activeTooltip.show(anchor, tip());
    const hide = (): void => activeTooltip.hide(anchor);
    const cancelPress = (): void => clearTimeout(press);
    const isReadingWord = (): boolean => touch === 'word' && device.isFinger;

    function startPress(event: PointerEvent): void {
      pressedLong = false;
      if (event.pointerType === 'mouse') return;
      press = window.setTimeout(() => {
        pressedLong = true;
        show();
      }, LONG_PRESS_MS);
    }

    /** Not left to the click, since a disabled control has none. */
    function endPress(): void {
      cancelPress();
      if (isReadingWord()) show();
    }

    function click(event: MouseEvent): void {
      if (touch === 'tap') show();
      else if (pressedLong || isReadingWord()) event.stopImmediatePropagation();
      else hide();
      pressedLong = false;
    }

    const listeners = [
      on(anchor, 'pointerenter', (event) => event.pointerType === 'mouse' && show()),
      on(anchor, 'pointerleave', (event) => event.pointerType === 'mouse' && hide()),
      on(anchor, 'focus', () => hasVisibleFocus(anchor) && show()),
      on(anchor, 'blur', hide),
      on(anchor, 'pointerdown', startPress),
      on(anchor, 'pointerup', endPress),
      on(anchor, 'pointercancel', cancelPress),
      on(anchor, 'contextmenu', (event) => event.preventDefault()),
      on(anchor, 'click', click, { capture: true }),
    ];
    return () => {
      for (const stopListening of listeners) stopListening();
      cancelPress();
      // State read during teardown is stale, so the tip is closed just afterwards.
      queueMicrotask(hide);
    };
  };
}
