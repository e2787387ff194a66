import type { Side } from '../generated/protocol';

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
  name(side: Side): string {
    if (side === 'hero') return 'you';
    const name = this.#enemies[side.enemy] ?? 'an enemy';
    const namesakes = this.#enemies.flatMap((other, position) => (other === name ? position : []));
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(side.enemy) + 1}` : name;
  }

  /** A subject and its verb: "You roll", "Bone Rat rolls". */
  does(side: Side, verb: string, thirdPerson = `${verb}s`): string {
    return side === 'hero' ? `You ${verb}` : `${this.name(side)} ${thirdPerson}`;
  }
}
