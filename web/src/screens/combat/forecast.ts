import type { HandOffer, Harm } from '../../generated/protocol';
import { compact } from '../../text/format';

const SOURCES: Record<Harm, string> = {
  attack: 'attacks',
  hand: 'its hand',
  effect: 'retaliation and other effects',
  burn: 'Burn',
  price: 'what the hand costs',
};

/** What the chosen hand will cost the player before their next roll. Null if nothing threatens. */
export function forecastOf(offer: HandOffer, incoming: number): string | null {
  const { unblocked, losses, fatal } = offer;
  if (incoming === 0 && unblocked === 0) return null;
  const parts = losses.map(({ harm, hp }) => `${compact(hp)} to ${SOURCES[harm]}`).join(', ');
  const sentences = [
    incoming > 0 && `The attacks shown come to ${compact(incoming)}.`,
    `With the chosen hand you lose ${compact(unblocked)} HP${parts && `: ${parts}`}.`,
    fatal && 'That would kill you.',
    offer.has_chance && 'What hangs on chance, such as The Curse’s hand, is left out.',
  ];
  return sentences.filter(Boolean).join(' ');
}
