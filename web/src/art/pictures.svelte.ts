/** The pictures that packs bring. They are only ever drawn as images, in which no script runs. */
import type { PicturesView } from '../generated/protocol';
import { bundledPath } from './icon-paths.svelte';

type Addresses = Record<string, string>;

let own: Addresses = $state.raw({});
let others: Addresses = $state.raw({});

function addressesOf(svgs: PicturesView['own']): Addresses {
  const entries = Object.entries(svgs);
  return Object.fromEntries(
    entries.map(([name, svg = '']) => [name, `data:image/svg+xml,${encodeURIComponent(svg)}`]),
  );
}

/** Those of the rules that are in play replace the game's icons of the same names. */
export function showPictures(pictures: PicturesView): void {
  own = addressesOf(pictures.own);
  others = { ...others, ...addressesOf(pictures.idle) };
}

/** For a replay under other rules, whose pictures replace nothing. */
export function addPictures(pictures: PicturesView): void {
  others = { ...others, ...addressesOf(pictures.own) };
}

export function pictureOf(name: string): string | undefined {
  if (Object.hasOwn(own, name)) return own[name];
  return Object.hasOwn(others, name) && !bundledPath(name) ? others[name] : undefined;
}
