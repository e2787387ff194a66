import type { Action, Command, Query, Reply } from '../generated/protocol';

export type Request = Query | ((Command | Action) & { revision: number });

/** Carries one request to the game. Rejects when the game cannot be reached. */
export type Transport = (request: Request) => Promise<Reply>;

const PATIENCE_MS = 15_000;

export const overHttp: Transport = async (request) => {
  const response = await fetch('api', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return response.json();
};
