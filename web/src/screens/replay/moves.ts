import type { Codex, Command, UpgradeView, View, WareView } from '../../generated/protocol';
import { goodsOf } from '../../items/goods';
import { spots } from '../../stage/stage.svelte';
import { handName } from '../../ui/codex-lookup';
import { exact, listed } from '../../text/format';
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

function wareName(ware: WareView): string {
  if (ware.kind === 'relic') return ware.relic.name;
  if (ware.kind === 'consumable') return ware.consumable.name;
  if (ware.kind === 'material') return ware.material.name;
  if (ware.kind === 'carving') return `a carving of ${ware.carving.value}s`;
  if (ware.kind === 'level') return `a level for ${ware.level.name}`;
  return ware.kind === 'heal' ? 'healing' : 'a tempering';
}

function upgradeTaken(
  offer: UpgradeView,
  { die = 0, face = 0 }: { die?: number; face?: number },
  { run }: View,
): string {
  if (offer.kind === 'material') return `Turns die ${die + 1} to ${offer.material.name}`;
  if (offer.kind !== 'carving') return `Takes ${goodsOf(offer).item.name}`;
  return `Carves a ${run?.pool[die]?.faces[face]} of die ${die + 1} to ${offer.carving.value}`;
}

function inFight(command: Command, view: View, codex: Codex | null): Move | undefined {
  if (view.screen !== 'combat') return;
  const { dice, enemies } = view.combat;
  if (command.type === 'reroll') {
    const faces = command.hold.map((die) => String(dice[die]?.face));
    const text =
      faces.length > 0 ? `Holds ${listed(faces)}, and rerolls` : 'Rerolls, holding nothing';
    return { text, control: keyed('r') };
  }
  if (command.type === 'score') {
    const deed = command.parry ? 'Parries' : 'Strikes';
    const text = `${deed} ${enemies[command.target]?.name} with ${handName(codex, command.hand)}`;
    return { text, control: keyed('s') };
  }
}

function withItem(command: Command, { run }: View): Move | undefined {
  if (command.type === 'use_knack')
    return { text: `Uses ${run?.knack?.name}`, control: keyed('q') };
  if (command.type === 'use_relic') {
    const control = `[data-spot="${spots.relics}"] li:nth-child(${command.slot + 1}) button`;
    return { text: `Uses ${run?.relics[command.slot]?.name}`, control };
  }
  if (command.type === 'use_consumable' || command.type === 'discard_consumable') {
    const deed = command.type === 'use_consumable' ? 'Uses' : 'Discards';
    const control = `[aria-label="Consumables"] li:nth-child(${command.slot + 1}) button`;
    return { text: `${deed} ${run?.consumables[command.slot]?.name}`, control };
  }
}

function amongOptions(command: Command, view: View): Move | undefined {
  const relics = view.run?.relics ?? [];
  if (command.type === 'enter' && view.run) {
    const { nodes, open } = view.run.map;
    const node = nodes[command.node];
    const name = node && (node.boss?.name ?? roomName(node.room));
    return { text: `Goes on to: ${name}`, control: keyed(open.indexOf(command.node) + 1) };
  }
  if (command.type === 'take_boon') {
    const text = `Takes the boon ${view.run?.boon_offer[command.choice]?.name}`;
    return { text, control: keyed(command.choice + 1) };
  }
  if (command.type === 'take_relic' && view.screen === 'reward') {
    const lost = relics[command.replace ?? -1];
    const name = view.reward.relics[command.choice]?.name;
    const text = `Takes ${name}${lost ? `, giving up ${lost.name}` : ''}`;
    return { text, control: keyed(command.choice + 1) };
  }
  if (command.type === 'take_upgrade' && view.screen === 'reward') {
    const offer = view.reward.upgrades[command.choice];
    return (
      offer && { text: upgradeTaken(offer, command, view), control: keyed(command.choice + 1) }
    );
  }
  if (command.type === 'sell_relic') {
    return { text: `Sells ${relics[command.slot]?.name}`, control: keyed('s') };
  }
  if (command.type === 'move_relic') {
    return { text: `Moves ${relics[command.from]?.name} to slot ${command.to + 1}` };
  }
  if (command.type === 'buy' && view.screen === 'shop') {
    const ware = view.shop.wares[command.item];
    if (!ware) return;
    const owned = relics[command.slot ?? -1];
    const aside = owned ? `, ${ware.kind === 'temper' ? 'on' : 'giving up'} ${owned.name}` : '';
    const text = `Spends ${exact(ware.price)} gold on ${wareName(ware)}${aside}`;
    return { text, control: keyed(command.item + 1) };
  }
  if (command.type === 'temper') {
    return { text: `Tempers ${relics[command.slot]?.name}`, control: keyed(2) };
  }
  if (command.type === 'choose' && view.screen === 'event') {
    const text = `Chooses: ${view.event.options[command.option]?.label}`;
    return { text, control: keyed(command.option + 1) };
  }
  if (command.type === 'choose_modifier' && 'choice' in view) {
    const text = `Goes deeper with ${view.choice.options[command.choice]?.name}`;
    return { text, control: keyed(command.choice + 1) };
  }
}

const PLAIN: Partial<Record<Command['type'], Move>> = {
  skip_relics: { text: 'Takes gold instead of a relic', control: keyed('k') },
  take_consumable: { text: 'Takes the consumable', control: keyed('t') },
  restock: { text: 'Has the shop restock', control: keyed('r') },
  rest: { text: 'Rests', control: keyed(1) },
  regain_parry: { text: 'Drills, to regain a Parry', control: keyed(3) },
  carve: { text: 'Carves by the fire', control: keyed(4) },
  leave: { text: 'Moves on', control: keyed('Enter') },
  continue_endless: { text: 'Continues into Endless Mode', control: keyed('c') },
  claim_victory: { text: 'Claims the victory', control: keyed('v') },
  end_run: { text: 'Ends the run, and claims the score', control: keyed('e') },
  abandon: { text: 'Abandons the run' },
};

/** `view` is the screen on which the command was given. */
export function moveOf(command: Command, view: View, codex: Codex | null): Move | undefined {
  return (
    PLAIN[command.type] ??
    inFight(command, view, codex) ??
    withItem(command, view) ??
    amongOptions(command, view)
  );
}
