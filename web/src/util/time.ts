const dates = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

/** An imported echo may claim a time that no calendar has. */
export function day(milliseconds: number): string {
  const date = new Date(milliseconds);
  return milliseconds === 0 || Number.isNaN(date.getTime()) ? 'Date unknown' : dates.format(date);
}

const utcDates = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeZone: 'UTC' });

/** The date of a daily run, which is the same all over the world. */
export function dayOfDaily(date: string): string {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : utcDates.format(time);
}

export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const MINUTE_MS = 60_000;

/** Rounded up, so that it says "0 min" only once the time has come. */
export function timeLeft(until: number, now: number): string {
  const minutes = Math.max(0, Math.ceil((until - now) / MINUTE_MS));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
