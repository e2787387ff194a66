import type { Board } from './board.svelte';

/** The address and the name as they are being typed, and why they were last refused. */
export class Draft {
  address: string;
  name: string;
  refusal: string | null = $state(null);

  constructor(private readonly board: Board) {
    this.address = $state(board.address);
    this.name = $state(board.state?.name ?? '');
  }

  /** Shows a refusal, if there is one, and says whether there was none. */
  passes(refusal: string | null): boolean {
    this.refusal = refusal;
    return refusal === null;
  }

  /** The name goes first, since a new address may at once be sent the runs that wait. */
  async save(): Promise<boolean> {
    const { board, name, address } = this;
    const isRenamed = name !== (board.state?.name ?? '');
    if (isRenamed && !this.passes(await board.setName(name))) return false;
    return this.passes(address === board.address ? null : await board.setAddress(address));
  }
}
