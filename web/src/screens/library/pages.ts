import { icons } from '../../art/icons';

export const LIBRARY_PAGES = [
  { id: 'skills', icon: icons.skills, hall: 'vaults' },
  { id: 'codex', icon: icons.codex, hall: 'ossuary' },
  { id: 'achievements', icon: icons.achievements, hall: 'court' },
  { id: 'history', icon: icons.history, hall: 'ossuary' },
  { id: 'hall', icon: icons.throne, hall: 'throne' },
  { id: 'leaderboard', icon: icons.leaderboard, hall: 'court' },
  { id: 'wardrobe', icon: icons.wardrobe, hall: 'vaults' },
] as const;

export type LibraryPage = (typeof LIBRARY_PAGES)[number]['id'];
