import type { Card, Codex, Command, UpgradeView, View, WareView } from '../../generated/protocol';
import { goodsOf } from '../../items/goods';
import { spots } from '../../stage/stage.svelte';
import { listed } from '../../text/format';
import { t } from '../../text/messages';
import { handName } from '../../ui/codex-lookup';
import { roomName } from '../map/rooms';

/** A recorded command as the watcher is shown it. */
export interface Move {
  text: string;
  /** Selects the control that the player pressed. */
  control?: string;
}

function keyed(key: string | number): string {
  return `[aria-keyshortcuts="${key}"]:not([data-top-bar] *)`;
}

/** A damaged replay may point at something that is not there. */
function nameOf(thing: { name: string } | null | undefined): string {
  return thing?.name ?? '';
}

/** `owned` is the relic that is tempered, or given up to make room. */
function purchase(ware: WareView, owned: Card | undefined): string {
  const { price } = ware;
  switch (ware.kind) {
    case 'carving':
      return t('replay-buys-carving', { price, value: ware.carving.value });
    case 'level':
      return t('replay-buys-level', { price, name: ware.level.name });
    case 'heal':
      return t('replay-buys-healing', { price });
    case 'temper':
      if (!owned) return t('replay-buys-tempering', { price });
      return t('replay-buys-tempering-of', { price, name: owned.name });
    default: {
      const { name } = goodsOf(ware).item;
      if (!owned) return t('replay-buys', { price, name });
      return t('replay-buys-instead', { price, name, lost: owned.name });
    }
  }
}

function upgradeTaken(
  offer: UpgradeView,
  { die = 0, face = 0 }: { die?: number; face?: number },
  { run }: View,
): string {
  if (offer.kind === 'material') {
    return t('replay-turns-die', { die: die + 1, material: offer.material.name });
  }
  if (offer.kind !== 'carving') return t('replay-takes', { name: goodsOf(offer).item.name });
  const from = run?.pool[die]?.faces[face] ?? '';
  return t('replay-carves', { die: die + 1, from, to: offer.carving.value });
}

function inFight(command: Command, view: View, codex: Codex | null): Move | undefined {
  if (view.screen !== 'combat') return;
  const { dice, enemies } = view.combat;
  if (command.type === 'reroll') {
    const faces = command.hold.map((die) => String(dice[die]?.face));
    const text =
      faces.length > 0 ? t('replay-holds', { faces: listed(faces) }) : t('replay-holds-nothing');
    return { text, control: keyed('r') };
  }
  if (command.type === 'score') {
    const enemy = nameOf(enemies[command.target]);
    const hand = handName(codex, command.hand);
    const text = command.parry
      ? t('replay-parries', { enemy, hand })
      : t('replay-strikes', { enemy, hand });
    return { text, control: keyed('s') };
  }
}

function withItem(command: Command, { run }: View): Move | undefined {
  if (command.type === 'use_knack')
    return { text: t('replay-uses', { name: nameOf(run?.knack) }), control: keyed('q') };
  if (command.type === 'use_relic') {
    const control = `[data-spot="${spots.relics}"] li:nth-child(${command.slot + 1}) button`;
    return { text: t('replay-uses', { name: nameOf(run?.relics[command.slot]) }), control };
  }
  if (command.type === 'use_consumable' || command.type === 'discard_consumable') {
    const name = nameOf(run?.consumables[command.slot]);
    const text =
      command.type === 'use_consumable'
        ? t('replay-uses', { name })
        : t('replay-discards', { name });
    const control = `[data-part="consumables"] li:nth-child(${command.slot + 1}) button`;
    return { text, control };
  }
}

function amongOptions(command: Command, view: View): Move | undefined {
  const relics = view.run?.relics ?? [];
  if (command.type === 'enter' && view.run) {
    const { nodes, open } = view.run.map;
    const node = nodes[command.node];
    const name = node ? (node.boss?.name ?? roomName(node.room)) : '';
    return { text: t('replay-enters', { name }), control: keyed(open.indexOf(command.node) + 1) };
  }
  if (command.type === 'take_boon') {
    const text = t('replay-takes-boon', { name: nameOf(view.run?.boon_offer[command.choice]) });
    return { text, control: keyed(command.choice + 1) };
  }
  if (command.type === 'take_relic' && view.screen === 'reward') {
    const lost = relics[command.replace ?? -1];
    const name = nameOf(view.reward.relics[command.choice]);
    const text = lost
      ? t('replay-takes-instead', { name, lost: lost.name })
      : t('replay-takes', { name });
    return { text, control: keyed(command.choice + 1) };
  }
  if (command.type === 'take_upgrade' && view.screen === 'reward') {
    const offer = view.reward.upgrades[command.choice];
    return (
      offer && { text: upgradeTaken(offer, command, view), control: keyed(command.choice + 1) }
    );
  }
  if (command.type === 'sell_relic') {
    return { text: t('replay-sells', { name: nameOf(relics[command.slot]) }), control: keyed('s') };
  }
  if (command.type === 'move_relic') {
    return {
      text: t('replay-moves-relic', { name: nameOf(relics[command.from]), slot: command.to + 1 }),
    };
  }
  if (command.type === 'buy' && view.screen === 'shop') {
    const ware = view.shop.wares[command.item];
    if (!ware) return;
    const text = purchase(ware, relics[command.slot ?? -1]);
    return { text, control: keyed(command.item + 1) };
  }
  if (command.type === 'temper') {
    return { text: t('replay-tempers', { name: nameOf(relics[command.slot]) }), control: keyed(2) };
  }
  if (command.type === 'choose' && view.screen === 'event') {
    const text = t('replay-chooses', { option: view.event.options[command.option]?.label ?? '' });
    return { text, control: keyed(command.option + 1) };
  }
  if (command.type === 'choose_modifier' && 'choice' in view) {
    const text = t('replay-goes-deeper', { name: nameOf(view.choice.options[command.choice]) });
    return { text, control: keyed(command.choice + 1) };
  }
}

const PLAIN: Partial<Record<Command['type'], () => Move>> = {
  skip_relics: () => ({ text: t('replay-skips-relics'), control: keyed('k') }),
  take_consumable: () => ({ text: t('replay-takes-consumable'), control: keyed('t') }),
  restock: () => ({ text: t('replay-restocks'), control: keyed('r') }),
  rest: () => ({ text: t('replay-rests'), control: keyed(1) }),
  regain_parry: () => ({ text: t('replay-drills'), control: keyed(3) }),
  carve: () => ({ text: t('replay-carves-at-rest'), control: keyed(4) }),
  leave: () => ({ text: t('replay-moves-on'), control: keyed('Enter') }),
  continue_endless: () => ({ text: t('replay-continues'), control: keyed('c') }),
  claim_victory: () => ({ text: t('replay-claims-victory'), control: keyed('v') }),
  end_run: () => ({ text: t('replay-ends-run'), control: keyed('e') }),
  abandon: () => ({ text: t('replay-abandons') }),
};

/** `view` is the screen on which the command was given. */
export function moveOf(command: Command, view: View, codex: Codex | null): Move | undefined {
  return (
    PLAIN[command.type]?.() ??
    inFight(command, view, codex) ??
    withItem(command, view) ??
    amongOptions(command, view)
  );
}
