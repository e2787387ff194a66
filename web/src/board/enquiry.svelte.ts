import { untrack } from 'svelte';
import { useBoard } from './board.svelte';
import type { BoardClient, Heard, Trouble } from './client';

export interface Enquiry<Value> {
  /** The last answer stays while the next is fetched. */
  readonly value: Value | undefined;
  readonly trouble: Trouble | undefined;
  readonly loading: boolean;
  /** Repeats every enquiry that has failed, since what stopped one may have stopped the others. */
  repeat: () => void;
}

/** Asks the board for as long as a component is mounted: again whenever what `ask` reads changes. */
export function enquire<Value>(
  ask: (client: BoardClient) => Promise<Heard<Value>>,
): Enquiry<Value> {
  const board = useBoard();
  let heard: Heard<Value> | null = $state.raw(null);
  let loading = $state(true);
  let repeats = $state(0);

  $effect(() => {
    void [repeats, board.arrivals];
    if (!board.client) return;
    let isCurrent = true;
    loading = true;
    void ask(board.client).then((answer) => {
      if (!isCurrent) return;
      heard = answer;
      loading = false;
      if (!answer.trouble) board.noteAnswer();
    });
    return () => (isCurrent = false);
  });

  $effect(() => {
    void board.retries;
    untrack(() => heard?.trouble && (repeats += 1));
  });

  $effect(() => {
    const wait = heard?.trouble?.waitMs;
    if (!wait) return;
    const timer = setTimeout(() => (repeats += 1), wait);
    return () => clearTimeout(timer);
  });

  return {
    get value() {
      return heard?.value;
    },
    get trouble() {
      return heard?.trouble;
    },
    get loading() {
      return loading;
    },
    repeat: () => (board.retries += 1),
  };
}
