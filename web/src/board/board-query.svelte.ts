import { untrack } from 'svelte';
import { useBoard } from './board.svelte';
import type { BoardClient, BoardResult, BoardError } from './client';

export interface BoardQuery<Value> {
  /** The last answer stays while the next is fetched. */
  readonly value: Value | undefined;
  readonly error: BoardError | undefined;
  readonly loading: boolean;
  /** Repeats every query that has failed, since what stopped one may have stopped the others. */
  repeat: () => void;
}

/** Asks the board for as long as a component is mounted: again whenever what `ask` reads changes. */
export function boardQuery<Value>(
  ask: (client: BoardClient) => Promise<BoardResult<Value>>,
): BoardQuery<Value> {
  const board = useBoard();
  let result: BoardResult<Value> | null = $state.raw(null);
  let loading = $state(true);
  let repeats = $state(0);

  $effect(() => {
    void [repeats, board.acceptedCount];
    if (!board.client) return;
    let isCurrent = true;
    loading = true;
    void ask(board.client).then((answer) => {
      if (!isCurrent) return;
      result = answer;
      loading = false;
      if (!answer.error) board.noteAnswer();
    });
    return () => (isCurrent = false);
  });

  $effect(() => {
    void board.retries;
    untrack(() => result?.error && (repeats += 1));
  });

  $effect(() => {
    const wait = result?.error?.waitMs;
    if (!wait) return;
    const timer = setTimeout(() => (repeats += 1), wait);
    return () => clearTimeout(timer);
  });

  return {
    get value() {
      return result?.value;
    },
    get error() {
      return result?.error;
    },
    get loading() {
      return loading;
    },
    repeat: () => (board.retries += 1),
  };
}
