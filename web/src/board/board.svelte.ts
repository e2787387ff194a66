import { createContext } from 'svelte';
import { icons } from '../art/icons';
import type { Action, BoardVerdict, BoardView } from '../generated/protocol';
import type { Session } from '../session/session.svelte';
import { notAnswering } from '../session/transport';
import { t } from '../text/messages';
import { toasts } from '../ui/toasts.svelte';
import { BoardClient, type BoardError } from './client';

const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 300_000;

/** The player's side of a public board: its address, and the runs that wait to be sent to it. */
export class Board {
  state: BoardView | null = $state.raw(null);
  sending = $state(false);
  /** The run that is being sent. It may have been withdrawn since. */
  inFlight: number | null = $state(null);
  /** Why runs are still waiting after the last try. */
  delay: BoardError | null = $state.raw(null);
  /** Whether the board has asked for a pause in submissions, which is not over. */
  isPaused = $state(false);
  /** Counts presses of Try again. Each repeats every failed query. */
  retries = $state(0);
  /** Counts the runs that the board has accepted. Each makes the open queries run again. */
  acceptedCount = $state(0);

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
    this.state = (await this.session.tryAsk({ type: 'board' }))?.board ?? this.state;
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

  /** Notes that a run which the board once took is no longer there. */
  async noteDropped(run: number): Promise<void> {
    await this.#act({ type: 'settle_run', run, verdict: { state: 'dropped' } });
  }

  /** The board has answered a request, so runs that were waiting for it need wait no longer. */
  noteAnswer(): void {
    if (this.state?.outbox.length) void this.send();
  }

  /** Sends each waiting run once, unless the board has asked for a pause. */
  async send(): Promise<void> {
    if (this.sending || this.isPaused) return;
    clearTimeout(this.#retry);
    this.sending = true;
    const tried: number[] = [];
    const untried = (): number | undefined =>
      this.state?.outbox.find((run) => !tried.includes(run));
    let delay: BoardError | null = null;
    for (let run = untried(); run !== undefined && this.client; run = untried()) {
      tried.push(run);
      this.inFlight = run;
      delay = (await this.#deliver(run, this.client)) ?? delay;
      if (delay?.waitMs) break;
    }
    this.inFlight = null;
    this.sending = false;
    this.delay = delay;
    if (delay) this.#planRetry(delay);
    else this.#failures = 0;
  }

  /** Backs off exponentially, unless the board names a wait. A wrong address is not retried. */
  #planRetry({ kind, waitMs }: BoardError): void {
    const doubled = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.#failures);
    this.#failures += 1;
    if (kind === 'not_a_board' && !waitMs) return;
    this.isPaused = waitMs !== undefined;
    const retry = (): void => {
      this.isPaused = false;
      void this.resume();
    };
    this.#retry = setTimeout(retry, waitMs ?? doubled);
  }

  /** Gives the reason if the run has to go on waiting. */
  async #deliver(run: number, client: BoardClient): Promise<BoardError | null> {
    const reply = await this.session.tryAsk({ type: 'submission', run });
    if (!reply?.submission) return temporaryError(() => reply?.error?.message ?? notAnswering());
    const { value, error } = await client.submit(reply.submission);
    // A receipt names the board that is set when it is written.
    if (client.address !== this.address) return temporaryError(() => t('board-moved'));
    const wasWithdrawn = !this.state?.outbox.includes(run);
    if (error && error.kind !== 'refused') {
      if (wasWithdrawn && error.kind === 'unreachable') {
        toasts.warn(t('board-withdrawn-unsure', { run: String(run) }));
      }
      return error;
    }

    const verdict: BoardVerdict = error
      ? { state: 'refused', code: error.code, message: error.message }
      : { state: 'accepted', entry: value.entry.id };
    const wasLate = this.#failures > 0;
    const refusal = await this.#act({ type: 'settle_run', run, verdict });
    if (!error) this.acceptedCount += 1;
    if (refusal) return temporaryError(() => refusal);
    if (wasWithdrawn && !error) toasts.warn(t('board-withdrawn-late', { run: String(run) }));
    else if (wasLate) announce(run, verdict);
    return null;
  }

  async #actAndSend(action: Action): Promise<string | null> {
    const before = this.address;
    const refusal = await this.#act(action);
    if (refusal) return refusal;
    this.#failures = 0;
    if (this.address !== before) {
      this.isPaused = false;
      this.delay = null;
    }
    void this.send();
    return null;
  }

  async #act(action: Action): Promise<string | null> {
    let reply = await this.session.sendInBackground(action);
    // None of these actions depends on what another tab did meanwhile.
    if (reply?.error?.code === 'stale_revision')
      reply = await this.session.sendInBackground(action);
    await this.refresh();
    return reply ? (reply.error?.message ?? null) : notAnswering();
  }
}

/** A temporary error that did not come from the board. */
function temporaryError(reason: () => string): BoardError {
  return { kind: 'busy', reason };
}

/** Uses a toast, since the submit dialog may have closed by now. */
function announce(run: number, verdict: BoardVerdict): void {
  if (verdict.state === 'refused') toasts.warn(t('board-late-refused', { run: String(run) }));
  else toasts.show({ text: t('board-late-accepted', { run: String(run) }), icon: icons.board });
}

export const [useBoard, provideBoard] = createContext<Board>();
