import type { EchoView, Reply } from '../generated/protocol';

/** Why a request was refused, or the echo that it showed is unreadable: a line to a reason. */
export function faultsOf(reply: Reply | null): string[] {
  if (reply?.echo?.fallback) return reply.echo.warnings;
  const error = reply?.error;
  if (!error) return [];
  return error.faults?.length ? error.faults : [error.message];
}

/** Undefined for an unreadable echo, for which the game returns the Fallen Hero instead. */
export function readableEcho(reply: Reply | null): EchoView | undefined {
  return reply?.echo?.fallback ? undefined : reply?.echo;
}

/** What the game says of the echo that a request has put on the throne. */
export function notesOf(reply: Reply): string[] {
  return reply.events?.find((event) => event.type === 'echo_saved')?.notes ?? [];
}
