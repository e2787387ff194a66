import { createContext } from 'svelte';
import { icons } from '../art/icons';
import type { Action, BoardVerdict, BoardView } from '../generated/protocol';
import type { Session } from '../session/session.svelte';
import { NOT_ANSWERING } from '../session/transport';
import { toasts } from '../ui/toasts.svelte';
import { BoardClient } from './client';

const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 300_000;

/** The player's side of a public board: its address, and the runs that wait to be sent to it. */
export class Board {
  state: BoardView | null = $state.raw(null);
  sending = $state(false);
  /** Why runs are still waiting after the last try. */
  delay: string | null = $state(null);
  /** Counts the runs that the board has taken, after each of which its lists are out of date. */
  arrivals = $state(0);

  readonly address = $derived(this.state?.address ?? '');
  /** None without an address, so that nothing can be sent. */
  readonly client = $derived(this.address ? new BoardClient(this.address) : null);

  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {}

  /** Reads the settings, and goes on with whatever the player asked to have sent. */
  async resume(): Promise<void> {
    await this.refresh();
    await this.send();
  }

  async refresh(): Promise<void> {
    this.state = (await this.session.consult({ type: 'board' }))?.board ?? this.state;
  }

  /** This and the next three give the game's reason for refusing, or null. */
  setAddress(address: string): Promise<string | null> {
    return this.#actAndSend({ type: 'set_board', address });
  }

  setName(name: string): Promise<string | null> {
    return this.#act({ type: 'set_name', name });
  }

  submit(run: number): Promise<string | null> {
    return this.#actAndSend({ type: 'submit_run', run });
  }

  withdraw(run: number): Promise<string | null> {
    return this.#act({ type: 'withdraw_run', run });
  }

  /** Sends each waiting run once. If any is left, it tries again, each time after twice as long. */
  async send(): Promise<void> {
    if (this.sending) return;
    clearTimeout(this.#retry);
    this.sending = true;
    const tried: number[] = [];
    const untried = (): number | undefined =>
      this.state?.outbox.find((run) => !tried.includes(run));
    let delay = null;
    for (let run = untried(); run !== undefined && this.client; run = untried()) {
      tried.push(run);
      delay = (await this.#deliver(run, this.client)) ?? delay;
    }
    this.sending = false;
    this.delay = delay;
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.#failures);
    this.#failures = delay ? this.#failures + 1 : 0;
    if (delay) this.#retry = setTimeout(() => void this.resume(), wait);
  }

  /** Gives the reason if the run has to go on waiting. */
  async #deliver(run: number, client: BoardClient): Promise<string | null> {
    const reply = await this.session.consult({ type: 'submission', run });
    if (!reply?.submission) return reply?.error?.message ?? NOT_ANSWERING;
    const { value, trouble } = await client.submit(reply.submission);
    if (trouble?.retry) return trouble.message;
    // A receipt names the board that is set when it is written.
    if (client.address !== this.address) return 'The board’s address has changed.';
    const verdict: BoardVerdict = trouble
      ? { state: 'refused', message: trouble.message }
      : { state: 'accepted', entry: value.entry.id };
    const wasLate = this.#failures > 0;
    const refusal = await this.#act({ type: 'settle_run', run, verdict });
    if (!trouble) this.arrivals += 1;
    if (wasLate && !refusal) announce(run, verdict);
    return refusal;
  }

  async #actAndSend(action: Action): Promise<string | null> {
    const refusal = await this.#act(action);
    if (refusal) return refusal;
    this.#failures = 0;
    void this.send();
    return null;
  }

  async #act(action: Action): Promise<string | null> {
    let reply = await this.session.sendAside(action);
    // None of these actions depends on what another tab did meanwhile.
    if (reply?.error?.code === 'stale_revision') reply = await this.session.sendAside(action);
    await this.refresh();
    return reply ? (reply.error?.message ?? null) : NOT_ANSWERING;
  }
}

/** By now the player may be anywhere in the game. */
function announce(run: number, verdict: BoardVerdict): void {
  if (verdict.state === 'refused') toasts.warn(`The board refused run ${run}. History says why.`);
  else toasts.show({ text: `Run ${run} has reached the board.`, icon: icons.board });
}

export const [useBoard, provideBoard] = createContext<Board>();
