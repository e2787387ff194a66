import type { FloorSummary } from '../generated/protocol';

/** Neighbouring floors that share one column of the chart. */
export interface Column {
  first: FloorSummary;
  last: FloorSummary;
  /** The lowest and the highest on any of its floors, so that no close call or record is lost. */
  lowestHp: number;
  maxHp: number;
  mostDamage: number;
}

const MOST_COLUMNS = 90;
/** Past this ratio of tallest to shortest bar, the short ones could not be seen on a plain scale. */
const LOGARITHMIC_FROM = 200;

export function columnsOf(floors: FloorSummary[]): Column[] {
  const span = Math.ceil(floors.length / MOST_COLUMNS);
  const columns: Column[] = [];
  floors.forEach((floor, index) => {
    const column = (columns[Math.floor(index / span)] ??= {
      first: floor,
      last: floor,
      lowestHp: floor.hp,
      maxHp: 0,
      mostDamage: 0,
    });
    column.last = floor;
    column.lowestHp = Math.min(column.lowestHp, floor.hp);
    column.maxHp = Math.max(column.maxHp, floor.max_hp);
    column.mostDamage = Math.max(column.mostDamage, floor.damage);
  });
  return columns;
}

export interface Scale {
  top: number;
  isLogarithmic: boolean;
  /** From 0 at the foot of the chart to 1 at its top. */
  height: (amount: number) => number;
}

export function scaleFor(amounts: number[]): Scale {
  const top = Math.max(1, ...amounts);
  const least = Math.min(top, ...amounts.filter((amount) => amount > 0));
  const isLogarithmic = top / least > LOGARITHMIC_FROM;
  const height = (amount: number): number =>
    isLogarithmic ? Math.log1p(amount) / Math.log1p(top) : amount / top;
  return { top, isLogarithmic, height };
}
