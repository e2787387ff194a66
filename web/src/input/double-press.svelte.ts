import { isSamePlace, shieldAt } from './click-shield';
import { layers } from './layers.svelte';
import { meaningsOf } from './layouts';
import { isTyping } from './shortcut';

/** Longer than the gap in a double tap, and shorter than it takes to read a new screen. */
const GUARD_MS = 450;

/** The keys that choose an option on any screen: Enter, Space and the digits. */
export const PICKING_KEYS = /^(enter|[ \d])$/;
/** Those and the letters. Repeating a letter may toggle a dialog, but must not make a second move. */
export const MOVING_KEYS = /^(enter|.)$/;

/**
 * Keeps a double press from acting on a screen that the player has not yet seen. For a moment
 * after the screen changes, the key that was last pressed is dropped, or the place that was last
 * pressed is shielded. Any other input ends that at once, so quick play is not slowed.
 */
class DoublePressGuard {
  /** Whether a key is being dropped. A click shield needs no flag, since it shows in the DOM. */
  dropsKey = $state(false);

  #last: string | PointerEvent | null = null;
  /** A press that is not yet a click. Shielding it would take the click from its control. */
  #down: PointerEvent | null = null;
  #shield: HTMLElement | null = null;
  #timer: Animation | null = null;
  #hasChangedSinceClick = false;

  /** Call it as the screen changes. */
  guard(keys: RegExp, duration = GUARD_MS): void {
    const last = this.#last;
    const remaining = this.#remaining();
    const dropsKey = typeof last === 'string' && (keys.test(last) || remaining > 0);
    this.#release();
    this.#hasChangedSinceClick = true;
    if (last instanceof PointerEvent) {
      const host = layers.topmostDialog() ?? document.body;
      this.#shield = shieldAt(last, host);
    } else if (dropsKey) {
      this.dropsKey = true;
    } else {
      return;
    }
    // An animation counts from the frame that shows the change, however late that is drawn.
    this.#timer = new Animation(new KeyframeEffect(null, null, Math.max(duration, remaining)));
    this.#timer.onfinish = () => this.#release();
    this.#timer.play();
  }

  notePointer(press: PointerEvent): void {
    if (press.target === this.#shield) return;
    this.#down = press;
    if (!this.#isAtLastPlace(press)) this.reset();
  }

  /** Moving the mouse away from the last click ends the guard. */
  noteMove(move: PointerEvent): void {
    if (!(this.#last instanceof PointerEvent) || move.pointerType !== 'mouse') return;
    if (!this.#isAtLastPlace(move)) this.reset();
  }

  /** Ends the guard, and forgets the last press. */
  reset(): void {
    this.#release();
    this.#last = null;
  }

  /** Takes note of a key or a click, and says whether it is to be dropped. */
  shouldDrop(event: KeyboardEvent | MouseEvent): boolean {
    return event instanceof KeyboardEvent
      ? this.#shouldDropKey(event)
      : this.#shouldDropClick(event);
  }

  #shouldDropKey(event: KeyboardEvent): boolean {
    const key = meaningsOf(event).at(-1) ?? '';
    const isOurs = !event.ctrlKey && !event.metaKey && (key === 'enter' || !isTyping(event));
    if (isOurs && key === this.#last) {
      return this.dropsKey || (event.repeat && key === 'enter' && !isTyping(event));
    }
    this.#release();
    this.#last = isOurs ? key : null;
    return false;
  }

  /** The system's double-click time may be longer than the shield lasts. */
  #shouldDropClick({ detail, target }: MouseEvent): boolean {
    if (target === this.#shield) return true;
    // `detail` is 0 for a click made by a key.
    if (detail > 0) this.#last = this.#down;
    if (detail === 1) this.#hasChangedSinceClick = false;
    return detail === 2 && this.#hasChangedSinceClick;
  }

  #isAtLastPlace(event: PointerEvent): boolean {
    return this.#last instanceof PointerEvent && isSamePlace(this.#last, event);
  }

  #remaining(): number {
    if (!this.#timer?.effect) return 0;
    return Number(this.#timer.effect.getTiming().duration) - Number(this.#timer.currentTime);
  }

  #release(): void {
    if (this.#timer) this.#timer.onfinish = null;
    this.#timer = null;
    this.#shield?.remove();
    this.#shield = null;
    this.dropsKey = false;
  }
}

export const doublePress = new DoublePressGuard();
