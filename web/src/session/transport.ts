import type { Action, Command, Query, Reply } from '../generated/protocol';
import { t } from '../text/messages';

/** How the reply's text is to be written. */
interface Wording {
  lang?: string;
  marks?: boolean;
}

export type Request = (Query | ((Command | Action) & { revision: number })) & Wording;

/** Carries one request to the game. Rejects when the game cannot be reached. */
export type Transport = (request: Request) => Promise<Reply>;

/** The page's way to the game, which is a program on this computer or a worker of the page. */
export interface Link {
  transport: Transport;
  /** What the player is told while the game cannot be reached. */
  outage: () => string;
}

export function notAnswering(): string {
  return t('session-not-answering');
}

const TIMEOUT_MS = 15_000;
/** A whole profile may hold thousands of runs. */
const PROFILE_TIMEOUT_MS = 300_000;

const overHttp: Transport = async (request) => {
  const response = await fetch('api', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(
      request.type.endsWith('_profile') ? PROFILE_TIMEOUT_MS : TIMEOUT_MS,
    ),
  });
  return response.json();
};

export const toProgram: Link = {
  transport: overHttp,
  outage: () => t('session-outage'),
};
