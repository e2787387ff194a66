import type {
  CombatView,
  Command,
  EnemyView,
  Hand,
  HandOffer,
  OfferView,
} from '../../generated/protocol';
import { t } from '../../text/messages';

function cycled<T>(items: T[], current: T | undefined, step: number): T | undefined {
  const index = items.findIndex((item) => item === current);
  return items.at((index + step) % items.length);
}

/** What the player has in mind but has not yet sent: holds, hand, target and Parry. */
export class Plan {
  readonly #combat: () => CombatView;
  #target = $state(0);
  /** Each choice records the throw that it was made for, and is ignored after the next. */
  #held: { of: string; dice: number[] } | null = $state.raw(null);
  #hand: { of: string; hand: Hand } | null = $state.raw(null);
  #parryTurn: number | null = $state(null);

  constructor(combat: () => CombatView) {
    this.#combat = combat;
  }

  /** It leaves out the rerolls that are left, which an item can change with no throw. */
  get #throw(): string {
    const { turn, held } = this.#combat();
    return `${turn} ${held.join()}`;
  }

  // Derived, since nearly every part of the fight reads them, and few keys change them.
  readonly #targets = $derived.by(() =>
    this.#combat().enemies.flatMap(({ offers }, position) => (offers.length ? position : [])),
  );

  get target(): number {
    return this.#targets.includes(this.#target) ? this.#target : (this.#targets[0] ?? 0);
  }

  set target(position: number) {
    if (this.#targets.includes(position)) this.#target = position;
  }

  readonly offers: OfferView[] = $derived.by(
    () => this.#combat().enemies[this.target]?.offers ?? [],
  );

  /** The hand that the player chose for this throw, or else the engine's first. */
  readonly offer: OfferView | undefined = $derived.by(() => {
    const chosen = this.#hand?.of === this.#throw ? this.#hand.hand : null;
    return this.offers.find(({ hand }) => hand === chosen) ?? this.offers[0];
  });

  readonly canParry = $derived(Boolean(this.offer?.parry));

  readonly parry = $derived.by(() => this.canParry && this.#parryTurn === this.#combat().turn);

  readonly held: number[] = $derived.by(() => {
    const combat = this.#combat();
    const dice = this.#held?.of === this.#throw ? this.#held.dice : combat.held;
    return dice.filter((die) => !combat.locked.includes(die));
  });

  /** How many of the held dice count against the hold limit. */
  get holdsUsed(): number {
    return this.held.filter((die) => !this.#combat().free_holds.includes(die)).length;
  }

  /** An offer as it would be played: as a Parry, if that is raised. */
  played(offer: OfferView): HandOffer {
    return (this.parry && offer.parry) || offer.strike;
  }

  /** What the chosen hand would do to an enemy. */
  against(enemy: EnemyView): HandOffer | undefined {
    const offer = enemy.offers.find(({ hand }) => hand === this.offer?.hand);
    return offer && this.played(offer);
  }

  choose(hand: Hand): void {
    this.#hand = { of: this.#throw, hand };
  }

  stepHand(step: number): void {
    const offer = cycled(this.offers, this.offer, step);
    if (offer) this.choose(offer.hand);
  }

  stepTarget(step: number): void {
    this.target = cycled(this.#targets, this.target, step) ?? 0;
  }

  toggleParry(): void {
    this.#parryTurn = this.parry ? null : this.#combat().turn;
  }

  /** Holds or releases a die. Returns why not, if it cannot be held. */
  toggleHold(die: number): string | null {
    const { dice, locked, free_holds, hold_limit } = this.#combat();
    if (this.held.includes(die)) {
      this.#hold(this.held.filter((other) => other !== die));
      return null;
    }
    if (!dice[die]) return t('combat-die-stolen');
    if (locked.includes(die)) return t('combat-die-locked');
    if (this.holdsUsed >= hold_limit && !free_holds.includes(die)) {
      return t('combat-hold-limit', { limit: hold_limit });
    }
    this.#hold([...this.held, die]);
    return null;
  }

  /** Holds as many of the chosen hand's dice as may be held, and no others. */
  holdHand(): void {
    this.holdOnly(this.offer?.strike.score.dice ?? []);
  }

  holdOnly(dice: number[]): void {
    this.#hold([]);
    for (const die of dice) this.toggleHold(die);
  }

  /** Starts afresh from the dice that were held through a reroll. */
  noteReroll(held: number[]): void {
    this.#hold(held);
    this.#hand = null;
  }

  /** Sets the holds, hand and target of a replay's next move. */
  follow(move: Command): void {
    this.#held = null;
    this.#hand = null;
    this.#parryTurn = move.type === 'score' && move.parry ? this.#combat().turn : null;
    if (move.type === 'reroll') this.#hold(move.hold);
    if (move.type === 'score') this.choose(move.hand);
    if ('target' in move) this.target = move.target ?? this.target;
  }

  #hold(dice: number[]): void {
    this.#held = { of: this.#throw, dice };
  }
}
