import { icons } from '../art/icons';
import type { GameEvent } from '../generated/protocol';
import { plain } from '../text/marks';
import { figure, t } from '../text/messages';
import type { Toast } from '../ui/toasts.svelte';
import { compact, listed } from '../text/format';

/** The toast for an event, which is shown even when its animation is skipped. */
export function toastOf(event: GameEvent): Toast | null {
  switch (event.type) {
    case 'achievement_unlocked': {
      const { name, text, icon } = event.achievement;
      return { title: t('session-achievement', { name }), text: plain(text), icon };
    }
    case 'deed_done': {
      const { name, icon, unlocks } = event.deed;
      const text = t('session-deed-unlocks', { names: listed(unlocks.map((card) => card.name)) });
      return { title: t('session-deed', { name }), text, icon };
    }
    case 'difficulty_unlocked': {
      const text = t('session-difficulty', { level: event.level, archetype: event.archetype });
      return { title: t('session-unlocked'), text, icon: icons.difficulty };
    }
    case 'cosmetic_unlocked':
      return { title: t('session-unlocked'), text: event.cosmetic.name, icon: icons.crown };
    case 'skill_points_earned': {
      const count = figure(event.amount, compact);
      return event.amount > 0 ? { text: t('session-skill-points', { count }) } : null;
    }
    default:
      return null;
  }
}
