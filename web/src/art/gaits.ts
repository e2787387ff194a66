import type { Gait } from '../generated/protocol';

export type { Gait };

/** The mark that its attack leaves. */
export type Weapon = 'blade' | 'maul' | 'claws' | 'fangs' | 'spell' | 'fire';

export const WEAPONS: Record<Gait, Weapon> = {
  march: 'blade',
  loom: 'maul',
  prowl: 'claws',
  hover: 'spell',
  writhe: 'fangs',
  flicker: 'fire',
};
