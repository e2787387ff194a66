import { bundledPath } from './icon-paths.svelte';
import uiIcons from './ui-icons.json';

/** What the page itself uses an icon for. Content names its icons directly. */
export type IconRole = keyof typeof uiIcons;

/** The side of the square on which every icon is drawn. */
export const ICON_SIZE = 512;

export const icons: Readonly<Record<IconRole, string>> = uiIcons;

/** An icon's SVG path data. Modded content may name an icon that was not bundled. */
export function iconPath(name: string): string {
  return bundledPath(name) ?? bundledPath(icons.unknown) ?? '';
}
