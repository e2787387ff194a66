import early from 'virtual:game-icons/early';

type Paths = typeof early;

let paths = $state.raw(early);
let isComplete = $state(false);

/** Adds the icons that the title screen does not need. */
export function completeIcons(rest: Paths): void {
  paths = { ...early, ...rest };
  isComplete = true;
}

/** An icon's path data: empty while it may be on its way, and undefined if it was not bundled. */
export function bundledPath(name: string): string | undefined {
  if (Object.hasOwn(paths, name)) return paths[name];
  return isComplete ? undefined : '';
}
