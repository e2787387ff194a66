import type { Attachment } from 'svelte/attachments';

interface Layer {
  element: Element;
  close: () => void;
}

/** All that is open over the game's own screen: dialogs, the library, the choice of a hero. */
export class Layers {
  /** The last is on top. It is not state, since state that is read during teardown is stale. */
  #stack: Layer[] = [];
  #published: Layer[] = $state.raw([]);

  /** An effect that reads this runs again whenever a layer opens or closes. */
  get depth(): number {
    return this.#published.length;
  }

  /** Returns how to take it off the stack again. */
  add(layer: Layer): () => void {
    this.#set([...this.#stack, layer]);
    return () => this.#set(this.#stack.filter((other) => other !== layer));
  }

  /** Closes the topmost `count`, from the top down. */
  close(count: number): void {
    for (const { close } of this.#stack.toReversed().slice(0, count)) close();
  }

  closeAll(): void {
    this.close(this.#stack.length);
  }

  topmostDialog(): Element | undefined {
    return this.#stack.findLast(({ element }) => element.matches('dialog[open]'))?.element;
  }

  #set(stack: Layer[]): void {
    this.#stack = stack;
    this.#published = stack;
  }
}

export const layers = new Layers();

/** Keeps an element on the stack while it is mounted. `close` has to unmount it. */
export function layer(close: () => void): Attachment {
  return (element) => layers.add({ element, close });
}
