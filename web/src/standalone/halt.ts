/** Why this tab cannot play. */
export interface Halt {
  reason: 'other_tab' | 'newer_save' | 'no_storage' | 'bad_save' | 'bad_rules' | 'no_engine';
  /** In the words of whatever failed. */
  detail?: string;
}

export class Halted extends Error {
  readonly halt: Halt;

  constructor(reason: Halt['reason'], detail?: string) {
    super(detail ?? reason);
    this.halt = { reason, detail };
  }
}

/** The halt that `error` carries, or else one for `reason`. */
export function haltOf(error: unknown, reason: Halt['reason']): Halt {
  if (error instanceof Halted) return error.halt;
  return { reason, detail: error instanceof Error ? error.message : String(error) };
}

/** What the worker sends back on the port that came with a request. */
export type Outcome = { reply: string } | { halt: Halt };
