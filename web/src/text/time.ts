import { perLanguage } from './format';
import { t } from './messages';

const MINUTE_MS = 60_000;

const dates = perLanguage((tag) => new Intl.DateTimeFormat(tag, { dateStyle: 'medium' }));
const utcDates = perLanguage(
  (tag) => new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeZone: 'UTC' }),
);

/** An imported echo may claim a time that no calendar has. */
export function day(milliseconds: number): string {
  const date = new Date(milliseconds);
  const isKnown = milliseconds !== 0 && !Number.isNaN(date.getTime());
  return isKnown ? dates().format(date) : t('date-unknown');
}

/** The date of a daily run, which is the same all over the world. */
export function dayOfDaily(date: string): string {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : utcDates().format(time);
}

function inHours(minutes: number): string {
  return t('time-hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? t('time-seconds', { minutes, seconds: seconds % 60 }) : inHours(minutes);
}

/** Rounded up, so that it says "0 min" only once the time has come. */
export function timeLeft(until: number, now: number): string {
  const minutes = Math.max(0, Math.ceil((until - now) / MINUTE_MS));
  return minutes < 60 ? t('time-minutes', { minutes }) : inHours(minutes);
}
