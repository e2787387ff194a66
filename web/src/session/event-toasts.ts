import { icons } from '../art/icons';
import type { GameEvent } from '../generated/protocol';
import type { Toast } from '../ui/toasts.svelte';
import { counted, listed } from '../text/format';

/** The toast for an event, which is shown even when its animation is skipped. */
export function toastOf(event: GameEvent): Toast | null {
  switch (event.type) {
    case 'achievement_unlocked': {
      const { name, text, icon } = event.achievement;
      return { title: `Achievement: ${name}`, text, icon };
    }
    case 'deed_done': {
      const { name, icon, unlocks } = event.deed;
      const text = `Unlocks ${listed(unlocks.map((card) => card.name))}.`;
      return { title: `Deed: ${name}`, text, icon };
    }
    case 'difficulty_unlocked': {
      const text = `Difficulty ${event.level} for the ${event.archetype}`;
      return { title: 'Unlocked', text, icon: icons.difficulty };
    }
    case 'cosmetic_unlocked':
      return { title: 'Unlocked', text: event.cosmetic.name, icon: icons.crown };
    case 'skill_points_earned':
      return event.amount > 0 ? { text: `${counted(event.amount, 'Skill Point')} earned.` } : null;
    default:
      return null;
  }
}
