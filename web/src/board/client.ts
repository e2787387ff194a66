import { safeParse } from 'valibot';
import type { Accepted, Echoes, EntryDetail, Order, OwnRank, Rankings } from '../generated/board';
import { LARGEST_REPLAY_BYTES } from '../replay/files';
import { t } from '../text/messages';
import * as schemas from './schemas';
import { refusalText } from './wording';

interface Trouble {
  /** In the language in force. */
  reason: () => string;
  /** The wait that the board asked for in `Retry-After`. */
  waitMs?: number;
}

/** Why a board gave no answer that can be used. `busy` is temporary, and `refused` permanent. */
export type BoardError =
  | (Trouble & { kind: 'unreachable' | 'not_a_board' | 'busy' | 'missing' })
  | (Trouble & { kind: 'refused'; code: string; message: string });

export type BoardResult<Value> =
  { value: Value; error?: never } | { value?: never; error: BoardError };

/** Which of a ruleset's rankings: an archetype's, a day's or, with neither, the overall one. */
export type List = {
  rules: string;
  archetype?: string;
  day?: string;
  /** Left out at 0, since a board of the first release knows no levels. */
  difficulty?: number;
  order?: Order;
};

export const PER_PAGE = 25;
const TIMEOUT_MS = 20_000;

/** So that a wrong header cannot hold runs back for good. */
const LONGEST_RETRY_AFTER_MS = 3_600_000;

const UNREACHABLE: BoardError = { kind: 'unreachable', reason: () => t('board-unreachable') };
const NOT_A_BOARD: BoardError = {
  kind: 'not_a_board',
  reason: () => t('board-wrong-answer'),
};
const REDIRECTED: BoardError = {
  kind: 'not_a_board',
  reason: () => t('board-redirected'),
};
const OVERLOADED: BoardError = { kind: 'busy', reason: () => t('board-overloaded') };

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

function parsed<Value>(answer: schemas.Schema<Value>, body: string): Value | undefined {
  try {
    const result = safeParse(answer, JSON.parse(body), { abortEarly: true });
    return result.success ? result.output : undefined;
  } catch {
    return undefined;
  }
}

/** `Retry-After` is a number of seconds, or a date. */
function waitAskedBy(response: Response): number | undefined {
  const header = response.headers.get('retry-after')?.trim() ?? '';
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? Math.min(wait, LONGEST_RETRY_AFTER_MS) : undefined;
}

/** Classifies an error response. */
function errorOf(path: string, status: number, body: string): BoardError {
  const refusal = parsed(schemas.refusal, body)?.error;
  if (status === 404 || status === 405) {
    // Every board has the other routes, so a mistyped address is never a verdict on a run.
    const isOfEntry = refusal && status === 404 && path.startsWith('entries/');
    return isOfEntry ? { kind: 'missing', reason: () => refusalText(refusal) } : NOT_A_BOARD;
  }
  if (refusal) {
    const { code, message, retry } = refusal;
    const reason = (): string => refusalText(refusal);
    return retry ? { kind: 'busy', reason } : { kind: 'refused', reason, code, message };
  }
  // These come from a proxy, when the board is down or rate-limited.
  if (status === 429) return OVERLOADED;
  return status >= 500 || status === 408 ? UNREACHABLE : NOT_A_BOARD;
}

/** The only code that talks to a public board. None of its methods rejects. */
export class BoardClient {
  constructor(readonly address: string) {}

  info(): Promise<BoardResult<schemas.Info>> {
    return this.#json(schemas.info, 'board');
  }

  async submit(submission: string): Promise<BoardResult<Accepted>> {
    const headers = { 'content-type': 'application/json' };
    const request = { method: 'POST', headers, body: submission };
    const result = await this.#json(schemas.accepted, 'submissions', request);
    if (result.error !== UNREACHABLE) return result;
    // A browser hides why the preflight of a post failed. A plain request has none.
    const { error } = await this.info();
    return error?.kind === 'not_a_board' ? { error } : result;
  }

  rankings(list: List, page: number): Promise<BoardResult<Rankings>> {
    const query = this.#query({ ...list, page, per_page: PER_PAGE });
    return this.#json(schemas.rankings, `rankings?${query}`);
  }

  rankOf(player: string, list: List): Promise<BoardResult<OwnRank>> {
    return this.#json(schemas.ownRank, `rankings/${player}?${this.#query(list)}`);
  }

  entry(id: string, lang = 'en'): Promise<BoardResult<EntryDetail>> {
    const query = lang === 'en' ? '' : `?lang=${lang}`;
    return this.#json(schemas.entryDetail, `entries/${id}${query}`);
  }

  /** The game checks it on opening it. */
  replay(id: string): Promise<BoardResult<string>> {
    return this.#text(`entries/${id}/replay`);
  }

  echoes(list: List, page: number): Promise<BoardResult<Echoes>> {
    const query = this.#query({ ...list, page, per_page: PER_PAGE });
    return this.#json(schemas.echoes, `echoes?${query}`);
  }

  #query(fields: Record<string, string | number | undefined>): URLSearchParams {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) {
      if (value !== undefined) query.set(name, String(value));
    }
    return query;
  }

  async #json<Value>(
    answer: schemas.Schema<Value>,
    path: string,
    request?: RequestInit,
  ): Promise<BoardResult<Value>> {
    const { value: body, error } = await this.#text(path, request);
    if (error) return { error };
    const value = parsed(answer, body);
    return value === undefined ? { error: NOT_A_BOARD } : { value };
  }

  async #text(path: string, request?: RequestInit): Promise<BoardResult<string>> {
    try {
      const response = await fetch(`${this.address}/v1/${path}`, {
        ...request,
        cache: 'no-cache',
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
        // Requests go only to the address that the player chose.
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.type === 'opaqueredirect') return { error: REDIRECTED };
      const body = await bodyOf(response);
      if (body === null) return { error: NOT_A_BOARD };
      if (response.ok) return { value: body };
      const error = errorOf(path, response.status, body);
      return { error: { ...error, waitMs: waitAskedBy(response) } };
    } catch {
      return { error: UNREACHABLE };
    }
  }
}
