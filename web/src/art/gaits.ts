import type { Tint } from './tints';

/** How a creature idles, lunges and falls. */
export type Gait = 'march' | 'loom' | 'prowl' | 'hover' | 'writhe' | 'flicker';

/** The mark that its attack leaves. */
export type Weapon = 'blade' | 'maul' | 'claws' | 'fangs' | 'spell' | 'fire';

const WEAPONS: Record<Gait, Weapon> = {
  march: 'blade',
  loom: 'maul',
  prowl: 'claws',
  hover: 'spell',
  writhe: 'fangs',
  flicker: 'fire',
};

/** By words in the name of an icon, so that modded enemies get a fitting gait too. */
const GAITS: [RegExp, Gait][] = [
  [/spider|\brat\b|crab|wolf|gecko|hand|gnawer|\bimp\b|mimic|beetle|mouse/, 'prowl'],
  [
    /eel|serpent|maggot|tentacle|squid|medusa|mermaid|dinosaur|piranha|zombie|slime|snail|coral|explosion/,
    'writhe',
  ],
  [
    /haunting|spectre|reaper|jellyfish|fish|harpy|mask|crown|jester|butterfly|whale|orb\b|scroll/,
    'hover',
  ],
  [/golem|gargoyle|minotaur|shield|helmet|oyster|skulls|diablo|gluttony/, 'loom'],
  [/candle|furnace|ifrit|flame|fire/, 'flicker'],
];

export function gaitOf({ icon, tint }: { icon: string; tint: Tint }): Gait {
  const named = GAITS.find(([words]) => words.test(icon));
  return named?.[1] ?? (tint === 'spirit' ? 'hover' : 'march');
}

export function weaponOf(creature: { icon: string; tint: Tint }): Weapon {
  return WEAPONS[gaitOf(creature)];
}
