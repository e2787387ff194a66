import type { DieChangeInput, DieView, UpgradeView, WareView } from '../generated/protocol';

/** An upgrade or a ware that changes a die. */
export type DieOffer = Extract<UpgradeView | WareView, { kind: 'carving' | 'material' }>;

export function changesADie<Offer extends UpgradeView | WareView>(
  offer: Offer,
): offer is Offer & DieOffer {
  return offer.kind === 'carving' || offer.kind === 'material';
}

/** Each change to one die that the engine allows for the offer. */
export function changesOn(offer: DieOffer, die: number): DieChangeInput[] {
  if (offer.kind === 'material') {
    const { id, open } = offer.material;
    return open.includes(die) ? [{ kind: 'material', die, material: id }] : [];
  }
  const { value, open } = offer.carving;
  return (open[die] ?? []).map((face) => ({ kind: 'carving', die, face, value }));
}

/** The position of the face that a change carves. */
export function faceOf(change: DieChangeInput | null | undefined): number | undefined {
  return change?.kind === 'carving' ? change.face : undefined;
}

/** The die as the change would leave it, for drawing. */
export function drawnAfter(die: DieView, offer: DieOffer, change: DieChangeInput): DieView {
  if (change.kind === 'carving')
    return { ...die, faces: die.faces.with(change.face, change.value) as DieView['faces'] };
  return offer.kind === 'material' ? { ...die, made_of: offer.material, charges: 0 } : die;
}
