import { createContext } from 'svelte';
import type { Usage, View } from '../../generated/protocol';
import type { Session } from '../../session/session.svelte';
import { t } from '../../text/messages';
import { toasts } from '../../ui/toasts.svelte';

/** The knack has the first, and the relics that can be used have the rest, from the left. */
export const TOOL_KEYS = ['q', 'w', 'e', 'y', 'u', 'i', 'k', 'l'] as const;

export interface UsableItem {
  command: { type: 'use_relic' | 'use_consumable'; slot: number } | { type: 'use_knack' };
  name: string;
  usage: Usage;
}

interface Pending {
  item: UsableItem;
  die?: number;
  target?: number;
}

/** Using an item: it waits here while the player picks the die or the enemy that it needs. */
export class Targeting {
  #begun: { on: View | null; pending: Pending } | null = $state.raw(null);

  constructor(private readonly session: Session) {}

  /** It lapses once the game moves on, since the item may have left its slot. */
  get #pending(): Pending | null {
    return this.#begun?.on === this.session.view ? this.#begun.pending : null;
  }

  get item(): UsableItem | undefined {
    return this.#pending?.item;
  }

  get wants(): 'die' | 'target' | null {
    if (!this.#pending) return null;
    const { item, die, target } = this.#pending;
    if (item.usage.needs.die && die === undefined) return 'die';
    return item.usage.needs.target && target === undefined ? 'target' : null;
  }

  begin(item: UsableItem): void {
    this.#proceed({ item, target: item.usage.needs.target ? this.#onlyTarget() : undefined });
  }

  pickDie(die: number): void {
    if (!this.#pending) return;
    const { name, usage } = this.#pending.item;
    if (usage.dice.includes(die)) this.#proceed({ ...this.#pending, die });
    else toasts.warn(t('combat-die-unfit', { name }));
  }

  pickTarget(target: number): void {
    if (this.#pending) this.#proceed({ ...this.#pending, target });
  }

  cancel(): void {
    this.#begun = null;
  }

  #onlyTarget(): number | undefined {
    const { view } = this.session;
    const enemies = view?.screen === 'combat' ? view.combat.enemies : [];
    const targets = enemies.flatMap((enemy, position) => (enemy.offers.length > 0 ? position : []));
    return targets.length === 1 ? targets[0] : undefined;
  }

  #proceed(pending: Pending): void {
    this.#begun = { on: this.session.view, pending };
    if (this.wants) return;
    const { item, die, target } = pending;
    this.cancel();
    void this.session.send({ ...item.command, die, target });
  }
}

export const [useTargeting, provideTargeting] = createContext<Targeting>();
