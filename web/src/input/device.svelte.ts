import { keyName } from './key-names';
import { buttonName, PAD_BUTTONS } from './pad-buttons';

/** What the player last played with. */
class Device {
  /** Whether the last press was by a finger or a pen, neither of which can hover. */
  isFinger = false;
  /** Whether the focus is where a click or a tap left it, and no key has moved it since. */
  hasPointerFocus = false;
  #isGamepad = $state(false);

  get isGamepad(): boolean {
    return this.#isGamepad;
  }

  /** Also marks the root at once, since a browser draws no focus ring for a gamepad. */
  set isGamepad(isGamepad: boolean) {
    this.#isGamepad = isGamepad;
    document.documentElement.toggleAttribute('data-gamepad', isGamepad);
  }

  notePointer({ pointerType }: PointerEvent): void {
    this.isFinger = pointerType !== 'mouse';
    this.hasPointerFocus = true;
  }

  noteKey({ key, isTrusted }: KeyboardEvent): void {
    this.isFinger = false;
    // A gamepad sends synthetic key events, and always shows its focus.
    if (key === 'Tab' || key.startsWith('Arrow') || !isTrusted) this.hasPointerFocus = false;
  }

  /** What to press for a key: the key itself, or the gamepad's button, if it has one. */
  capFor(key: string): string | undefined {
    if (!this.#isGamepad) return keyName(key);
    const button = PAD_BUTTONS.find(({ keys }) => keys.includes(key));
    return button && buttonName(button);
  }
}

export const device = new Device();
