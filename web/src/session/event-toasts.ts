import { icons } from '../art/icons';
import type { Happening } from '../generated/protocol';
import type { Toast } from '../ui/toasts.svelte';
import { counted } from '../util/format';

/** The toast for an event, which is shown even when its animation is skipped. */
export function toastOf(event: Happening): Toast | null {
  switch (event.type) {
    case 'achievement_unlocked': {
      const { name, text, icon } = event.achievement;
      return { title: `Achievement: ${name}`, text, icon };
    }
    case 'cosmetic_unlocked':
      return { title: 'Unlocked', text: event.cosmetic.name, icon: icons.crown };
    case 'skill_points_earned':
      return event.amount > 0 ? { text: `${counted(event.amount, 'Skill Point')} earned.` } : null;
    default:
      return null;
  }
}
