import { safeParse } from 'valibot';
import type { Accepted, Echoes, EntryDetail, Order, OwnRank, Rankings } from '../generated/board';
import { LARGEST_REPLAY_BYTES } from '../replay/files';
import * as answers from './answers';

/** Why a board gave no answer that can be used. */
export interface Trouble {
  kind: 'unreachable' | 'not_a_board' | 'refused';
  message: string;
  /** Whether the same request may do better later. */
  retry: boolean;
}

export type Heard<Value> = { value: Value; trouble?: never } | { value?: never; trouble: Trouble };

/** Which of a ruleset's rankings: an archetype's, a day's or, with neither, the overall one. */
export type List = { rules: string; archetype?: string; day?: string; order?: Order };

export const PER_PAGE = 25;
const PATIENCE_MS = 20_000;

const UNREACHABLE: Trouble = {
  kind: 'unreachable',
  message: 'The board could not be reached.',
  retry: true,
};
const NOT_A_BOARD: Trouble = {
  kind: 'not_a_board',
  message: 'The answer was not that of a Bonecrown board.',
  retry: true,
};

/** Null for a body larger than the largest that a board has to give, which is a replay. */
async function bodyOf(response: Response): Promise<string | null> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    bytes += part.value.length;
    if (bytes > LARGEST_REPLAY_BYTES) {
      await reader?.cancel();
      return null;
    }
    chunks.push(part.value);
  }
  return new Blob(chunks).text();
}

function parsed<Value>(answer: answers.Answer<Value>, body: string): Value | undefined {
  try {
    const result = safeParse(answer, JSON.parse(body), { abortEarly: true });
    return result.success ? result.output : undefined;
  } catch {
    return undefined;
  }
}

/** The only code that talks to a public board. None of its methods rejects. */
export class BoardClient {
  constructor(readonly address: string) {}

  info(): Promise<Heard<answers.Info>> {
    return this.#json(answers.info, 'board');
  }

  submit(submission: string): Promise<Heard<Accepted>> {
    const headers = { 'content-type': 'application/json' };
    return this.#json(answers.accepted, 'submissions', {
      method: 'POST',
      headers,
      body: submission,
    });
  }

  rankings(list: List, page: number): Promise<Heard<Rankings>> {
    const query = this.#query({ ...list, page, per_page: PER_PAGE });
    return this.#json(answers.rankings, `rankings?${query}`);
  }

  rankOf(player: string, list: List): Promise<Heard<OwnRank>> {
    return this.#json(answers.ownRank, `rankings/${player}?${this.#query(list)}`);
  }

  entry(id: string): Promise<Heard<EntryDetail>> {
    return this.#json(answers.entryDetail, `entries/${id}`);
  }

  /** The game checks it on opening it. */
  replay(id: string): Promise<Heard<string>> {
    return this.#text(`entries/${id}/replay`);
  }

  echoes(list: List, page: number): Promise<Heard<Echoes>> {
    const query = this.#query({ ...list, page, per_page: PER_PAGE });
    return this.#json(answers.echoes, `echoes?${query}`);
  }

  #query(fields: Record<string, string | number | undefined>): URLSearchParams {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) {
      if (value !== undefined) query.set(name, String(value));
    }
    return query;
  }

  async #json<Value>(
    answer: answers.Answer<Value>,
    path: string,
    request?: RequestInit,
  ): Promise<Heard<Value>> {
    const { value: body, trouble } = await this.#text(path, request);
    if (trouble) return { trouble };
    const value = parsed(answer, body);
    return value === undefined ? { trouble: NOT_A_BOARD } : { value };
  }

  async #text(path: string, request?: RequestInit): Promise<Heard<string>> {
    try {
      const response = await fetch(`${this.address}/v1/${path}`, {
        ...request,
        cache: 'no-cache',
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
        // The player chose this address, and no other.
        redirect: 'error',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const body = await bodyOf(response);
      if (body === null) return { trouble: NOT_A_BOARD };
      if (response.ok) return { value: body };
      // A mistyped address must not count as a verdict on the run.
      const isAstray = request?.method === 'POST' && [404, 405].includes(response.status);
      if (isAstray) return { trouble: NOT_A_BOARD };
      const refusal = parsed(answers.refusal, body);
      if (refusal) return { trouble: { kind: 'refused', ...refusal.error } };
      // A proxy speaks for a board that is down.
      return { trouble: response.status >= 500 ? UNREACHABLE : NOT_A_BOARD };
    } catch {
      return { trouble: UNREACHABLE };
    }
  }
}
