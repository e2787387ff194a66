function read(name: string): string | null {
  try {
    return localStorage.getItem(`bonecrown.${name}`);
  } catch {
    return null;
  }
}

function write(name: string, text: string): void {
  try {
    localStorage.setItem(`bonecrown.${name}`, text);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}

/** One of a few values, kept in this browser from visit to visit. The first is the default. */
export class Persisted<T> {
  readonly #name: string;
  #value: T;

  constructor(name: string, values: readonly [T, ...T[]]) {
    this.#name = name;
    const stored = read(name);
    this.#value = $state(values.find((value) => String(value) === stored) ?? values[0]);
  }

  get current(): T {
    return this.#value;
  }

  set current(value: T) {
    this.#value = value;
    write(this.#name, String(value));
  }
}

/** A set of single words, kept in this browser from visit to visit. */
export class PersistedSet {
  readonly #name: string;
  #words: string[];

  constructor(name: string) {
    this.#name = name;
    this.#words = $state.raw(read(name)?.split(' ') ?? []);
  }

  has(word: string): boolean {
    return this.#words.includes(word);
  }

  add(...words: string[]): void {
    const fresh = words.filter((word) => !this.has(word));
    if (fresh.length > 0) this.#keep([...this.#words, ...fresh]);
  }

  clear(): void {
    this.#keep([]);
  }

  #keep(words: string[]): void {
    this.#words = words;
    write(this.#name, words.join(' '));
  }
}

/** Any text, kept in this browser from visit to visit. It is empty at first. */
export class PersistedText {
  readonly #name: string;
  #text: string;

  constructor(name: string) {
    this.#name = name;
    this.#text = $state(read(name) ?? '');
  }

  get current(): string {
    return this.#text;
  }

  set current(text: string) {
    this.#text = text;
    write(this.#name, text);
  }

  /** Takes up each change that another tab makes, and then calls `onchange`. */
  followOtherTabs(onchange: () => void): void {
    window.addEventListener('storage', ({ key, newValue }) => {
      if (key !== `bonecrown.${this.#name}`) return;
      this.#text = newValue ?? '';
      onchange();
    });
  }
}
