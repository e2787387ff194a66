import type { Side } from '../generated/protocol';
import { t } from '../text/messages';

/** The fighters of a fight, as sentences name them. */
export class FighterNames {
  readonly #enemies: string[];

  constructor(enemies: { name: string }[]) {
    this.#enemies = enemies.map(({ name }) => name);
  }

  summon(position: number, name: string): void {
    this.#enemies[position] = name;
  }

  /** Enemies that share a name are numbered from the left. */
  enemy(position: number): string {
    const name = this.#enemies[position];
    if (name === undefined) return t('narration-unknown-enemy');

    const namesakes = this.#enemies.flatMap((other, place) => (other === name ? place : []));
    if (namesakes.length === 1) return name;
    return t('narration-namesake', { name, number: namesakes.indexOf(position) + 1 });
  }

  /** The arguments of a message that has one form for the hero and one for an enemy. */
  subject(side: Side): { hero: boolean; who: string } {
    if (side === 'hero') return { hero: true, who: '' };
    return { hero: false, who: this.enemy(side.enemy) };
  }
}
