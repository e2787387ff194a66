/** One of a few values, kept in this browser from visit to visit. The first is the default. */
export class Remembered<T> {
  readonly #key: string;
  #value: T;

  constructor(name: string, values: readonly [T, ...T[]]) {
    this.#key = `bonecrown.${name}`;
    const stored = this.#read();
    this.#value = $state(values.find((value) => String(value) === stored) ?? values[0]);
  }

  get current(): T {
    return this.#value;
  }

  set current(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, String(value));
    } catch {
      // With storage blocked, the choice lasts until the page is closed.
    }
  }

  #read(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }
}
