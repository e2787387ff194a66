import type { CombatView, RunView, View } from '../generated/protocol';
import { marked, t } from '../text/messages';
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
      tip('curse', t('guide-tip-curse'), marked('guide-tip-curse-text'), TARGETS.intents),
    combat.enemies.some(({ crown }) => crown) &&
      tip('crown', t('guide-tip-crown'), marked('guide-tip-crown-text'), TARGETS.enemies),
    ...interference(combat),
    combat.enrage > 0 && tip('enrage', t('guide-tip-enrage'), marked('guide-tip-enrage-text')),
    run.room === 'elite' && tip('elite', t('guide-tip-elite'), marked('guide-tip-elite-text')),
    run.room === 'boss' && tip('boss', t('guide-tip-boss'), marked('guide-tip-boss-text')),
    run.knack?.usage.refusal === null &&
      tip('knack', t('guide-tip-knack', { name: run.knack.name }), run.knack.text, TARGETS.knack),
    targets.length > 1 &&
      tip('target', t('guide-tip-target'), marked('guide-tip-target-text'), TARGETS.enemies),
    combat.combo !== null &&
      tip(
        'combo',
        t('guide-tip-combo'),
        marked('guide-tip-combo-text', { combo: combat.combo.name }),
        TARGETS.dice,
      ),
    elemental >= 0 &&
      tip(
        'element',
        t('guide-tip-element'),
        marked('guide-tip-element-text'),
        TARGETS.die(elemental),
      ),
    withMaterial >= 0 &&
      tip(
        'material',
        t('guide-tip-material'),
        marked('guide-tip-material-text'),
        TARGETS.die(withMaterial),
      ),
    run.consumables.length > 0 &&
      tip(
        'consumable',
        t('guide-tip-consumable'),
        marked('guide-tip-consumable-text'),
        TARGETS.consumables,
      ),
    tip(
      'references',
      t('guide-tip-references'),
      marked('guide-tip-references-text'),
      TARGETS.tools,
    ),
  ];
}

function onMap(run: RunView): Candidate[] {
  const doors = run.map.open.map((node) => run.map.nodes[node]?.room);
  return [
    tip('map', t('guide-tip-map'), marked('guide-tip-map-text'), TARGETS.doors),
    doors.includes('elite') &&
      tip(
        'elite-ahead',
        t('guide-tip-elite-ahead'),
        marked('guide-tip-elite-ahead-text'),
        TARGETS.doors,
      ),
    run.relics.length > 1 &&
      tip('relics', t('guide-tip-relics'), marked('guide-tip-relics-text'), TARGETS.relics),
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
          tip('reward', t('guide-tip-reward'), marked('guide-tip-reward-text')),
        view.reward.upgrades.length > 0 &&
          tip('upgrade', t('guide-tip-upgrade'), marked('guide-tip-upgrade-text')),
        view.reward.upgrades.some(({ kind }) => kind === 'carving') &&
          tip('carving', t('guide-tip-carving'), marked('guide-tip-carving-text')),
      ];
    case 'shop':
      return [tip('shop', t('guide-tip-shop'), marked('guide-tip-shop-text'))];
    case 'rest':
      return [tip('temper', t('guide-tip-temper'), marked('guide-tip-temper-text'))];
    case 'event':
      return [tip('event', t('guide-tip-event'), marked('guide-tip-event-text'))];
    case 'modifier_choice':
      return [tip('endless', t('guide-tip-endless'), marked('guide-tip-endless-text'))];
    case 'run_over':
      return [
        view.profile.skill_points.available > 0 &&
          tip(
            'skills',
            t('guide-tip-skills'),
            marked('guide-tip-skills-text'),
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
