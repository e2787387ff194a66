import { on } from 'svelte/events';
import { TARGETS } from './advice';
import type { Act } from './lesson';

const PRESSED: [selector: string, act: Act][] = [
  [TARGETS.dice, 'hold'],
  [TARGETS.hands, 'pick'],
  [TARGETS.parry, 'parry'],
];

/**
 * Reports what the player plans before anything is sent: it shows in which controls are pressed,
 * whatever pressed them. Returns how to stop.
 */
export function watchPlanning(notice: (act: Act) => void): () => void {
  const observer = new MutationObserver((changes) => {
    for (const { target } of changes) {
      if (!(target instanceof Element) || target.ariaPressed !== 'true') continue;
      for (const [selector, act] of PRESSED) if (target.matches(selector)) notice(act);
    }
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ['aria-pressed'] });

  // Picking the hand that is already chosen changes nothing to observe.
  const stopListening = on(window, 'click', ({ target }) => {
    if (target instanceof Element && target.closest(TARGETS.hands)) notice('pick');
  });
  return () => {
    observer.disconnect();
    stopListening();
  };
}
