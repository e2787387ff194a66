import { isSamePlace, shieldAt } from './click-shield';
import { layers } from './layers.svelte';
import { meaningsOf } from './layouts';
import { isTyping } from './shortcut';

/** Longer than the gap in a double tap, and shorter than it takes to read a new screen. */
const GUARD_MS = 450;

/** The keys that pick whatever a new screen has in their place. */
export const PICKING_KEYS = /^(enter|[ \d])$/;
/** Letters too. They are free to open a dialog and close it again, but not to move twice. */
export const MOVING_KEYS = /^(enter|.)$/;

/**
 * Keeps a press that is made twice from answering a screen which has not been seen. For a moment
 * after the screen changes, the key that was last pressed is dropped, or the place that was last
 * pressed is shielded. Any other input ends that at once, so quick play is not slowed.
 */
class DoublePressGuard {
  /** Whether a key is being dropped. A shield needs no such sign, since it is there to be hit. */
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

  /** A mouse that has moved on is being aimed afresh. */
  noteMove(move: PointerEvent): void {
    if (!(this.#last instanceof PointerEvent) || move.pointerType !== 'mouse') return;
    if (!this.#isAtLastPlace(move)) this.reset();
  }

  /** The player has turned to something else. */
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

  /** A double click is as slow as the player has set it, which may outlast the shield. */
  #shouldDropClick({ detail, target }: MouseEvent): boolean {
    if (target === this.#shield) return true;
    // A click that a key has made has no count.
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
