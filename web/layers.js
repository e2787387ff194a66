/**
 * Every folder of `src`, lowest layer first. A file may import from its own folder and from those
 * listed before it. `eslint.layers.js` turns the list into lint rules.
 */
export const LAYERS = [
  'generated', // The protocol's types, written by `cargo xtask generate`.
  'styles', // Global CSS.
  'util', // Files, frame timing, localStorage.
  'text', // The language, its messages, and how it writes numbers and dates.

  // Drawing and input. These know nothing of the session.
  'art', // Icons, figures and tints.
  'art/dice',
  'art/scenery',
  'art/scenery/rooms',
  'input', // Shortcuts, focus, the gamepad, and the stack of open dialogs.
  'ui', // General widgets, tooltips and toasts.
  'items', // Widgets for relics, consumables, skills and modifiers.
  'stage/effects',
  'stage', // Turns events into animation.
  'narration', // Turns events into sentences.

  'session', // Sends requests, holds the view, and plays each reply.

  // Features that screens share.
  'sound/synth',
  'sound/effects',
  'sound/music',
  'sound/music/themes',
  'sound',
  'pool', // The player's dice unfolded, and the choice of a die or a face.
  'career', // The difficulty ladder, the deeds and the next goal.
  'echoes', // An echo's sheet, its warnings, and the duel dialog.
  'report', // The report of a finished run.
  'replay', // The read-only session of a replay, and the buttons that open one.
  'board', // The public leaderboard.
  'profile', // Export and import.
  'packs', // Importing and arranging packs.
  'settings',
  'reference', // Help, the hand chart and the combat log.
  'guide', // The lesson and the tips.
  'cutscenes',

  // What fills the window.
  'screens/library/codex',
  'screens/library/hall',
  'screens/library/skills',
  'screens/library',
  'screens/title/sandbox',
  'screens/title',
  'screens/map',
  'screens/rooms',
  'screens/combat',
  'screens/run', // The top bar, around the map, a room or a fight.
  'screens/endings',
  'screens/replay',

  'app', // Picks the screen, and loads the late parts.
  '.', // The entry of the program's page.
  'standalone', // The static site's entry, engine worker, storage and service worker.
];
