import type { BoardEntry, Standing } from '../generated/protocol';

export const STANDINGS: Record<Standing, string> = {
  fell: 'Fell',
  retired: 'Claimed',
  abandoned: 'Abandoned',
  interrupted: 'Interrupted',
  in_progress: 'In progress',
};

export function titled({ name, title }: Pick<BoardEntry, 'name' | 'title'>): string {
  return title ? `${name} ${title}` : name;
}
