import { keyName } from '../ui/key-names';
import { PAD_BUTTONS } from './pad-buttons';

/** What the player last played with. */
class Device {
  #isGamepad = $state(false);

  get isGamepad(): boolean {
    return this.#isGamepad;
  }

  /** Also marks the root at once, since a browser draws no focus ring for a gamepad. */
  set isGamepad(isGamepad: boolean) {
    this.#isGamepad = isGamepad;
    document.documentElement.toggleAttribute('data-gamepad', isGamepad);
  }

  /** What to press for a key: the key itself, or the gamepad's button, if it has one. */
  capFor(key: string): string | undefined {
    if (!this.#isGamepad) return keyName(key);
    return PAD_BUTTONS.find(({ keys }) => keys.includes(key))?.name;
  }
}

export const device = new Device();
