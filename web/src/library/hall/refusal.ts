import type { Reply } from '../../generated/protocol';

/** Why a request was refused, a line to a reason; nothing if it was not. */
export function faultsOf(reply: Reply | null): string[] {
  const error = reply?.error;
  if (!error) return [];
  return error.faults?.length ? error.faults : [error.message];
}
