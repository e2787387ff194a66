import type { Area } from './area';

/** A place on the screen, by its centre, in CSS pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  /** The unit in which effects are measured, so that one suits a die as well as a boss. */
  size: number;
}

/** Where an effect lands, and where it comes from. */
export interface Shot {
  at: Box;
  from: Box;
  rem: number;
}

export type Context = CanvasRenderingContext2D;

/** One thing that is drawn for a while. Times are milliseconds at normal speed. */
export interface Sprite {
  delay: number;
  life: number;
  /** All that it ever touches. */
  area: Area;
  /** `age` runs from 0 to 1. */
  draw: (context: Context, age: number) => void;
}

export type Effect = (shot: Shot) => Sprite[];

export const TURN = 2 * Math.PI;
export const UP = -TURN / 4;
export const DOWN = TURN / 4;

export function together(...effects: Effect[]): Effect {
  return (shot) => effects.flatMap((effect) => effect(shot));
}

export function after(wait: number, ...effects: Effect[]): Effect {
  return (shot) =>
    together(...effects)(shot).map((sprite) => ({ ...sprite, delay: sprite.delay + wait }));
}

export function scaled(factor: number, effect: Effect): Effect {
  return (shot) => effect({ ...shot, at: { ...shot.at, size: shot.at.size * factor } });
}

/** Plays an effect on top of its spot, which it leaves in sight. */
export function atop(effect: Effect): Effect {
  return (shot) => effect({ ...shot, at: { ...shot.at, y: shot.at.y - 0.85 * shot.at.size } });
}

/** Plays an effect at even steps across the width of its spot, from the left. */
export function across(count: number, gap: number, effect: Effect): Effect {
  return (shot) =>
    Array.from({ length: count }).flatMap((_, index) => {
      const x = shot.at.x + shot.at.width * ((index + 0.5) / count - 0.5);
      return after(index * gap, effect)({ ...shot, at: { ...shot.at, x } });
    });
}

export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

export function mix(start: number, end: number, share: number): number {
  return start + (end - start) * share;
}

export function easeOut(age: number): number {
  return 1 - (1 - age) ** 3;
}

/** How far `age` is through the stretch from `start` to `end`, from 0 to 1. */
export function during(age: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (age - start) / (end - start)));
}
