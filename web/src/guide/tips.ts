import type { CombatView, RunView, View } from '../generated/protocol';
import { TARGETS, type Advice } from './advice';

type Candidate = Advice | false;

function tip(id: string, title: string, text: string, target?: string): Advice {
  return { id, title, text, target };
}

function interference({ interference: afflictions }: CombatView): Advice[] {
  return afflictions.map(({ kind, name, text, dice: [die] }) =>
    tip(kind, name, text, die === undefined ? TARGETS.dice : TARGETS.die(die)),
  );
}

function inFight(combat: CombatView, run: RunView): Candidate[] {
  const elemental = combat.dice.findIndex((die) => die?.element);
  const withMaterial = run.pool.findIndex(({ material }) => material);
  const targets = combat.enemies.filter(({ offers }) => offers.length > 0);
  return [
    combat.curse !== null &&
      tip(
        'curse',
        'The Curse',
        'It rolls and scores as you do, with the last winner’s build, and strikes every turn. Win, and your build takes its place.',
        TARGETS.intents,
      ),
    combat.enemies.some(({ crown }) => crown) &&
      tip(
        'crown',
        'The crown',
        'It lets only so much damage through each turn. Part of what it stops comes back to you as block, so a bigger hand is your shield.',
        TARGETS.enemies,
      ),
    ...interference(combat),
    combat.enrage > 0 &&
      tip(
        'enrage',
        'Enrage',
        'This fight has gone on too long: enemies now hit harder every turn.',
      ),
    run.room === 'elite' &&
      tip(
        'elite',
        'An elite',
        'A harder fight, with a relic as its prize. A good place for a Parry.',
      ),
    run.room === 'boss' &&
      tip(
        'boss',
        'A boss',
        'Hold nothing back: consumables are for this, and a new act restores your Parries.',
      ),
    run.knack?.usage.refusal === null &&
      tip('knack', `Your knack: ${run.knack.name}`, run.knack.text, TARGETS.knack),
    targets.length > 1 &&
      tip(
        'target',
        'Choose a target',
        'A hand strikes one enemy. Pick which: one that dies does not attack.',
        TARGETS.enemies,
      ),
    combat.combo !== null &&
      tip(
        'combo',
        'A combo',
        `Your elements make ${combat.combo.name}. It triggers with any hand that you score.`,
        TARGETS.dice,
      ),
    elemental >= 0 &&
      tip(
        'element',
        'Elements',
        'This die has an element, and keeps it while held. Two or more make a combo.',
        TARGETS.die(elemental),
      ),
    withMaterial >= 0 &&
      tip(
        'material',
        'A die of your own',
        'Its material works for this die alone, so it matters which of two equal dice you hold. Point at it to read its rule and its faces.',
        TARGETS.die(withMaterial),
      ),
    run.consumables.length > 0 &&
      tip(
        'consumable',
        'Consumables',
        'Each works once, and using it does not take your turn.',
        TARGETS.consumables,
      ),
    tip(
      'references',
      'Look things up',
      'The hand chart, the combat log, the glossary and the settings are all in the menu.',
      TARGETS.tools,
    ),
  ];
}

function onMap(run: RunView): Candidate[] {
  const doors = run.map.open.map((node) => run.map.nodes[node]?.room);
  return [
    tip(
      'map',
      'Choose a path',
      'Pick a lit room. You can only go onward, along the lines, and every path ends at the boss.',
      TARGETS.doors,
    ),
    doors.includes('elite') &&
      tip(
        'elite-ahead',
        'An elite ahead',
        'Elites hit hard and always leave a relic. Go round if your HP is low.',
        TARGETS.doors,
      ),
    run.relics.length > 1 &&
      tip(
        'relics',
        'Your relics',
        'They last the whole run, and fire from the left. Point at one to read it, or open Your build.',
        TARGETS.relics,
      ),
  ];
}

function candidates(view: View, run: RunView): Candidate[] {
  switch (view.screen) {
    case 'combat':
      return inFight(view.combat, run);
    case 'map':
      return run.boon_offer.length > 0 ? [] : onMap(run);
    case 'reward':
      return [
        view.reward.relics.length > 0 &&
          tip(
            'reward',
            'Choose a relic',
            'Relics that favour the same hands make a build. Taking one that you own tempers it.',
          ),
        view.reward.upgrades.length > 0 &&
          tip(
            'upgrade',
            'Choose an upgrade',
            'A hand level strengthens a whole family of hands. You can gain only so many, so put them where your relics point.',
          ),
        view.reward.upgrades.some(({ kind }) => kind === 'carving') &&
          tip(
            'carving',
            'Carving',
            'It changes your dice for the whole run. Carving the same value again and again makes sets and houses far likelier. You see the new odds before you commit.',
          ),
      ];
    case 'shop':
      return [
        tip(
          'shop',
          'A shop',
          'Buy as much as you can pay for. Gold is kept for later shops, but not for later runs.',
        ),
      ];
    case 'rest':
      return [
        tip(
          'temper',
          'Rest or temper',
          'You may do one thing here. Tempering makes a relic stronger for the rest of the run.',
        ),
      ];
    case 'event':
      return [
        tip('event', 'An event', 'Each choice shows its cost, and a gamble shows its chances.'),
      ];
    case 'modifier_choice':
      return [
        tip(
          'endless',
          'Endless Mode',
          'Your build carries on, and each Cycle is harder. Your win is safe whatever happens now.',
        ),
      ];
    case 'run_over':
      return [
        view.profile.skill_points.available > 0 &&
          tip(
            'skills',
            'Skill Points',
            'Win or lose, a run pays points. Spend them in the skill tree to start stronger.',
            '[aria-keyshortcuts="s"]',
          ),
      ];
    default:
      return [];
  }
}

/** The most pressing tip on this screen that has not been seen. */
export function nextTip(view: View, isKnown: (id: string) => boolean): Advice | null {
  const tips = view.run ? candidates(view, view.run) : [];
  return tips.find((candidate) => candidate && !isKnown(candidate.id)) || null;
}
