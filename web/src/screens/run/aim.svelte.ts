import { createContext } from 'svelte';
import type { Usage } from '../../generated/protocol';
import type { Session } from '../../session/session.svelte';
import { toasts } from '../../ui/toasts.svelte';

export interface UsableItem {
  type: 'use_relic' | 'use_consumable';
  slot: number;
  name: string;
  usage: Usage;
}

/** Using an item: it waits here while the player picks the die or the enemy that it needs. */
export class Aim {
  #pending: { item: UsableItem; die?: number; target?: number } | null = $state(null);

  constructor(private readonly session: Session) {}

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
    this.#pending = { item, target: item.usage.needs.target ? this.#onlyTarget() : undefined };
    this.#sendIfAimed();
  }

  pickDie(die: number): void {
    if (!this.#pending) return;
    const { name, usage } = this.#pending.item;
    if (!usage.dice.includes(die)) return toasts.warn(`${name} does not work on that die.`);
    this.#pending.die = die;
    this.#sendIfAimed();
  }

  pickTarget(target: number): void {
    if (this.#pending) this.#pending.target = target;
    this.#sendIfAimed();
  }

  cancel(): void {
    this.#pending = null;
  }

  #onlyTarget(): number | undefined {
    const { view } = this.session;
    const enemies = view?.screen === 'combat' ? view.combat.enemies : [];
    const targets = enemies.flatMap((enemy, position) => (enemy.offers.length > 0 ? position : []));
    return targets.length === 1 ? targets[0] : undefined;
  }

  #sendIfAimed(): void {
    if (!this.#pending || this.wants) return;
    const { item, die, target } = this.#pending;
    this.cancel();
    void this.session.send({ type: item.type, slot: item.slot, die, target });
  }
}

export const [useAim, provideAim] = createContext<Aim>();
