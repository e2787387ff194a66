import type { HandOffer } from '../../generated/protocol';
import { compact } from '../../text/format';
import { figure, marked, paragraph, series } from '../../text/messages';

function lossSentence({ unblocked, losses }: HandOffer): string {
  const total = figure(unblocked, compact);
  if (losses.length === 0) return marked('combat-forecast-loss', { hp: total });

  const parts = losses.map(({ harm, hp }) =>
    marked('combat-forecast-part', { harm, hp: figure(hp, compact) }),
  );
  return marked('combat-forecast-losses', { hp: total, parts: series(parts) });
}

/** What the chosen hand will cost the player before their next roll. Null if nothing threatens. */
export function forecastOf(offer: HandOffer, incoming: number): string | null {
  if (incoming === 0 && offer.unblocked === 0) return null;
  return paragraph([
    incoming > 0 && marked('combat-forecast-incoming', { damage: figure(incoming, compact) }),
    lossSentence(offer),
    offer.fatal && marked('combat-forecast-fatal'),
    offer.has_chance && marked('combat-forecast-chance'),
  ]);
}
