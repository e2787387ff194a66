import { icons } from '../../art/icons';

export const LIBRARY_PAGES = [
  { id: 'skills', name: 'Skill tree', icon: icons.skills, hall: 'vaults' },
  { id: 'codex', name: 'Codex', icon: icons.codex, hall: 'ossuary' },
  { id: 'achievements', name: 'Achievements', icon: icons.achievements, hall: 'court' },
  { id: 'history', name: 'History', icon: icons.history, hall: 'ossuary' },
  { id: 'hall', name: 'Hall of Echoes', icon: icons.throne, hall: 'throne' },
  { id: 'leaderboard', name: 'Leaderboard', icon: icons.leaderboard, hall: 'court' },
  { id: 'wardrobe', name: 'Wardrobe', icon: icons.wardrobe, hall: 'vaults' },
] as const;

export type LibraryPage = (typeof LIBRARY_PAGES)[number]['id'];
